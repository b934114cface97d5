"""How surveys spell a video's letter and a rank."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

from cinegauge.script.tables import as_id
from cinegauge.study.design import LETTERS

_UNANSWERED = {"", "-2", "-3", "-99", "(空)", "(跳过)", "na", "n/a", "nan"}
_CHINESE = "一二三四五六七八九十"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_SPELT = {
    word: number
    for words in (_CHINESE, _ORDINALS.split())
    for number, word in enumerate(words, start=1)
}
_REMARK = r"(?: ?\([^()]*\))?"
_LETTER = re.compile(
    r"(?:v\d+-story\d+-|(?:[^\W\d_]+[ _]){1,2}|[\u4e00-\u9fff]{1,6}|sequence|video)?"
    rf"(?P<letter>[a-j])(?:\.mp4)?:?{_REMARK}"
)
_RANK = re.compile(
    r"(?P<before>(?:rank|place|排名|名次|第) ?#?)?"
    rf"(?P<number>\d{{1,3}}|{'|'.join(_SPELT)})"
    r"(?P<after>(?:st|nd|rd|th)(?: place| choice)?| place| choice| ?[名位])?"
    r"(?: ?[(=:-]? ?(?P<end>best|worst|最[^\W\d]{1,6})\)?)?"
)


class Label(NamedTuple):
    kind: Literal["letter", "rank", "number"]
    """A bare number may be a rank, or an option's number."""
    place: int
    """From 0."""


@lru_cache(maxsize=4096)
def label_in(text: str) -> Label | None:
    text = _plain(text)
    if found := _LETTER.fullmatch(text):
        return Label("letter", LETTERS.index(found["letter"].upper()))
    if not (found := _RANK.fullmatch(text)):
        return None
    number, end = _SPELT.get(found["number"]) or int(found["number"]), found["end"]
    if end in ("worst", "最差") if number == 1 else end in ("best", "最好"):
        return None  # A scale that runs the other way.
    is_rank = found["before"] or found["after"] or end or found["number"] in _ORDINALS
    return Label("rank" if is_rank else "number", number - 1)


def is_blank(cell: str) -> bool:
    return _plain(cell) in _UNANSWERED


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().split()).replace("−", "-")
    return "-" + as_id(text[1:]) if text.startswith("-") else as_id(text)
