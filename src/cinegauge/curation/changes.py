"""Where one event may end and the next begin: change points in motion and in embeddings."""

import math
from collections.abc import Sequence

import numpy as np

from cinegauge.curation.records import Proposal
from cinegauge.operators.activity import ACTIVITY
from cinegauge.operators.embeddings import looks
from cinegauge.operators.flow import RATE_HZ
from cinegauge.operators.keyframes import Keyframe
from cinegauge.operators.picture import WHOLE
from cinegauge.operators.viewing import Viewing
from cinegauge.stats.change_points import Series, partition

VERSION = 1
_PRICE = 8.0


def change_points(
    viewing: Viewing, start_s: float, end_s: float, frames: Sequence[Keyframe], shortest_s: float
) -> list[Proposal]:
    """In order, and counted from `start_s`. No event is shorter than `shortest_s`."""
    samples = viewing.watched(ACTIVITY).between(start_s, end_s)
    if len(samples.steps) < 2 or not frames:
        return []
    vectors = looks(viewing.memo, [(frame.picture, WHOLE) for frame in frames])
    nearest = np.searchsorted([frame.time_s for frame in frames[:-1]], samples.times_s[:-1])
    busy = samples["area"] / (samples["area"] + 0.003)
    heading = [busy * samples[way] / (samples["pace"] + 0.02) for way in ("across", "down")]
    series = Series(np.column_stack([busy, *heading]), vectors[nearest])
    cuts = partition(series, _PRICE, max(2, math.ceil(shortest_s * RATE_HZ)))
    return [
        Proposal(time_s=round(samples.times_s[cut] - start_s, 3), strength=round(gain / _PRICE, 2))
        for cut, gain in zip(cuts, series.gains(cuts), strict=True)
    ]
