"""How well one division of a take into events agrees with another, by MEV's measures.

An event is its start and end in seconds. Events do not overlap, and may have gaps between them.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from cinegauge.stats.bootstrap import NOISE, Flags, Floats

Span = tuple[float, float]

TOLERANCE_S = 0.5
LEAST_IOU = 0.5
SHARES = ("precision", "recall", "f1", "segment_f1")
"""The `Scores` that lie between 0 and 1."""


class Scores(NamedTuple):
    count_error: float
    relative_count_error: float
    """Over the true count."""
    precision: float
    """Of boundaries, as are the next two. NaN where none was found."""
    recall: float
    """NaN where the reference has none."""
    f1: float
    """1 where neither side has any."""
    segment_f1: float


def scores(
    found: Sequence[Span],
    reference: Sequence[Span],
    tolerance_s: float = TOLERANCE_S,
    least_iou: float = LEAST_IOU,
) -> Scores:
    """Of one take. `found` may be empty, and then it earns nothing."""
    if not reference:
        raise ValueError("a reference needs at least one event")
    ours, theirs = boundaries(found), boundaries(reference)
    hits = _most_pairs(_distances(ours, theirs) <= tolerance_s + NOISE)
    same = _most_pairs(_overlaps(found, reference) >= least_iou - NOISE)
    miscount = abs(len(found) - len(reference))
    return Scores(
        count_error=miscount,
        relative_count_error=miscount / len(reference),
        precision=hits / len(ours) if ours else np.nan,
        recall=hits / len(theirs) if theirs else np.nan,
        f1=2 * hits / (len(ours) + len(theirs)) if ours or theirs else float(bool(found)),
        segment_f1=2 * same / (len(found) + len(reference)),
    )


def boundaries(events: Sequence[Span]) -> list[Span]:
    """From each event's end to the next one's start: an instant, or a gap. Not the take's ends."""
    return [(before[1], after[0]) for before, after in pairwise(sorted(events))]


def events_between(start_s: float, cuts_s: Sequence[float], end_s: float) -> list[Span]:
    return list(pairwise([start_s, *sorted(cuts_s), end_s]))


def equal_slices(start_s: float, end_s: float, count: int) -> list[Span]:
    return list(pairwise(np.linspace(start_s, end_s, count + 1).tolist()))


def equal_cuts_s(duration_s: float, count: int) -> list[float]:
    """The boundaries between `count` equal slices, which are placed without a look."""
    return [start_s for start_s, _ in equal_slices(0, duration_s, count)[1:]]


def _distances(first: Sequence[Span], second: Sequence[Span]) -> Floats:
    """How far each of `first` lies from the gap in `second`. One with a gap lies at its middle.

    Otherwise a segmenter could claim a wide gap, and be right anywhere in it.
    """
    times_s, gaps = _rows(first).mean(axis=1, keepdims=True), _rows(second)
    return np.asarray(np.maximum(gaps[:, 0] - times_s, times_s - gaps[:, 1]))


def _overlaps(first: Sequence[Span], second: Sequence[Span]) -> Floats:
    """Intersection over union, below 0 for those that lie apart."""
    a, b = _rows(first)[:, None], _rows(second)[None]
    inner, outer = np.maximum(a, b), np.minimum(a, b)
    return np.asarray((outer[..., 1] - inner[..., 0]) / (inner[..., 1] - outer[..., 0]))


def _most_pairs(allowed: Flags) -> int:
    """The size of the largest one-to-one matching. Taking the nearest first can miss it."""
    from scipy.optimize import linear_sum_assignment

    return int(allowed[linear_sum_assignment(allowed, maximize=True)].sum())


def _rows(spans: Sequence[Span]) -> Floats:
    return np.array(spans, np.float64).reshape(-1, 2)
