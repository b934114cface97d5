"""The ways of making a picture that a text asks for: live action, anime, watercolour and so on."""

import re
from collections.abc import Iterator
from functools import cache

from pydantic import BaseModel

from cinegauge.script.lexicon import word_lists

LIVE_ACTION = "live action"
_REACH = 80  # Characters before a style word in which a refusal is looked for.


class Style(BaseModel):
    english: str
    chinese: str
    media: list[str]
    """Any of these will do."""
    painterly: bool = False


class _Vocabulary(BaseModel):
    requests: list[Style]
    not_after: list[str]
    not_before: list[str]


def styles_asked(text: str) -> Iterator[Style]:
    """The most particular first. One that is refused, or a thing in the story, is left out."""
    text = text.lower()
    # Most texts name no style, and one pass shows that.
    if not any(pattern.search(text) for pattern in _any_style()):
        return
    for style in _vocabulary().requests:
        mentions = re.finditer(rf"\b(?:{style.english})|{style.chinese}", text, re.ASCII)
        if any(map(_is_request, mentions)):
            yield style


def _is_request(mention: re.Match[str]) -> bool:
    words, (start, end) = _vocabulary(), mention.span()
    refusal = re.compile(f"(?:{'|'.join(words.not_after)})$")
    thing = re.compile("|".join(words.not_before))
    text = mention.string
    return not (refusal.search(text, max(0, start - _REACH), start) or thing.match(text, end))


@cache
def _vocabulary() -> _Vocabulary:
    return _Vocabulary.model_validate(word_lists("styles"))


@cache
def _any_style() -> list[re.Pattern[str]]:
    styles = _vocabulary().requests
    english = "|".join(style.english for style in styles)
    chinese = "|".join(style.chinese for style in styles)
    # The look-ahead spares English text a try of every Chinese word at every letter.
    patterns = rf"\b(?=[a-z0-9])(?:{english})", rf"(?=[^ -/:-~])(?:{chinese})"
    return [re.compile(pattern, re.ASCII) for pattern in patterns]
