"""Where one event may end and the next begin: change points in motion and in embeddings."""

import math
from collections.abc import Sequence

import numpy as np

from cinegauge.curation.cues import Cues, look_cues, motion_cues
from cinegauge.curation.records import Proposal
from cinegauge.operators.activity import ACTIVITY, Samples
from cinegauge.operators.embeddings import looks
from cinegauge.operators.keyframes import Keyframe
from cinegauge.operators.picture import WHOLE
from cinegauge.operators.viewing import Viewing
from cinegauge.stats.change_points import Series, partition

VERSION = 3
SHORTEST_S = 1.5
"""What to pass as `shortest_s`. With less, the start or the end of an action splits off."""

_PRICE_S = 0.4  # A boundary must explain as much as a clear change that lasts this long.
_RESTLESS_PRICE = (
    3.0  # And this many times what any moment of the take would: a dance is all change.
)
_GLANCE_S = 1.0


def change_points(
    viewing: Viewing, start_s: float, end_s: float, frames: Sequence[Keyframe], shortest_s: float
) -> list[Proposal]:
    """In order, and counted from `start_s`. `frames` are in order, at the file's own times.

    No event is shorter than `shortest_s`. A strength is 1 at the least that makes a boundary.
    """
    samples = viewing.watched(ACTIVITY).between(start_s, end_s)
    if end_s - start_s < 2 * shortest_s or len(samples.steps) < 2:
        return []
    vectors = looks(viewing.memo, [(frame.picture, WHOLE) for frame in frames])
    cues = motion_cues(samples), look_cues(samples, [frame.time_s for frame in frames], vectors)
    return proposals(samples, cues, start_s, end_s, shortest_s)


def proposals(
    samples: Samples, cues: Sequence[Cues], start_s: float, end_s: float, shortest_s: float
) -> list[Proposal]:
    series = Series(*(np.hstack(columns) for columns in zip(*cues, strict=True)))
    step_s = float(np.diff(samples.times_s).mean())
    glance = math.ceil(_GLANCE_S / step_s)
    price = _PRICE_S / step_s + _RESTLESS_PRICE * series.usual_gain(glance)
    # Rounded as they are stored, so that no event comes out a millisecond too short.
    times_s = np.append(samples.times_s[:-1], end_s) - start_s
    times_s[0] = 0
    cuts = partition(series, price, times_s.round(3), shortest_s)
    return [
        Proposal(time_s=round(times_s[cut], 3), strength=round(gain / price, 2))
        for cut, gain in zip(cuts, series.gains(cuts), strict=True)
    ]
