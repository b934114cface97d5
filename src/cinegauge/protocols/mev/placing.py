"""From each event's probability in each window to whether, and where, it takes place.

A small judge likes some wordings and some pictures, whatever they show. So an event is placed by
how its odds rise above its own mean, and no order among the events is assumed.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Row = NDArray[np.float64]
_SUREST = 1e-6
_SHARPNESS = 4.0  # A rise of half a logit makes a window about seven times as likely a place.
_LEAST_LEAD = 1e-3


@dataclass(frozen=True)
class Placing:
    chance: float
    """That the event takes place at all."""
    where: Row
    """The probability of each window being its place."""
    shares: Row
    """Its share of each window, against the other events."""
    leads: NDArray[np.bool_]
    """The windows that show it more than any other."""

    @property
    def happens(self) -> bool:
        return self.chance > 0.5

    @property
    def peak(self) -> int:
        return int(self.where.argmax())

    @property
    def run(self) -> range:
        """The windows in a row, around its peak, that it leads."""
        first = last = self.peak
        while first > 0 and self.leads[first - 1]:
            first -= 1
        while last + 1 < len(self.leads) and self.leads[last + 1]:
            last += 1
        return range(first, last + 1)

    def before(self, other: "Placing") -> float:
        """The probability that its place comes earlier. The same window is not earlier."""
        return float(np.triu(np.outer(self.where, other.where), k=1).sum())


def place(table: NDArray[np.float64]) -> list[Placing]:
    """`table` has a row for each event and a column for each window."""
    kept = np.clip(table, _SUREST, 1 - _SUREST)
    odds = np.log(kept / (1 - kept))
    rises = odds - odds.mean(axis=1, keepdims=True)
    chances = 1 / (1 + np.exp(-odds.max(axis=1)))
    weights = np.exp(_SHARPNESS * rises)
    where = weights / weights.sum(axis=1, keepdims=True)
    placings = []
    for event, chance in enumerate(chances):
        # An event that never happens takes no window from one that does.
        rivals = [other for other in np.flatnonzero(chances > 0.5) if other != event]
        shares = weights[event] / (weights[event] + weights[rivals].sum(axis=0))
        lead = rises[event] - rises[rivals].max(axis=0) if rivals else odds[event]
        # Else a window that shows nothing would go to whichever event is missed the least.
        leads = (lead > _LEAST_LEAD) & ((odds[event] > 0) | (rises[event] > 0))
        placings.append(Placing(float(chance), where[event], shares, leads))
    return placings
