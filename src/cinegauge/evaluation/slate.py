"""A video's scores without their evidence, so that thousands can be held at once."""

import sys
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from cinegauge.evaluation.record import FilmResult, VideoFile
from cinegauge.protocols.editing import Edit
from cinegauge.protocols.verdict import Status
from cinegauge.store.run import FilmKey


class Score(NamedTuple):
    """A verdict on the whole video."""

    status: Status
    value: float | None
    source: str
    partial: bool
    absent: bool
    """The reading is nil: what was asked for is not there at all."""


class Cutting(NamedTuple):
    asked: int
    missing: int
    unasked: int
    moved: int
    faults: list[str]


@dataclass(frozen=True, slots=True)
class Slate:
    key: FilmKey
    name: str
    files: list[VideoFile]
    error: str | None
    cutting: Cutting | None
    scores: dict[str, dict[str, Score]]
    """By protocol, then by metric."""
    undecided: set[tuple[str, str]]
    """The protocols and metrics that looked at some part of it, and could not tell."""

    @property
    def model(self) -> str:
        return self.key[0]

    @property
    def script(self) -> str:
        return self.key[1]

    def decides(self, protocol: str, metric: str) -> bool:
        score = self.scores.get(protocol, {}).get(metric)
        return (
            score is not None and score.status == "ok" and (protocol, metric) not in self.undecided
        )


# Grades take few values, so most scores can be shared.
_score = lru_cache(maxsize=4096)(Score)


def slate_of(film: FilmResult) -> Slate:
    scores: dict[str, dict[str, Score]] = {}
    undecided = set()
    for v in film.verdicts:
        if v.part is None:
            score = _score(v.status, v.value, v.source, v.partial, v.raw == 0)
            scores.setdefault(v.protocol, {})[sys.intern(v.metric)] = score
        if v.status == "unmeasured" and v.evidence:
            undecided.add((v.protocol, v.metric))
    cutting = _cutting(film.edit) if film.edit else None
    return Slate(film.key, film.name, film.files, film.error, cutting, scores, undecided)


def _cutting(edit: Edit) -> Cutting:
    moved = sum(shot.status == "moved" for shot in edit.shots)
    return Cutting(edit.cuts_asked, edit.cuts_missing, edit.cuts_unasked, moved, edit.faults)
