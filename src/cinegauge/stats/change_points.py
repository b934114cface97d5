"""Where a series changes: the partition with the least squared error, at a price for each cut.

This is optimal partitioning (Jackson et al. 2005). Each part is fitted with a constant in the
`levels` columns, and with a straight line in the `trends` columns.
"""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from cinegauge.stats.bootstrap import NOISE

Columns = NDArray[np.float64]
Indices = NDArray[np.intp]

_REMEMBERED = 256


class Series:
    """Gives the error of any stretch in constant time, from running sums."""

    def __init__(self, levels: Columns, trends: Columns) -> None:
        self.length = len(levels)
        both = np.hstack([levels, trends])
        self._sums = _running(both)
        self._squares = _running((both**2).sum(axis=1))
        self._moments = _running(trends * np.arange(self.length)[:, None])
        self._first_trend = levels.shape[1]

    def errors(self, starts: Indices, ends: Indices | int) -> Columns:
        count = (ends - starts).astype(np.float64)
        sums = self._sums[ends] - self._sums[starts]
        middles = (starts + ends - 1)[:, None] / 2
        tilts = self._moments[ends] - self._moments[starts] - middles * sums[:, self._first_trend :]
        spread = np.maximum(count * (count**2 - 1) / 12, 1e-9)
        fitted = (sums**2).sum(axis=1) / count + (tilts**2).sum(axis=1) / spread
        return np.asarray(self._squares[ends] - self._squares[starts] - fitted)

    def gains(self, cuts: list[int]) -> list[float]:
        """The error that each cut saves, the others staying."""
        edges = np.array([0, *cuts, self.length])
        parts = self.errors(edges[:-1], edges[1:])
        joined = self.errors(edges[:-2], edges[2:])
        return [float(whole - a - b) for whole, (a, b) in zip(joined, pairwise(parts), strict=True)]

    def usual_gain(self, reach: int) -> float:
        """What a cut saves at the median place, looking `reach` rows to either side."""
        cuts = np.arange(reach, self.length - reach + 1)
        if not len(cuts):
            return 0.0
        parts = self.errors(cuts - reach, cuts) + self.errors(cuts, cuts + reach)
        return float(np.median(self.errors(cuts - reach, cuts + reach) - parts))


def partition(series: Series, price: float, edges: Columns, shortest: float) -> list[int]:
    """The first row of each part but the first. No part is shorter than `shortest`.

    Row i lasts from `edges[i]` to `edges[i + 1]`. Only the latest and the most promising starts
    are remembered, which keeps the time linear.
    """
    totals = np.full(series.length + 1, np.inf)
    totals[0] = 0
    last_cut = np.zeros(series.length + 1, np.intp)
    reachable = np.searchsorted(edges, edges - shortest + NOISE, side="right")
    starts, offered = np.zeros(0, np.intp), 0
    for end in range(1, series.length + 1):
        limit = min(reachable[end], end)
        starts, offered = np.append(starts, np.arange(offered, limit)), limit
        if not len(starts):
            continue
        costs = totals[starts] + series.errors(starts, end)
        totals[end], last_cut[end] = costs.min() + price, starts[costs.argmin()]
        if (excess := len(starts) - _REMEMBERED) > 0:
            starts = np.delete(starts, costs[: _REMEMBERED // 2].argsort()[-excess:])
    cuts = [series.length]
    while cuts[-1]:
        cuts.append(int(last_cut[cuts[-1]]))
    return cuts[-2:0:-1]


def _running(values: Columns) -> Columns:
    return np.concatenate([np.zeros((1, *values.shape[1:])), np.cumsum(values, axis=0)])
