"""Quoted text, and whether it is spoken or only a name or a sign."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cinegauge.script.lexicon import lexicon
from cinegauge.script.model import Language
from cinegauge.script.slots import SLOT

_QUOTED = re.compile(
    r"(?<!\d)\"(?P<a>[^\"]+)\"|“(?P<b>[^“”]+)[”\"]|「(?P<c>[^」]{1,2000}+)」|『(?P<d>[^』]{1,2000}+)』"
    r"|(?<![A-Za-z0-9])['‘](?!s\b|\d\d)(?P<e>\S(?:[^'‘’\n]|(?<=\w)['’](?=[a-z]))*)['’](?![A-Za-z])"
    r"|(?:(?<=says:)|(?<=asks:)|(?<=whispers:)|(?<=shouts:)|(?<=replies:)|(?<=[说问喊道][：:]))"
    r"\s*(?P<f>[^\s\"“「『'‘][^\"“「.!?。！？\n]*[.!?。！？]*)"
)
_GLOSS = re.compile(r"\s*[(（\[][^()（）\[\]\d]*[)）\]]")
_HAN = re.compile(r"[\u3400-\u9fff]")


class Quote(NamedTuple):
    start: int
    end: int
    text: str
    spoken: bool


def find_quotes(text: str) -> Iterator[Quote]:
    """Each quotation in order. A spoken one takes in the bracketed translation after it."""
    previous = Quote(0, 0, "", spoken=False)
    for match in _QUOTED.finditer(text):
        if match.start() < previous.end:
            continue
        words = match[match.lastgroup or 0].strip()
        lead = text[previous.end : match.start()]
        runs_on = previous.spoken and len(lead.split()) < 6 and not re.search("[.。]", lead)
        spoken = _is_spoken(lead, words, text[match.end() : match.end() + 40], runs_on)
        gloss = _GLOSS.match(text, match.end()) if spoken else None
        previous = Quote(match.start(), (gloss or match).end(), words, spoken)
        yield previous


def dialogue_of(text: str) -> list[str]:
    """The lines that are spoken in a shot."""
    return [quote.text.rstrip(",，") for quote in find_quotes(text) if quote.spoken]


def without_quotes(text: str) -> str:
    """The text with its quotations blanked out, so that offsets still hold."""
    letters = list(text)
    for quote in find_quotes(text):
        letters[quote.start : quote.end] = "_" * (quote.end - quote.start)
    return "".join(letters)


def language_of(text: str) -> Language:
    """The language of the description: dialogue and slots do not count."""
    prose = SLOT.sub(" ", without_quotes(text))
    if not re.search(r"[^\W\d_]", prose):
        prose = text
    # A Chinese word is about a character and a half long.
    return "zh" if len(_HAN.findall(prose)) > 1.5 * len(re.findall("[A-Za-z]+", prose)) else "en"


def _is_spoken(lead: str, words: str, after: str, runs_on: bool) -> bool:
    lead = re.split(r"[.!?;。！？；]\s*", lead)[-1].rstrip()
    near = _tags(" ".join(lead.split()[-2:])[-16:] if lead.isascii() else lead[-4:])
    if "sign" in near or _is_written(lead):
        return False
    introduced = lead.endswith((":", "：", ",", "，"))
    sentence = words.endswith(tuple(".!?。！？…"))
    if lead.endswith((":", "：")) or "speak" in _tags(lead.split(" ")[-1][-12:]):
        return True
    if (introduced or sentence) and (runs_on or _tags(lead) & {"speak", "offscreen"}):
        return True
    tagged = "speak" in _tags(" ".join(re.split(r"[.,。，]", after)[0].split()[:4]))
    if tagged and (sentence or words.endswith((",", "，"))):
        return True
    return sentence and (introduced or not lead or words.endswith(tuple("!?！？")))


def _is_written(lead: str) -> bool:
    """A sign may "say" something too."""
    return bool(re.search(r"\b(sign|note|screen|banner|label|poster)( \w+)? say(s|ing)\W*$", lead))


def _tags(text: str) -> set[str]:
    han = [text[i : i + n] for i in range(len(text)) for n in (1, 2, 3) if _HAN.match(text, i)]
    known = lexicon().tags
    return {tag for word in re.findall("[a-z]+", text.lower()) + han for tag in known.get(word, ())}
