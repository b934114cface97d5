"""A segmentation held against a reference, beside what cutting blind would score."""

import math
from collections.abc import Sequence

import numpy as np
from pydantic import BaseModel

from cinegauge.analysis.pairing import Pair, paired
from cinegauge.analysis.timelines import Timeline
from cinegauge.stats.bootstrap import Floats, mean_intervals, mean_of
from cinegauge.stats.segmentation import SHARES, Scores, Span, scores

MEASURES = Scores._fields
_SHARES = [MEASURES.index(name) for name in SHARES]


class Mean(BaseModel):
    """Over videos, with its 95% interval once there are ten."""

    mean: float | None
    low: float | None
    high: float | None
    n: int


class VideoScores(BaseModel):
    reference: str
    found: str | None
    """None for a video that is missing."""
    scores: dict[str, float | None]


class Segmentation(BaseModel):
    """The means are by measure. A missing video counts in them as one where nothing was found."""

    tolerance_s: float
    iou: float
    found: dict[str, Mean]
    slices_true_count: dict[str, Mean]
    """Of equal slices, as many as the reference has events."""
    slices_found_count: dict[str, Mean]
    """Of equal slices, as many as were found."""
    gain: dict[str, Mean]
    """`found` less `slices_true_count`, video by video."""
    videos: list[VideoScores]
    missing: list[str]
    """Videos of the reference in which the segmentation has no events."""
    extra: list[str]
    """Videos of the segmentation in which the reference has none. They are not scored."""


def compare(
    found: Sequence[Timeline], reference: Sequence[Timeline], tolerance_s: float, iou: float
) -> Segmentation:
    pairs, extra = paired(found, reference)

    def table(guesses: list[list[Span]]) -> Floats:
        truths = (pair.reference.events for pair in pairs)
        return np.array([scores(*p, tolerance_s, iou) for p in zip(guesses, truths, strict=True)])

    ours = table([pair.events for pair in pairs])
    told = table([pair.sliced(len(pair.reference.events)) for pair in pairs])
    return Segmentation(
        tolerance_s=tolerance_s,
        iou=iou,
        found=means(ours),
        slices_true_count=means(told),
        slices_found_count=means(table([pair.sliced(len(pair.events)) for pair in pairs])),
        gain=means(ours - told, are_scores=False),
        videos=[_video(pair, row) for pair, row in zip(pairs, ours, strict=True)],
        missing=[pair.reference.name for pair in pairs if pair.found is None],
        extra=extra,
    )


def means(table: Floats, are_scores: bool = True) -> dict[str, Mean]:
    """Of a row of `Scores` for each video, or of differences between such rows."""
    bounds = mean_intervals(table)
    if are_scores:
        bounds[:, _SHARES] = mean_intervals(table[:, _SHARES], top=1.0)
    columns = zip(MEASURES, mean_of(table), *bounds, (~np.isnan(table)).sum(axis=0), strict=True)
    return {
        name: Mean(mean=_number(mean), low=_number(low), high=_number(high), n=int(count))
        for name, mean, low, high, count in columns
    }


def _video(pair: Pair, row: Floats) -> VideoScores:
    return VideoScores(
        reference=pair.reference.name,
        found=pair.found.name if pair.found else None,
        scores=dict(zip(MEASURES, map(_number, row), strict=True)),
    )


def _number(value: float) -> float | None:
    return None if math.isnan(value) else round(float(value), 6)
