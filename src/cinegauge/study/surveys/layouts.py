"""How a question's cells hold a ranking.

With three videos, `2 3 1` is C, A, B if the numbers are ranks, and B, C, A if they are videos. Both
are valid, so only the headers and cells that spell a letter can tell which was meant.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cinegauge.report.exports.text import plain
from cinegauge.study.surveys.downloads import Download, Response
from cinegauge.study.surveys.forms import Tag
from cinegauge.study.surveys.grouping import Heading, grouped
from cinegauge.study.surveys.labels import Label, is_blank, label_in

Cells = Literal["ranks", "videos"]
"""Each video's rank from A on, or the videos from the best on."""

BLANK = "left blank"
_ARROW = re.compile("→|-?>")
_BETWEEN = re.compile(f"{_ARROW.pattern}|[┋|,;、]")
_SAYS_RANK = re.compile("排序|rank", re.IGNORECASE)
_QUOTED = 60


@dataclass(frozen=True)
class Block:
    """The columns of a question that is, or may be, a ranking."""

    headings: list[Heading]
    """By their letters or ranks, if they have any."""
    holds: Cells | None
    """None where the download does not tell."""
    first: Heading
    by_title: bool = False
    """Nobody answered it, so only its title suggests a ranking."""

    @property
    def tag(self) -> Tag | None:
        return self.first.tag

    @property
    def layout(self) -> str:
        if len(self.headings) == 1:
            return f"one cell, holding the {self.holds} in order"
        if self.holds == "ranks":
            return "a column for each video, holding its rank"
        return "a column for each rank, holding its video"

    def __str__(self) -> str:
        column = self.first.column
        title = plain(column.title or column.field)
        return f"column {column.at + 1} ({title[:_QUOTED]}{'…' * (len(title) > _QUOTED)})"

    def order(self, response: Response, size: int) -> list[int] | str:
        """The videos' places from 0, best first. Or else what is wrong with the answer."""
        texts = _texts(self.headings, response)
        labels = [label for text in texts if (label := label_in(text))]
        places = [label.place for label in labels]
        unfit = "letter" if self.holds == "ranks" else "rank"
        if not texts:
            return BLANK
        if len(labels) < len(texts) or any(label.kind == unfit for label in labels):
            return "unreadable"
        if not all(0 <= place < size for place in places):
            return "out of range"
        if len(set(places)) < len(places):
            return "tied" if self.holds == "ranks" else "with a video twice"
        if len(places) < size:
            return "partial"
        return places if self.holds == "videos" else list(map(places.index, range(size)))


def blocks_of(download: Download) -> tuple[list[Block], int]:
    """Also the number of all its questions."""
    groups = grouped(download.columns)
    answers = [[_texts(group, each) for each in download.responses] for group in groups]
    labels = [[list(map(label_in, texts)) for texts in own if texts] for own in answers]
    # Ticked boxes are joined much as a ranking is, but always from A on.
    shuffled = any(
        _is_list(each) and each != sorted(filter(None, each))
        for group, own in zip(groups, labels, strict=True)
        if len(group) == 1
        for each in own
    )
    blocks = [
        _across(group, own) if len(group) > 1 else _in_one(group[0], own, download, shuffled)
        for group, own in zip(groups, labels, strict=True)
    ]
    return list(filter(None, blocks)), len(groups)


_Answers = Sequence[Sequence[Label | None]]


def _across(group: list[Heading], answers: _Answers) -> Block | None:
    heads, said = [heading.label for heading in group], {x for each in answers for x in each}
    kinds = {label.kind if label else "" for label in heads}
    kind = kinds.pop() if len(kinds) == 1 and _is_whole(heads) else ""
    lettered = _mostly([_is_list(each) for each in answers])
    holds: Cells | None = None
    if kind == "letter":
        holds = "ranks"
    elif kind == "rank" or (kind == "number" and lettered):
        holds = "videos"
    if holds:
        are_ticks = said and said <= {Label("number", -1), Label("number", 0)}
        is_ranking = not are_ticks and said != {None}
    else:
        is_ranking = _is_list(heads) or _mostly([_is_whole(each) for each in answers])
    in_order = sorted(group, key=lambda heading: heading.label or ()) if kind else group
    return Block(in_order, holds, group[0]) if is_ranking or group[0].tag else None


def _in_one(heading: Heading, answers: _Answers, file: Download, shuffled: bool) -> Block | None:
    arrows = any(_ARROW.search(each.cells[heading.column.at]) for each in file.responses)
    lettered = _mostly([_is_list(each) for each in answers])
    whole = _mostly([_is_whole(each) for each in answers])
    if (lettered and (arrows or shuffled)) or (whole and arrows):
        return Block([heading], "videos", heading)
    if not answers and (heading.tag or _SAYS_RANK.search(heading.column.title)):
        return Block([heading], "videos", heading, by_title=True)
    return Block([heading], None, heading) if whole or heading.tag else None


def _texts(headings: Sequence[Heading], response: Response) -> list[str]:
    texts = [response.cells[heading.column.at] for heading in headings]
    if len(texts) == 1 and not is_blank(texts[0]):
        texts = _BETWEEN.split(unicodedata.normalize("NFKC", texts[0]))
    return [text for text in texts if not is_blank(text)]


def _is_list(labels: Sequence[Label | None]) -> bool:
    """Of videos, by their letters."""
    return len(labels) > 1 and all(label and label.kind == "letter" for label in labels)


def _is_whole(labels: Sequence[Label | None]) -> bool:
    places = sorted(label.place for label in labels if label)
    return len(labels) > 1 and places == list(range(len(labels)))


def _mostly(truths: Sequence[bool]) -> bool:
    return any(truths) and 2 * sum(truths) >= len(truths)
