"""Whether a take gets anywhere: whether some moment shows what another part of it never does.

Each spot of the picture takes a range of greys in any stretch of a take. Under swaying, rippling,
jitter or a short loop, every stretch has the same range. An action leaves it, however briefly.
"""

import numpy as np
import scipy
from numpy.typing import NDArray

from cinegauge.operators.activity import Samples

Cells = NDArray[np.float32]
"""A row for each sample, and a column for each spot."""

_STRETCH_SHARE = 0.5  # The middle half of going there and back still lacks the starting place.
_LONGEST_STRETCH_S = 6.0  # In much more, a dancer has been everywhere.
_SLACK = 0.5  # Of a range. What wavers at random overshoots it now and then.
_SPOTS = 3  # Half a hundredth of the picture.
_STEADY_STEPS = 16
_LEAST_TRAVEL = 0.1  # Sides a second.
_ALIKE = 0.1  # Of the usual squared difference between two moments.


def novelty(samples: Samples) -> NDArray[np.float64]:
    """For each sample, by how many levels of 255 its newest spots leave some stretch's range."""
    cells = _evenly_lit(samples.sketches.reshape(len(samples.sketches), -1).astype(np.float32))
    step_s = float(np.diff(samples.times_s).mean())
    stretch = round(min(_STRETCH_SHARE * len(cells), _LONGEST_STRETCH_S / step_s))
    stretch = max(stretch, _lap(cells) + 1)
    spots = np.partition(_beyond(cells, stretch), -_SPOTS, axis=1)[:, -_SPOTS:]
    newest = np.maximum(spots.mean(axis=1), _beyond(_travel(samples), stretch).max(axis=1))
    # One odd frame is no action.
    return np.asarray(
        scipy.ndimage.median_filter(np.maximum(newest, 0), 3, mode="mirror"), np.float64
    )


def _evenly_lit(cells: Cells) -> Cells:
    usual = np.median(cells, axis=0)
    gains = np.median((cells + 1) / (usual + 1), axis=1, keepdims=True)
    return np.asarray(cells / np.clip(gains, 0.5, 2))


def _travel(samples: Samples) -> Cells:
    """Where the camera has got to, a side counting as 255 levels.

    Tracking past a hedge shows every grey at every spot, and still gets somewhere.
    """
    speeds = np.column_stack([samples[f"camera_{way}"] for way in ("x", "y", "zoom")])
    steady = scipy.ndimage.uniform_filter1d(speeds, _STEADY_STEPS, axis=0, mode="constant")
    # Errors of measurement would add up to a journey.
    moves = np.where(np.abs(steady) > _LEAST_TRAVEL, steady, 0) * np.diff(samples.times_s)[:, None]
    return np.asarray(255 * np.cumsum(np.pad(moves, ((1, 0), (0, 0))), axis=0), np.float32)


def _beyond(cells: Cells, stretch: int) -> Cells:
    whole = slice(stretch // 2, len(cells) - (stretch - 1) // 2)
    low = scipy.ndimage.minimum_filter1d(cells, stretch, axis=0)[whole]
    high = scipy.ndimage.maximum_filter1d(cells, stretch, axis=0)[whole]
    slack = _SLACK * (high - low)
    ceiling, floor = (high + slack).min(axis=0), (low - slack).max(axis=0)
    return np.asarray(np.maximum(cells - ceiling, floor - cells))


def _lap(cells: Cells) -> int:
    """The fewest samples after which the whole take repeats, or 0. This is YIN's test for pitch."""
    count, centred = len(cells), cells - cells.mean(axis=0)
    lags = np.arange(1, count // 2 + 2)
    products = scipy.fft.irfft(
        (np.abs(scipy.fft.rfft(centred, 2 * count, axis=0)) ** 2).sum(axis=1)
    )[lags]
    energy = np.concatenate([[0], np.cumsum((centred**2).sum(axis=1), dtype=np.float64)])
    apart = (energy[count - lags] + energy[-1] - energy[lags] - 2 * products) / (count - lags)
    alike = apart < _ALIKE * np.cumsum(apart) / lags
    return int(lags[alike.argmax()]) if alike.any() else 0
