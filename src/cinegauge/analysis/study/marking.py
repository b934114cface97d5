"""People's boundaries held against each other's, and the model's against their consensus."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import combinations
from statistics import fmean

import numpy as np

from cinegauge.analysis.study.annotation import AnnotationResults, Figure, Headway
from cinegauge.curation.edits import spans_between
from cinegauge.stats.bootstrap import mean_intervals, mean_of
from cinegauge.stats.consensus import Consensus, Mark, consensus
from cinegauge.stats.segmentation import SHARES, Scores, equal_cuts_s, scores

PEOPLE, MODEL, EQUAL_SLICES = "people", "model", "equal_slices"

# Neither of two people is the reference, so only these mean anything between them.
_SYMMETRIC = ("count_error", "f1", "segment_f1")


@dataclass(frozen=True)
class Marking:
    """All that was said of one take's boundaries."""

    take: str
    name: str
    duration_s: float
    marks_s: dict[str, list[float]]
    """By person."""
    is_complete: bool
    """Three people have marked it."""
    model_s: list[float] | None
    kept_s: list[float] | None
    """The disputed marks that the owner kept. None until the owner has ruled."""

    @cached_property
    def consensus(self) -> Consensus:
        return consensus(list(self.marks_s.values()) if self.is_complete else [])

    @property
    def disputes(self) -> list[Mark]:
        return self.consensus.disputed

    @property
    def boundaries_s(self) -> list[float]:
        return sorted({*self.consensus.boundaries_s, *(self.kept_s or ())})

    @property
    def state(self) -> str:
        waits = self.disputes and self.kept_s is None
        return "disputed" if waits else "finished" if self.is_complete else "open"

    @cached_property
    def between_people(self) -> dict[tuple[str, str], Scores]:
        pairs = combinations(self.marks_s, 2)
        return {(a, b): self.scores(self.marks_s[a], self.marks_s[b]) for a, b in pairs}

    def scores(self, found_s: Sequence[float], reference_s: Sequence[float]) -> Scores:
        found, reference = (spans_between(each, self.duration_s) for each in (found_s, reference_s))
        return scores(found, reference)


@dataclass(frozen=True)
class Marker:
    """One person, on the takes that three have marked."""

    name: str
    takes: int
    marks: int
    seconded: int
    f1: float
    """Of their boundaries with each other person's."""


@dataclass(frozen=True, kw_only=True)
class BoundaryResults(AnnotationResults):
    markings: list[Marking]
    """Of each take that anyone has marked."""
    comparisons: dict[str, dict[str, Figure]]
    """Means over takes, by measure: of people with each other, and of the model and of equal
    slices with the consensus."""
    markers: list[Marker]

    @property
    def counts(self) -> dict[str, int]:
        complete = [marking for marking in self.markings if marking.is_complete]
        return {
            "takes": len(complete),
            "marks": sum(marker.marks for marker in self.markers),
            "seconded": sum(marker.seconded for marker in self.markers),
            "accepted": sum(len(marking.consensus.accepted) for marking in complete),
            "disputes": sum(len(marking.disputes) for marking in complete),
            "kept": sum(len(marking.kept_s or ()) for marking in complete),
            "unsettled": sum(len(m.disputes) for m in complete if m.kept_s is None),
        }

    def lines(self) -> list[dict[str, object]]:
        figures = (
            {"comparison": comparison, "measure": measure, **asdict(figure)}
            for comparison, own in self.comparisons.items()
            for measure, figure in own.items()
        )
        return [{"comparison": "consensus", **self.counts, "open": self.headway.open}, *figures]


def boundary_results(headway: Headway, markings: list[Marking], seed: int = 0) -> BoundaryResults:
    complete = [marking for marking in markings if marking.is_complete]
    proposed = [(m, m.model_s) for m in complete if m.model_s is not None]
    by_take = {
        PEOPLE: [mean_of(np.array([*m.between_people.values()])).tolist() for m in complete],
        MODEL: [m.scores(model_s, m.boundaries_s) for m, model_s in proposed],
        EQUAL_SLICES: [
            m.scores(equal_cuts_s(m.duration_s, len(model_s) + 1), m.boundaries_s)
            for m, model_s in proposed
        ],
    }
    comparisons = {
        name: _means(rows, _SYMMETRIC if name == PEOPLE else Scores._fields, seed)
        for name, rows in by_take.items()
        if rows
    }
    return BoundaryResults(
        headway=headway, markings=markings, comparisons=comparisons, markers=_markers(complete)
    )


def _means(
    rows: Sequence[Sequence[float]], measures: Sequence[str], seed: int
) -> dict[str, Figure]:
    figures = {}
    for measure in measures:
        values = np.array(rows, float)[:, [Scores._fields.index(measure)]]
        bounds = mean_intervals(values, 1.0 if measure in SHARES else None, seed)
        figures[measure] = Figure.of(np.isfinite(values).sum(), *mean_of(values), *bounds[:, 0])
    return figures


def _markers(complete: Sequence[Marking]) -> list[Marker]:
    own = defaultdict[str, list[Marking]](list)
    for marking in complete:
        for name in marking.marks_s:
            own[name].append(marking)
    return [_marker(name, own[name]) for name in sorted(own)]


def _marker(name: str, markings: Sequence[Marking]) -> Marker:
    marks = sum(len(m.marks_s[name]) for m in markings)
    alone = sum([*m.marks_s][mark.person] == name for m in markings for mark in m.disputes)
    f1s = (s.f1 for m in markings for pair, s in m.between_people.items() if name in pair)
    return Marker(name, len(markings), marks, marks - alone, fmean(f1s))
