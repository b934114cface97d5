"""Shot markers, which divide a prompt, and the cuts that prose asks for inside a shot."""

import re
import unicodedata
from itertools import zip_longest

from cinegauge.script.quotes import without_quotes

_WORDS = "one two three four five six seven eight nine ten eleven twelve"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_HAN_DIGITS = "一二三四五六七八九"
_NUMBER = rf"\d{{1,3}}(?!\d)|[{_HAN_DIGITS}十]{{1,3}}"
_MARKER = re.compile(
    rf"""(?P<open>(?:(?<![\#>*_•\-])[\#>*_•\-]++[ ]*+)?[\[【(（]?)
    (?: (?<![a-z@＠])(?P<en>shot|scene|clip)[ \u3000\xa0]*+(?:[\#＃_\-]|no\.)?[ ]*
            (?P<a>\d{{1,3}}(?!\d)|(?<=[ ])(?:{_WORDS.replace(" ", "|")})\b)(?:[ ]?(?:/|of)[ ]?\d+)?
      | (?<![a-z])(?P<b>{_ORDINALS.replace(" ", "|")})[ ](?P<nth>shot|scene)(?=[*_ ]*[:：])
      | (?<![@＠])(?P<zh>分镜头|镜头|分镜|场景|画面|镜)\s*(?P<c>{_NUMBER})
      | 第\s*(?P<d>{_NUMBER})\s*个?(?P<di>镜头|分镜|场景|幕|镜|场) )
    (?P<close>[\]】)）]?)[*_]*[ ]*
    (?P<header>[(（\[【][^()（）\[\]【】\n]*[)）\]】](?=[*_ ]*(?:[:：\n]|[-–—][ ])))?[*_ ]*
    (?P<stop>[:：]|[-–—]+(?![a-z\d])|[–—]+|[.、．,，|](?!\d)
      | [、，](?=\d+(?:[ ][a-z]|[个名位只人辆秒岁])))?[*_]*""",
    re.IGNORECASE | re.VERBOSE,
)
_NUMBERED_LINE = re.compile(r"^[ \t]*\(?(\d{1,2})[.)、．）:：](?!\d)", re.MULTILINE)
_REFERS_BACK = re.compile(
    r"(?:\b(?:in|as|from|of|to|like|than|see|after|before|and|with|the|matches)|[同与和如在见接于])\s*$",
    re.IGNORECASE,
)
_OPENS_SPEECH = re.compile(r"[,，:：]\s*[\"“「'‘]\Z")
_CUT = re.compile(
    r"\b(?:(?:smash|jump|match|hard|quick|then|we|camera|shot|image|scene|video|frame|it|and)[ -]"
    r"(?:\w+ly |then )?|(?<![\w] ))(?:cut(?:s|ting)?|dissolves?)(?: back| away)? to\b"
    r"(?! (?:pieces|size|length|shreds|the chase))"
    r"|\bthe (?:final|last|next|second|third|fourth|following|closing) (?:shot|scene) "
    r"(?:\w+ly )?(?:shows|is|reveals|features|captures|focuses|depicts)"
    r"|\bin the (?:final|last|next|closing) shot\b"
    r"|\b(?:shot|scene|camera|view) (?:then )?(?:switches|changes) to\b"
    r"|(?:镜头|画面)(?:一转|切换|切回|切到|切至|切向)|切换?[到至]|切回|转场[到至]|(?:下一个|最后一个)镜头",
    re.IGNORECASE,
)


def split_shots(prompt: str) -> tuple[str, list[str]]:
    """The preamble and each shot's text. A prompt without markers is one shot."""
    if wrapped := re.fullmatch(r'\s*["“]([^"“”]+)["”]\s*', prompt):
        prompt = wrapped[1] if _shot_markers(wrapped[1]) else prompt
    markers = _shot_markers(prompt) or _numbered_lines(prompt)
    if not markers:
        return "", [_tidy(prompt)]
    ends = [marker.start() for marker in markers[1:]] + [len(prompt)]
    shots = [
        _tidy(_header(prompt, marker) + prompt[marker.end() : end].lstrip())
        for marker, end in zip(markers, ends, strict=True)
    ]
    return _tidy(prompt[: markers[0].start()]), shots


def count_cuts(text: str) -> int:
    """Cuts asked for inside a shot. One that opens the shot is the scripted boundary itself."""
    prose = without_quotes(text)
    opening = re.match(
        r"\W*(?:[(（][^)）]*[)）])?\W*(?:(?:the|then|now|a|finally)\b\W*)*", prose, re.I
    )
    start = opening.end() if opening else 0
    return sum(cut.start() > start for cut in _CUT.finditer(prose))


