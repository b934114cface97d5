"""Seeded bootstrap intervals. A row is a script, a column is a model, and NaN is no score.

Every column meets the same draws of scripts, so the models stay paired. SciPy is slow to import,
and comes only when there are scripts enough for an interval.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

# With fewer values a resample has too little to vary, and the interval is far too narrow.
MIN_VALUES = 10
ALPHA = 0.05
RESAMPLES = 2000
NOISE = 1e-9
"""Rounding error: means closer than this are equal."""


def mean_of(values: Floats, axis: int = 0) -> Floats:
    """Of the values that there are. NaN where there is none."""
    held = ~np.isnan(values)
    with np.errstate(invalid="ignore"):
        return np.asarray(values.sum(axis, where=held) / held.sum(axis))


def resampled_means(values: Floats, seed: int = 0) -> Floats:
    """A row for each resample. A column that a resample misses keeps its own mean."""
    values = values[~np.isnan(values).all(axis=1)]
    times = times_drawn(len(values), RESAMPLES, seed)
    counts = times @ (~np.isnan(values)).astype(float)
    sums = times @ np.nan_to_num(values)
    return np.where(counts > 0, sums / np.maximum(counts, 1), mean_of(values))


def mean_intervals(values: Floats, top: float | None = None, seed: int = 0) -> Floats:
    """Each column's 95% interval, as a row of lows and a row of highs. NaN for too few values.

    It is the BCa interval, which allows for skew, at a level widened as Student's t is.
    `top` is the highest score, on a scale that starts at 0.
    """
    counts = (~np.isnan(values)).sum(axis=0)
    bounds = np.full((2, len(counts)), np.nan)
    if (enough := counts >= MIN_VALUES).any():
        bounds[:, enough] = _bca(values[:, enough], seed)
    if top is not None:
        # Scores that all sit at one end leave nothing to resample: take Clopper-Pearson's bound.
        reach, means = top * (1 - (ALPHA / 2) ** (1 / np.maximum(counts, 1))), mean_of(values)
        bounds[0] -= np.where(means > top - NOISE, reach, 0)
        bounds[1] += np.where(means < NOISE, reach, 0)
    return bounds


def difference_intervals(first: Floats, second: Floats) -> Floats:
    """The same for first's mean less second's, where the two hold different scripts."""
    counts = np.array([(~np.isnan(group)).sum(axis=0) for group in (first, second)])
    bounds = np.full((2, first.shape[1]), np.nan)
    if (enough := counts.min(axis=0) >= MIN_VALUES).any():
        from scipy.special import ndtr

        means = resampled_means(first[:, enough]) - resampled_means(second[:, enough], seed=1)
        bounds[:, enough] = _quantiles(means, ndtr(_widened(counts.min(axis=0)[enough])))
    return bounds


def _bca(values: Floats, seed: int) -> Floats:
    from scipy.special import ndtr, ndtri

    means, centre = resampled_means(values, seed), mean_of(values)
    bias = ndtri(((means < centre - NOISE).mean(0) + (means <= centre + NOISE).mean(0)) / 2)
    away = np.nan_to_num(values - centre)
    skew = (away**3).sum(0) / (6 * np.maximum((away**2).sum(0), NOISE**2) ** 1.5)
    reach = bias + _widened((~np.isnan(values)).sum(axis=0))
    low, high = _quantiles(means, ndtr(bias + reach / (1 - skew * reach)))
    return np.array([np.minimum(low, centre), np.maximum(high, centre)])


def _widened(counts: NDArray[np.int_]) -> Floats:
    """A bootstrap's spread is too small by sqrt((n - 1) / n), and its tails are normal, not t."""
    from scipy.special import stdtrit

    reach = np.sqrt(counts / (counts - 1)) * stdtrit(counts - 1, 1 - ALPHA / 2)
    return np.array([-reach, reach])


def _quantiles(means: Floats, shares: Floats) -> Floats:
    """Mid-quantiles. Means of grades move in steps, and whole steps would make too wide a range."""
    bounds = np.empty_like(shares)
    for column, own in enumerate(means.round(10).T):
        steps, counts = np.unique(own, return_counts=True)
        middles = (counts.cumsum() - counts / 2) / RESAMPLES
        bounds[:, column] = np.interp(shares[:, column], middles, steps)
    return bounds


@lru_cache(maxsize=4)
def times_drawn(count: int, resamples: int, seed: int) -> Floats:
    """How often each resample draws each script."""
    drawn = np.random.default_rng(seed).integers(count, size=(resamples, count))
    drawn += count * np.arange(resamples)[:, None]
    times = np.bincount(drawn.ravel(), minlength=drawn.size)
    return times.reshape(drawn.shape).astype(float)
