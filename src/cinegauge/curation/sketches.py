"""A video as a row of tiny grey pictures, and how far two such rows differ.

A copy at another size, rate, bit rate or grade, trimmed or with a logo, differs little.
"""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from cinegauge.operators.activity import ACTIVITY
from cinegauge.operators.breakdown import Reel
from cinegauge.operators.flow import RATE_HZ, Pixels
from cinegauge.operators.viewing import Viewing
from cinegauge.store.memo import Memo

VERSION = 1
_OUTLINE = (8, 4)
_MARGIN_ROWS = 3  # Logos and subtitles keep to the top and the bottom.
_LEAST_SHARED = 0.75  # Of the longer one's length.
_LENGTH_WEIGHT = 0.5
_PROBES = 24
_LOGO_SHARE, _LOGO_LEVELS = 0.03, 30.0
_FIXED = 10.0  # Levels, as a standard deviation.
_SOFTENING_CELLS = 0.8
_PEAK_CELLS = 3
_SAME_SHARE = 0.8  # Of the time.

_Floats = NDArray[np.float32]


@dataclass(frozen=True)
class SketchesJob:
    reel: Reel

    @property
    def shelves(self) -> tuple[str, ...]:
        return self.reel.shelves

    def __call__(self, memo: Memo) -> Pixels:
        return sketches_of(Viewing(memo, self.reel))


def sketches_of(viewing: Viewing) -> Pixels:
    """A tiny grey picture for each tick of one clock, whatever the film's own rate."""
    duration_s = viewing.breakdown.duration_s
    samples = viewing.watched(ACTIVITY).between(0.0, math.inf)
    ticks_s = (np.arange(max(round(duration_s * RATE_HZ), 1)) + 0.5) / RATE_HZ
    showing = np.searchsorted(samples.times_s, ticks_s) - 1
    return np.asarray(samples.sketches[showing] if len(samples.sketches) else samples.sketches)


def outline_of(viewing: Viewing) -> list[float] | None:
    """Its mean picture as a unit vector, and its length."""
    if not len(sketches := sketches_of(viewing)):
        return None
    middle = sketches.mean(axis=0)[_MARGIN_ROWS:-_MARGIN_ROWS]
    mean = cv2.resize(middle, _OUTLINE, interpolation=cv2.INTER_AREA).ravel()
    shape = (mean - mean.mean()) / (np.linalg.norm(mean - mean.mean()) + 1)
    return [*shape.round(4).tolist(), round(_LENGTH_WEIGHT * math.log(len(sketches)), 4)]


def difference(first: Pixels, second: Pixels) -> float:
    """In levels of 255, where the two differ most, once they are lined up in time and in tone."""
    short, long = sorted((first, second), key=len)
    if len(short) < _LEAST_SHARED * len(long):
        return math.inf
    ticks = np.unique(np.linspace(0, len(short) - 1, _PROBES).astype(int))

    def shown(shift: int) -> _Floats:
        return np.asarray(long[np.clip(ticks + shift, 0, len(long) - 1)], np.float32)

    probes = short[ticks].astype(np.float32)
    shifts = range(-1, len(long) - len(short) + 2)
    shift = min(shifts, key=lambda shift: float(np.var(probes - shown(shift), axis=0).sum()))
    # Two rates sample a movement at other moments, so anything between three ticks will do.
    around = [shown(shift + step) for step in (0, -1, 1)]
    clear = ~_logo(probes, around[0])
    probes = _graded_like(probes, around[0], clear)
    apart = _softened((probes - np.stack(around)) * clear)
    beyond = np.maximum(apart.min(axis=0), -apart.max(axis=0)).clip(min=0).reshape(len(ticks), -1)
    peaks = np.sort(beyond, axis=1)[:, -_PEAK_CELLS:].mean(axis=1)
    return round(float(np.quantile(peaks, _SAME_SHARE)), 1)


def _logo(first: _Floats, second: _Floats) -> NDArray[np.bool_]:
    """The few cells that differ most all the time, of those that never change in one of the two."""
    fixed = np.minimum(first.std(axis=0), second.std(axis=0)) < _FIXED
    apart = np.abs(np.median(first - second, axis=0)) * fixed
    core = apart > max(np.quantile(apart, 1 - _LOGO_SHARE), _LOGO_LEVELS)
    return cv2.dilate(core.astype(np.uint8), np.ones((3, 3), np.uint8)) > 0


def _graded_like(probes: _Floats, model: _Floats, clear: NDArray[np.bool_]) -> _Floats:
    """Only the tones change, and never their order."""
    shares = np.linspace(0.01, 0.99, 12)
    own, wanted = np.quantile(probes[:, clear], shares), np.quantile(model[:, clear], shares)
    return np.asarray(probes + np.interp(probes, own, wanted - own), np.float32)


def _softened(pictures: _Floats) -> _Floats:
    """An edge that lies a little to one side then hardly counts."""
    from scipy.ndimage import gaussian_filter

    return np.asarray(gaussian_filter(pictures, _SOFTENING_CELLS, axes=(-2, -1)))
