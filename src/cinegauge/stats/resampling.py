"""A seeded bootstrap of any statistic, which draws whole groups of cases.

A resample is a column of weights, each the number of times that its case was drawn. A statistic
takes many columns at once, so a thousand resamples cost a few array operations.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cinegauge.stats.bootstrap import MIN_VALUES, Floats, times_drawn

Codes = NDArray[np.intp]
Statistics = Callable[[Floats], Mapping[str, Floats]]
"""From weights, of shape (cases, resamples), to each figure in each resample. NaN is undefined."""

RESAMPLES = 1000
_WEIGHTS_AT_ONCE = 500_000
# If more resamples than this have no figure, the rest are not a fair picture of its spread.
_MOST_UNDEFINED = 0.1


@dataclass(frozen=True)
class Estimate:
    value: float | None
    interval: tuple[float, float] | None = None
    """The 95% percentile interval."""


def estimates(
    statistics: Statistics, groups: ArrayLike, seed: int = 0, fewest: int = MIN_VALUES
) -> dict[str, Estimate]:
    """`groups` has a label for each case. Fewer groups than `fewest` give no interval."""
    codes = codes_of(groups)
    if not len(codes):
        return {}
    count = int(codes.max()) + 1
    with np.errstate(divide="ignore", invalid="ignore"):
        whole = statistics(np.ones((len(codes), 1)))
        blocks = _blocks(count, len(codes), seed) if count >= fewest else []
        resampled = [statistics(block[codes]) for block in blocks]
    return {
        name: _estimate(value[0], [r[name] for r in resampled]) for name, value in whole.items()
    }


def codes_of(values: ArrayLike) -> Codes:
    """Each value's place among the distinct ones, from 0."""
    return np.unique(values, return_inverse=True)[1]


def totals(codes: Codes, weights: Floats) -> Floats:
    """For each code, the sum of its cases' weights."""
    from scipy.sparse import csr_array

    return np.asarray(csr_array((np.ones(len(codes)), (codes, np.arange(len(codes))))) @ weights)


def mean(values: Floats, weights: Floats) -> Floats:
    return np.asarray(values @ weights / weights.sum(axis=0))


def settled(means: Floats) -> Floats:
    """Means that differ only by the order of their sums become the ties that they are."""
    size = np.abs(means[np.isfinite(means)]).max(initial=0.0)
    return np.round(means, 11 - int(np.floor(np.log10(size)))) if size else means


def _blocks(groups: int, cases: int, seed: int) -> list[Floats]:
    step = max(1, _WEIGHTS_AT_ONCE // cases)
    drawn = times_drawn(groups, RESAMPLES, seed).T
    return [drawn[:, start : start + step] for start in range(0, RESAMPLES, step)]


def _estimate(value: float, blocks: list[Floats]) -> Estimate:
    if not np.isfinite(value):
        return Estimate(None)
    resampled = np.concatenate([np.empty(0), *blocks])
    defined = resampled[np.isfinite(resampled)]
    if len(defined) < (1 - _MOST_UNDEFINED) * RESAMPLES:
        return Estimate(float(value))
    low, high = np.percentile(defined, [2.5, 97.5])
    return Estimate(float(value), (float(low), float(high)))
