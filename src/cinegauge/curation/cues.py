"""The series in which a new event shows, with a row for each step of a take.

They are scaled so that a clear change, such as from rest to a walk, is about 1.
"""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

import numpy as np
import scipy
from numpy.typing import NDArray

from cinegauge.operators.activity import Samples
from cinegauge.operators.embeddings import Vectors
from cinegauge.stats.bootstrap import Flags, Floats

_FIDGET, _STRIDE = 1e-4, 1e-2  # Shares of the picture, times sides a second.
_SPECK = 0.002  # Of the picture.
_CAMERA_SPECK = 0.05  # Of the picture, which a camera at a side a second leaves ill fitted.
_SLOW = 0.01  # Sides a second.
_TURN_STEPS = 5  # A swing slows down for less than this where it turns.
_CLEAR_HEADING = 0.15
_STROKE_S = 1.3
_FEWEST_STROKES = 4
_GROWTH_WEIGHT = 2.0  # Coming nearer moves a figure's edges, and hardly its middle.
_LOOK_WEIGHT = 0.5
_LOOK_AXES = 16
_LEAST_LOOK_STEP = 0.25  # What DINOv2 makes of one action, half a second on.
_BRISK_CAMERA = 0.2  # Sides a second, at which a change of look counts a half.


class Cues(NamedTuple):
    levels: Floats
    """Columns that hold steady within an event."""
    trends: Floats
    """Columns that may also change steadily within one."""


def motion_cues(samples: Samples) -> Cues:
    """How much the subjects move against the background, which way, and where they are."""
    area = samples["area"]
    speck = _SPECK + _CAMERA_SPECK * _camera_speed(samples)
    belief = area**2 / (area**2 + speck**2)
    effort = np.log1p(belief * area * samples["pace"] / _FIDGET) / np.log1p(_STRIDE / _FIDGET)
    effort = scipy.ndimage.grey_closing(
        scipy.ndimage.median_filter(effort, 3, mode="nearest"), _TURN_STEPS, mode="nearest"
    )
    headings = [
        weight * _without_swings(belief * samples[way] / (samples["pace"] + _SLOW), samples)
        for way, weight in (("across", 1.0), ("down", 1.0), ("growth", _GROWTH_WEIGHT))
    ]
    return Cues(np.column_stack([effort, *headings]), _places(samples, belief))


def look_cues(samples: Samples, times_s: Sequence[float], vectors: Vectors) -> Cues:
    """What the frames at `times_s` show. A change counts for less while the camera travels."""
    moves = np.diff(vectors, axis=0)
    if not len(moves):
        return Cues(*np.empty((2, len(samples.steps), 0)))
    usual = max(float(np.median(np.linalg.norm(moves, axis=1))), _LEAST_LOOK_STEP)
    middles_s = (samples.times_s[:-1] + samples.times_s[1:]) / 2
    travel = np.interp(
        times_s, middles_s, scipy.ndimage.uniform_filter1d(_camera_speed(samples), _TURN_STEPS)
    )
    moves = moves / (1 + (travel[:-1] + travel[1:])[:, None] / 2 / _BRISK_CAMERA)
    path = np.cumsum(np.pad(moves, ((1, 0), (0, 0))), axis=0)
    left, sizes, _ = np.linalg.svd(path - path.mean(axis=0), full_matrices=False)
    axes = (left * sizes)[:, :_LOOK_AXES].T * _LOOK_WEIGHT / usual
    trends = np.column_stack([np.interp(middles_s, times_s, axis) for axis in axes])
    return Cues(trends[:, :0], trends)


def _camera_speed(samples: Samples) -> Floats:
    ways = [samples[f"camera_{way}"] for way in ("x", "y", "zoom", "roll")]
    return np.asarray(np.linalg.norm(ways, axis=0))


def _without_swings(heading: Floats, samples: Samples) -> Floats:
    """Waving goes no way: a run of short strokes to and fro is levelled to 0."""
    levelled = heading.copy()
    clear = np.flatnonzero(np.abs(heading) > _CLEAR_HEADING)
    for bout in np.split(clear, np.flatnonzero(np.diff(clear) > _TURN_STEPS) + 1):
        strokes = np.split(bout, np.flatnonzero(np.diff(heading[bout] > 0)) + 1)
        for short, group in groupby(strokes, key=partial(_is_short, samples)):
            run = list(group)
            if short and len(run) >= _FEWEST_STROKES:
                levelled[run[0][0] : run[-1][-1] + 1] = 0
    return levelled


def _is_short(samples: Samples, steps: NDArray[np.intp]) -> bool:
    return bool(len(steps) and np.ptp(samples.times_s[[steps[0], steps[-1] + 1]]) <= _STROKE_S)


def _places(samples: Samples, belief: Floats) -> Floats:
    """Where the action is, or last was. It jumps when another subject takes over."""
    places = [
        scipy.ndimage.median_filter(_held(samples[way], belief > 0.8), _TURN_STEPS) for way in "xy"
    ]
    return np.column_stack(places)


def _held(values: Floats, known: Flags) -> Floats:
    """Each the last that was known, or the first."""
    latest = np.maximum.accumulate(np.where(known, np.arange(len(values)), known.argmax()))
    return np.asarray(values[latest] * known.any())
