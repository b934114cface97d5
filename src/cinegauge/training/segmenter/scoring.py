"""The test videos before and after tuning, by the measures of `cinegauge segments`."""

from collections.abc import Mapping, Sequence
from statistics import fmean

import numpy as np
from pydantic import BaseModel

from cinegauge.analysis.segmentation import Mean, means
from cinegauge.curation.changes import SHORTEST_S
from cinegauge.curation.moments import Peak, peaks
from cinegauge.stats.bootstrap import Floats
from cinegauge.stats.segmentation import Scores, equal_cuts_s, events_between, scores
from cinegauge.training.segmenter.footage import Footage
from cinegauge.training.segmenter.splitting import Split

Boundaries = Sequence[Sequence[float]]
"""Those of each take, in seconds from its start."""

_MOST_THRESHOLDS = 200


class ScoredTake(BaseModel):
    file: str
    start_s: float
    end_s: float
    boundaries_s: dict[str, list[float]]
    """By method, from `start_s`."""


class Results(BaseModel):
    """`Training.results`. The methods are `before`, `after`, and the baselines."""

    scores: dict[str, dict[str, Mean]]
    """By method, then by measure, over the test takes."""
    gains: dict[str, dict[str, Mean]]
    """`after` less each other method, take by take."""
    thresholds: dict[str, float]
    split: dict[str, list[str]]
    """The files on each side."""
    unchecked: dict[str, int]
    """On each side, the takes whose boundaries no person accepted."""
    takes: list[ScoredTake]


def peaks_of(take: Footage, log_odds: Sequence[float]) -> list[Peak]:
    times_s = [moment.time_s for moment in take.moments]
    return peaks(times_s, log_odds, take.reference.duration_s, SHORTEST_S)


def above(found: Sequence[Sequence[Peak]], threshold: float) -> Boundaries:
    return [[peak.time_s for peak in own if peak.log_odds >= threshold] for own in found]


def best_threshold(takes: Sequence[Footage], found: Sequence[Sequence[Peak]]) -> float:
    """For the mean boundary F1. It lies halfway between two peaks, and amid any that tie."""
    heights = np.unique([peak.log_odds for own in found for peak in own] or [0.0])
    options = np.r_[heights[0] - 1, (heights[:-1] + heights[1:]) / 2, heights[-1] + 1]
    options = options[:: 1 + len(options) // _MOST_THRESHOLDS]
    f1s = np.array([_mean_f1(takes, above(found, option)) for option in options])
    best = options[f1s == f1s.max()]
    return float(best[len(best) // 2])


def results_of(
    split: Split, found: Mapping[str, Boundaries], thresholds: Mapping[str, float]
) -> Results:
    test, sides = split.test, split._asdict()
    found = {
        **found,
        "slices_true_count": [
            equal_cuts_s(take.reference.duration_s, len(take.reference.events)) for take in test
        ],
        "slices_found_count": [
            equal_cuts_s(take.reference.duration_s, len(own) + 1)
            for take, own in zip(test, found["after"], strict=True)
        ],
    }
    tables = {method: score_table(test, own) for method, own in found.items()}
    return Results(
        scores={method: means(table) for method, table in tables.items()},
        gains={
            method: means(tables["after"] - table, are_scores=False)
            for method, table in tables.items()
            if method != "after"
        },
        thresholds=dict(thresholds),
        split={side: sorted({t.reference.file for t in own}) for side, own in sides.items()},
        unchecked={
            side: sum(not take.reference.timeline.checked for take in own)
            for side, own in sides.items()
        },
        takes=[
            ScoredTake(
                file=take.reference.file,
                start_s=take.reference.start_s,
                end_s=take.reference.end_s,
                boundaries_s={method: list(own[number]) for method, own in found.items()},
            )
            for number, take in enumerate(test)
        ],
    )


def score_table(takes: Sequence[Footage], found: Boundaries) -> Floats:
    pairs = zip(takes, found, strict=True)
    return np.array([_scores(take, boundaries_s) for take, boundaries_s in pairs])


def _mean_f1(takes: Sequence[Footage], found: Boundaries) -> float:
    return fmean(_scores(take, own).f1 for take, own in zip(takes, found, strict=True))


def _scores(take: Footage, boundaries_s: Sequence[float]) -> Scores:
    return scores(events_between(0, boundaries_s, take.reference.duration_s), take.reference.events)
