"""Divide a shot's tracks into stretches, each long enough for its movement to be measured."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy
from numpy.typing import NDArray

from cinegauge.operators.camera.tracking import Sample

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]

FEWEST_POINTS = 8
_ENOUGH_PX = 12.0
_LONGEST_S = 1.4
_FEWEST_STEPS = 3
_LEAST_SURVIVING = 0.55
_NEIGHBOURS_PX = 14.0


@dataclass(frozen=True)
class Stretch:
    times_s: Array
    paths: Array
    """Pixels from the picture's centre, by sample, corner and axis. y runs down."""
    half_size: tuple[float, float]

    @cached_property
    def shifts(self) -> Array:
        return np.asarray(self.paths[-1] - self.paths[0])

    @cached_property
    def distances(self) -> Array:
        return length(self.shifts)

    @cached_property
    def wanderings(self) -> Array:
        """The distances, with the detours that nearly all share: shake may end where it began."""
        detours = length(np.diff(self.paths, axis=0)).sum(axis=0) - self.distances
        return np.asarray(self.distances + 0.5 * np.percentile(detours, 15))

    @cached_property
    def points(self) -> Array:
        """Halfway along each shift, where equations for small movements fit large ones best."""
        return np.asarray(self.paths[0] + self.shifts / 2)

    @cached_property
    def places(self) -> Array:
        """The points from -1 to 1 across and down the picture."""
        return self.points / self.half_size

    @cached_property
    def weights(self) -> Array:
        """How likely each corner is to be the set's: subjects keep to the middle and the bottom."""
        x, y = self.places.T
        outlying = 0.3 + np.maximum(np.abs(x), np.maximum(-y, 0.7 * y)) ** 2
        return np.asarray(outlying / np.sqrt((self.gaps < _NEIGHBOURS_PX).sum(axis=1)))

    @cached_property
    def gaps(self) -> Array:
        """The pixels between each two corners."""
        return np.asarray(scipy.spatial.distance.cdist(self.points, self.points))

    def weight(self, corners: Mask) -> float:
        return float(self.weights @ corners)

    def extent(self, corners: Mask) -> Array:
        """The shares of the picture's width and height over which these corners lie."""
        places = np.sort(self.places[corners], axis=0)
        strays = len(places) // 16
        return np.asarray(places[-1 - strays] - places[strays]) / 2 if len(places) else np.zeros(2)


def length(vectors: Array) -> Array:
    return np.asarray(np.sqrt(vectors[..., 0] ** 2 + vectors[..., 1] ** 2))


def stretches(samples: Sequence[Sample], size_px: tuple[int, int]) -> Iterator[Stretch]:
    """In order of time. Where too few corners survive a step, there is a gap."""
    first = 0
    while first < len(samples) - 1:
        paths = _paths(samples, first)
        if len(paths) > 1:
            times_s = np.array([sample.time_s for sample in samples[first : first + len(paths)]])
            yield Stretch(times_s, paths, (size_px[0] / 2, size_px[1] / 2))
        first += max(1, len(paths) - 1)


def _paths(samples: Sequence[Sample], first: int) -> Array:
    paths = samples[first].points.astype(float)[np.newaxis]
    rows = np.arange(paths.shape[1])
    fewest = max(FEWEST_POINTS, len(rows) // 6)
    for index in range(first + 1, len(samples)):
        sample = samples[index]
        origins = sample.origins
        alive = np.isin(rows, origins, kind="table")
        if alive.sum() < fewest:
            break
        rows = np.searchsorted(origins, rows[alive])
        paths = np.concatenate([paths[:, alive], sample.points[np.newaxis, rows]])
        if len(paths) == 2:
            fewest = max(FEWEST_POINTS, round(_LEAST_SURVIVING * len(rows)))
        # A short remnant at the end of the shot would be too weak to stand alone.
        left = len(samples) - 1 - index
        if _is_enough(paths, sample.time_s - samples[first].time_s) and left >= 0.4 * len(paths):
            break
    return paths


def _is_enough(paths: Array, duration_s: float) -> bool:
    travelled = float(np.median(length(paths[-1] - paths[0])))
    return duration_s >= _LONGEST_S or (len(paths) > _FEWEST_STEPS and travelled >= _ENOUGH_PX)
