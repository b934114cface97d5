"""The measures of the `motion` stage: whether a take moves, legibly, and gets anywhere."""

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import maximum_filter1d, median_filter, minimum_filter1d

from cinegauge.curation.records import Reading
from cinegauge.operators.activity import ACTIVITY, Samples
from cinegauge.operators.flow import RATE_HZ
from cinegauge.operators.viewing import Viewing

VERSION = 1
MIN_SPEED = 0.02
MAX_CHAOS = 1.0
MIN_PROGRESS = 4.0


def motion_of(viewing: Viewing, start_s: float, end_s: float) -> dict[str, Reading]:
    """`speed`, `chaos` and `progress`, less any that the take is too short for."""
    key = ("motion", VERSION, ACTIVITY.version, viewing.reel.digest, start_s, end_s)
    return viewing.memo.recall(
        key, dict[str, Reading], lambda: readings(viewing.watched(ACTIVITY).between(start_s, end_s))
    )


def readings(samples: Samples) -> dict[str, Reading]:
    if len(samples.steps) < 5:
        return {}
    return {"speed": _speed(samples), "chaos": _chaos(samples), "progress": _progress(samples)}


def _speed(samples: Samples) -> Reading:
    return _peak(samples, median_filter(samples["speed"], 5, mode="mirror"))


def _chaos(samples: Samples) -> Reading:
    jolts = np.abs(np.diff(samples["camera_x"] + 1j * samples["camera_y"]))
    return Reading(value=round(max(np.median(jolts) / 0.3, np.median(samples["misfit"]) / 0.3), 4))


def _progress(samples: Samples) -> Reading:
    cells = samples.sketches.reshape(len(samples.sketches), -1).astype(np.float64)
    span = min(len(cells) // 3, 6 * RATE_HZ)
    low, high = minimum_filter1d(cells, span, axis=0), maximum_filter1d(cells, span, axis=0)
    beyond = np.maximum(cells - high.min(axis=0), low.max(axis=0) - cells)
    return _peak(samples, np.sort(beyond, axis=1)[:, -3:].mean(axis=1))


def _peak(samples: Samples, values: NDArray[np.float64]) -> Reading:
    best = int(values.argmax())
    return Reading(value=round(values[best], 4), at_s=round(samples.times_s[best], 3))
