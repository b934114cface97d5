"""Finding a scripted line among the words heard, whatever the spelling."""

import re
import unicodedata
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import pairwise, product

_HAN = "\u3400-\u9fff"
_UNIT = re.compile(rf"[{_HAN}]|[^\W_{_HAN}]+")
_NUMBER = re.compile(r"(\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(\.\d+)?(st|nd|rd|th)?")
_DIRECTION = re.compile(r"[(（\[【][^()（）\[\]【】]*[)）\]】]")
_REWRITES = {
    r"\$([\d,.]*\d)": r"\1 dollars",
    r"%": " percent",
    r"&": " and ",
    r"(?<=\d):00\b": "",
    r"\bwon't\b": "will not",
    r"\bcan't\b|\bcannot\b": "can not",
    r"n't\b": " not",
    r"\blet's\b": "let us",
    r"\b(it|he|she|that|there|here|what|where|who|how)'s\b": r"\1 is",
    r"'m\b": " am",
    r"'re\b": " are",
    r"'ve\b": " have",
    r"'ll\b": " will",
    r"'d\b": " would",
    r"'": "",
    r"\bgonna\b": "going to",
    r"\bwanna\b": "want to",
    r"\bok\b": "okay",
    r"\bmr\b": "mister",
    r"\bdr\b": "doctor",
    r"\b(h+m+|m+h*m+)\b": "mm",
}
_HOMOPHONES = """
    ate/eight bare/bear be/bee blew/blue board/bored brake/break buy/by/bye cell/sell
    cent/scent/sent dear/deer die/dye eye/aye/i fair/fare flour/flower for/four hear/here
    heard/herd hi/high hole/whole hour/our knew/new knight/night knot/not know/no made/maid
    mail/male meat/meet one/won pair/pear passed/past peace/piece plain/plane rain/reign
    right/write road/rode role/roll sail/sale scene/seen sea/see sew/so sight/site some/sum
    son/sun stair/stare steal/steel tail/tale their/there threw/through to/too/two wait/weight
    way/weigh weak/week wear/where weather/whether which/witch wood/would
"""
_SOUNDS_AS = {word: group for group in _HOMOPHONES.split() for word in group.split("/")}
_GRUNT = re.compile(r"h*m[hm]*|a+h+|o+h+|u+[hm]+|ugh|huh|(ha)+h?|sh+|[嗯啊哦唔呃哼哈唉嘘]")
_ALIKE = 0.7  # Spellings this near, as of a name, are taken for the same word in part.


@dataclass(frozen=True)
class Match:
    share: float
    """One minus the words wrong, missing or added, over the words asked for."""
    words: range
    """Which of the words heard."""


def is_chinese(text: str) -> bool:
    return re.search(f"[{_HAN}]", _said(text)) is not None


def is_wordless(line: str) -> bool:
    """A hum, a sigh or a laugh, which a transcript may leave out however well it is done."""
    return all(_GRUNT.fullmatch(unit) for unit in _UNIT.findall(_said(line).lower()))


def is_readable(line: str) -> bool:
    """Whether it is written in Latin letters or Chinese characters."""
    names = (unicodedata.name(letter, "") for letter in _said(line) if letter.isalpha())
    return all("LATIN" in name or "CJK" in name for name in names)


def _said(line: str) -> str:
    """Without the directions and translations in brackets."""
    bare = _DIRECTION.sub(" ", line)
    return bare if _UNIT.search(bare) else line


def units(text: str, chinese: bool) -> list[str]:
    """What is pronounced: words, or Chinese syllables without their tones.

    So homophones are equal, and so are traditional and simplified characters.
    """
    text = unicodedata.normalize("NFKC", text).lower().replace("’", "'")
    return _syllables(text) if chinese else _UNIT.findall(_spelt_out(text))


def spoken_units(line: str) -> list[str]:
    return units(_said(line), is_chinese(line))


def best_match(line: str, words: Sequence[str]) -> Match:
    """The run of `words` that is nearest to `line`. What comes before and after is free."""
    asked, chinese = spoken_units(line), is_chinese(line)
    if chinese:
        words = [_as_year(word, following) for word, following in pairwise([*words, ""])]
    heard = [(unit, index) for index, word in enumerate(words) for unit in units(word, chinese)]
    if not asked or not heard:
        return Match(0.0, range(0))
    errors, first, last = _nearest_run(asked, [unit for unit, _ in heard])
    if errors >= len(asked):
        return Match(0.0, range(0))
    return Match(1 - errors / len(asked), range(heard[first][1], heard[last - 1][1] + 1))


def _as_year(word: str, following: str) -> str:
    """A Chinese year is read digit by digit, and only the next character says that it is one."""
    is_year = following.startswith("年") and re.fullmatch(r"\s*\d{4}", word)
    return " ".join(word) if is_year else word


def _nearest_run(asked: list[str], heard: list[str]) -> tuple[float, int, int]:
    """Edit distance with free ends: the errors, and where the run starts and stops."""
    best = {(0, j): (0.0, j) for j in range(len(heard) + 1)}
    for i, j in product(range(1, len(asked) + 1), range(len(heard) + 1)):
        moves = [(1, 0, 1.0)]
        if j:
            moves += [(0, 1, 1.0), (1, 1, _difference(asked[i - 1], heard[j - 1]))]
        # "Tea bag" is "teabag".
        moves += [
            (a, b, 0.0)
            for a, b in ((1, 2), (2, 1))
            if a <= i and b <= j and "".join(asked[i - a : i]) == "".join(heard[j - b : j])
        ]
        best[i, j] = min((best[i - a, j - b][0] + c, best[i - a, j - b][1]) for a, b, c in moves)
    last = min(range(len(heard) + 1), key=lambda j: best[len(asked), j][0])
    return *best[len(asked), last], last


@lru_cache(maxsize=4096)
def _difference(asked: str, heard: str) -> float:
    if _SOUNDS_AS.get(asked, asked) == _SOUNDS_AS.get(heard, heard):
        return 0.0
    likeness = SequenceMatcher(None, asked, heard).ratio()
    return 2 * (1 - likeness) if likeness >= _ALIKE else 1.0


def _spelt_out(text: str) -> str:
    for pattern, replacement in _REWRITES.items():
        text = re.sub(pattern, replacement, text)
    return _NUMBER.sub(_number, text)


def _number(found: re.Match[str]) -> str:
    from num2words import num2words

    whole, fraction, ordinal = found.groups()
    is_year = re.fullmatch(r"(1[1-9]|20)\d\d", whole) and not fraction
    kind = "ordinal" if ordinal else "year" if is_year else "cardinal"
    decimals = ["point", *map(num2words, fraction[1:])] if fraction else []
    return " ".join(["", num2words(int(whole.replace(",", "")), to=kind), *decimals, ""])


def _syllables(text: str) -> list[str]:
    from cn2an import transform
    from pypinyin import lazy_pinyin

    if re.search(r"\d", text):
        with warnings.catch_warnings(action="ignore"):  # A number that it cannot read stays.
            text = transform(text, "an2cn")
    # One character at a time, as Whisper gives them, so that both sides get the same reading.
    return [lazy_pinyin(unit)[0] for unit in _UNIT.findall(re.sub("[两兩]", "二", text))]
