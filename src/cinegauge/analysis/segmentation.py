"""A segmentation held against a reference, beside what cutting blind would score."""

import math
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

import numpy as np
from pydantic import BaseModel

from cinegauge.analysis.timelines import Timeline
from cinegauge.media.layout import VIDEO_SUFFIXES
from cinegauge.stats.bootstrap import Floats, mean_intervals, mean_of
from cinegauge.stats.segmentation import Scores, Span, equal_slices, scores

MEASURES = Scores._fields
_SHARES = [MEASURES.index(name) for name in ("precision", "recall", "f1", "segment_f1")]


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


class Pair(NamedTuple):
    found: Timeline | None
    reference: Timeline

    @property
    def events(self) -> list[Span]:
        return self.found.events if self.found else []

    def sliced(self, count: int) -> list[Span]:
        """The stretch that the reference covers, in equal parts."""
        return equal_slices(self.reference.events[0][0], self.reference.events[-1][1], count)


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


def paired(
    found: Sequence[Timeline], reference: Sequence[Timeline]
) -> tuple[list[Pair], list[str]]:
    """Every video of the reference with each that answers to it, and the names of the rest."""
    found = [timeline for timeline in found if timeline.events]
    by_name, by_alias = defaultdict(list), defaultdict(list)
    for index, timeline in enumerate(found):
        by_name[timeline.take or timeline.name].append(index)
        by_name[_bare(timeline.name)].append(index)
        for alias in _aliases(timeline):
            by_alias[alias].append(index)
    pairs, used = [], set()
    for truth in (timeline for timeline in reference if timeline.events):
        # The fullest name wins, so that `a/man` is not held against `b/man` for its stem.
        options = [by_name.get(truth.take), by_name.get(_bare(truth.name))]
        options += [by_alias.get(_bare(truth.name)), *map(by_name.get, _aliases(truth))]
        indices = sorted(set(next(filter(None, options), [])))
        used.update(indices)
        pairs += _answers([found[index] for index in indices], truth) or [Pair(None, truth)]
    return pairs, [timeline.name for index, timeline in enumerate(found) if index not in used]


def _answers(found: Sequence[Timeline], truth: Timeline) -> list[Pair]:
    """A take's id stands for its own clock. A file's name stands for the file's, and all of it."""
    files: dict[str, list[Span]] = defaultdict(list)
    for timeline in found:
        same = (timeline.take or timeline.name) == (truth.take or truth.name)
        shift_s = 0.0 if same else timeline.offset_s - truth.offset_s
        files[timeline.name] += [(a + shift_s, b + shift_s) for a, b in timeline.events]
    return [Pair(Timeline(name, _within(spans, truth)), truth) for name, spans in files.items()]


def _within(spans: list[Span], truth: Timeline) -> list[Span]:
    """A dataset's take says nothing about the rest of its file."""
    if not truth.take:
        return sorted(spans)
    end_s = truth.events[-1][1]
    return sorted((max(a, 0.0), min(b, end_s)) for a, b in spans if 0 < (a + b) / 2 < end_s)


def _aliases(timeline: Timeline) -> Iterator[str]:
    """Its path with fewer and fewer folders, down to the stem."""
    parts = _bare(timeline.name).split("/")
    return ("/".join(parts[start:]) for start in range(1, len(parts)))


def _bare(name: str) -> str:
    path = PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/"))
    return str(path.with_suffix("") if path.suffix.lower() in VIDEO_SUFFIXES else path)


def _video(pair: Pair, row: Floats) -> VideoScores:
    return VideoScores(
        reference=pair.reference.name,
        found=pair.found.name if pair.found else None,
        scores=dict(zip(MEASURES, map(_number, row), strict=True)),
    )


def _number(value: float) -> float | None:
    return None if math.isnan(value) else round(float(value), 6)
