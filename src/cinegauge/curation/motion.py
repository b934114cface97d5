"""The measures of the `motion` stage: whether a take moves, legibly, and gets anywhere.

The thresholds lie between rendered takes that have each fault and those that do not.
"""

import numpy as np
import scipy

from cinegauge.curation.progress import novelty
from cinegauge.curation.records import Reading
from cinegauge.operators.activity import ACTIVITY, Samples
from cinegauge.operators.viewing import Viewing
from cinegauge.stats.bootstrap import Floats

VERSION = 3
MIN_SPEED = 0.02
"""Sides a second: the picture's shorter side in 50 s."""
MAX_CHAOS = 1.0
MIN_PROGRESS = 12.0
"""Levels of 255."""

_SUSTAINED = 5  # Steps. A codec redraws a held picture in one, and a blink takes two.
_FEWEST_FOR_PROGRESS = 12
_VIOLENT_SHAKE = 0.35  # Sides a second by which the camera's speed changes from step to step.
_SHEER_MISFIT = 0.4


def motion_of(viewing: Viewing, start_s: float, end_s: float) -> dict[str, Reading]:
    """`speed`, `chaos` and `progress`, less any that the take is too short for."""
    key = ("motion", VERSION, ACTIVITY.version, viewing.reel.digest, start_s, end_s)
    return viewing.memo.recall(
        key, dict[str, Reading], lambda: readings(viewing.watched(ACTIVITY).between(start_s, end_s))
    )


def readings(samples: Samples) -> dict[str, Reading]:
    if len(samples.steps) < _SUSTAINED:
        return {}
    found = {"speed": _peak(samples, _sustained(samples["speed"])), "chaos": _chaos(samples)}
    if len(samples.steps) >= _FEWEST_FOR_PROGRESS:
        found["progress"] = _peak(samples, novelty(samples))
    return found


def _chaos(samples: Samples) -> Reading:
    """The median step's, since one whip pan or one flash spoils no take."""
    jolts = np.abs(np.diff(samples["camera_x"] + 1j * samples["camera_y"]))
    causes = {
        "change that flow does not explain": samples["misfit"] / _SHEER_MISFIT,
        "camera shake": jolts / _VIOLENT_SHAKE,
    }
    note, values = max(causes.items(), key=lambda cause: np.median(cause[1]))
    worst = _peak(samples, _sustained(values))
    return Reading(value=round(float(np.median(values)), 4), at_s=worst.at_s, note=note)


def _sustained(values: Floats) -> Floats:
    return np.asarray(scipy.ndimage.median_filter(values, _SUSTAINED, mode="mirror"))


def _peak(samples: Samples, values: Floats) -> Reading:
    best = int(values.argmax())
    return Reading(value=round(values[best], 4), at_s=round(samples.times_s[best], 3))