def _shot_markers(prompt: str) -> list[re.Match[str]]:
    found = [m for m in _MARKER.finditer(prompt) if _stands_as_marker(m, prompt)]
    prose = without_quotes(prompt) if found else prompt
    unquoted = {m for m in found if prose[m.end("open")] != "_"}
    # An unclosed quotation mark must not swallow the markers that carry on the count.
    numbers = set(map(_number, unquoted))
    found = [m for m in found if m in unquoted or _fills_gap(m, numbers)]
    # Scene headings above shots group them, and are no shots themselves.
    if not all(map(_is_scene, found)):
        pairs = zip_longest(found, found[1:])
        found = [m for m, after in pairs if not _is_scene(m) or _holds_no_shot(m, after)]
    return _in_sequence(found)


def _fills_gap(marker: re.Match[str], numbers: set[int]) -> bool:
    is_said = _OPENS_SPEECH.search(marker.string, max(0, marker.start() - 4), marker.start())
    return not is_said and _number(marker) not in numbers and _number(marker) - 1 in numbers


def _holds_no_shot(scene: re.Match[str], following: re.Match[str] | None) -> bool:
    return following is not None and _is_scene(following) and _number(following) > _number(scene)


def _is_scene(marker: re.Match[str]) -> bool:
    word = marker["en"] or marker["nth"] or marker["zh"] or marker["di"]
    return word.lower() in ("scene", "场景", "幕", "场")


def _stands_as_marker(marker: re.Match[str], prompt: str) -> bool:
    before = prompt[max(0, marker.start() - 20) : marker.start()]
    after = prompt[marker.end() : marker.end() + 3]
    opens_line = not before.strip() or before.rstrip(" \t\u3000").endswith("\n")
    opens_sentence = opens_line or before.rstrip()[-1] in ".!?;:。！？；：\"”」'"
    if not opens_line and _REFERS_BACK.search(before) and not _continues_list(marker, before):
        return False
    if marker["stop"] in (":", "：") or marker["header"]:
        return True
    if marker["close"]:
        # "[scene1]" is a slot; "[Scene 1]" at the head of a sentence is a marker.
        return (
            opens_sentence and not re.search(r"scene\d", marker[0])
            if _is_scene(marker)
            else (opens_sentence or "(" not in marker["open"])
        )
    if marker["stop"]:
        return opens_sentence
    if marker["en"]:
        return opens_line or (opens_sentence and not after.startswith("'") and _ends_word(marker))
    # 镜头一转 is "the camera turns", not shot one.
    return opens_sentence and (marker[0][-1] == " " or after[:1] in "\r\n(（")


def _continues_list(marker: re.Match[str], before: str) -> bool:
    return marker["stop"] in (":", "：") and not re.search(
        r"\b(as|like|see|than)\b|[同如见]", before
    )


def _ends_word(marker: re.Match[str]) -> bool:
    return marker["en"][0].isupper() and marker[0].endswith(" ")


def _in_sequence(markers: list[re.Match[str]]) -> list[re.Match[str]]:
    """Drops the loosely written markers that point back at a shot already begun."""
    kept: list[re.Match[str]] = []
    for marker in markers:
        if marker["stop"] in (":", "：") or not kept or _number(marker) > _number(kept[-1]):
            kept.append(marker)
    return kept


def _numbered_lines(prompt: str) -> list[re.Match[str]]:
    lines = list(_NUMBERED_LINE.finditer(prompt))
    counts_up = [int(line[1]) for line in lines] == list(range(1, len(lines) + 1))
    return lines if counts_up and len(lines) > 1 else []


def _number(marker: re.Match[str]) -> int:
    spelled = (marker["a"] or marker["b"] or marker["c"] or marker["d"]).lower()
    if spelled.isdigit():
        return int(unicodedata.normalize("NFKC", spelled))
    for words in (_WORDS.split(), _ORDINALS.split()):
        if spelled in words:
            return words.index(spelled) + 1
    tens, ten, units = spelled.rpartition("十")
    value = _HAN_DIGITS.find(units[0]) + 1 if units else 0
    return value + (10 * (_HAN_DIGITS.find(tens) + 1 if tens else 1) if ten else 0)


def _header(prompt: str, marker: re.Match[str]) -> str:
    """The bracket after a marker holds the shot's film terms, so it stays in the text."""
    header = marker.groupdict().get("header") or ""
    return header + " " if header and header.isascii() else header


def _tidy(text: str) -> str:
    lines = (" ".join(line.split()) for line in text.splitlines())
    return "\n".join(line for line in lines if line.strip("-*#=_ ")).strip()
