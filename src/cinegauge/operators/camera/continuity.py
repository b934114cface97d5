"""Choose a reading of each stretch so that the same corners stay the set throughout a shot.

An actor may outvote the set for a moment, but seldom for the whole shot (Viterbi's algorithm).
"""

from collections.abc import Iterable, Sequence

import numpy as np

from cinegauge.operators.camera.motion import Motion, readings
from cinegauge.operators.camera.stretches import Array, Stretch

_RECASTING_S = 1.2  # To change every corner of the set costs as much as a poor claim for so long.


def motions(stretches: Iterable[Stretch]) -> list[Motion]:
    """In order of time, for the stretches that have a reading."""
    chain: list[tuple[list[Motion], list[int]]] = []
    scores, last = np.zeros(1), None
    for stretch in stretches:
        if not (found := readings(stretch)):
            continue
        kept = (
            np.zeros((1, len(found))) if last is None else _kept(last, chain[-1][0], stretch, found)
        )
        totals = scores[:, np.newaxis] + _RECASTING_S * kept
        claims = np.array([motion.claim for motion in found]) + 1e-3
        scores = totals.max(axis=0) + np.ptp(stretch.times_s) * np.log(claims / claims.max())
        chain.append((found, totals.argmax(axis=0).tolist()))
        last = stretch
    chosen, index = [], int(scores.argmax())
    for found, origins in reversed(chain):
        chosen.append(found[index])
        index = origins[index]
    return chosen[::-1]


def _kept(
    last: Stretch, before: Sequence[Motion], stretch: Stretch, after: Sequence[Motion]
) -> Array:
    """For each two readings, the share of the smaller set that the other has too."""
    # A corner is known by where it stands in the sample that the two stretches share.
    ends, starts = last.paths[-1] @ (1, 1j), stretch.paths[0] @ (1, 1j)
    _, old, new = np.intersect1d(ends, starts, return_indices=True)
    was = np.array([motion.corners[old] for motion in before], float)
    now = np.array([motion.corners[new] for motion in after], float)
    return np.asarray(was @ now.T / (np.minimum.outer(was.sum(axis=1), now.sum(axis=1)) + 3))
