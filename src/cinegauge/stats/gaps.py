"""Paired differences with intervals that hold together: a bootstrap of the largest t.

A row is a script, and a column is one comparison. If no comparison has a true gap, the chance
that any of them is found to have one is 5%.
"""

import math
from dataclasses import dataclass

import numpy as np

from cinegauge.stats.bootstrap import (
    ALPHA,
    MIN_VALUES,
    NOISE,
    RESAMPLES,
    Floats,
    mean_of,
    resampled_means,
)

POWER = 0.8
_LEAST_ERROR = 1e3 * NOISE
_FEW = 40
"""Scripts, below which comparisons seem to move together more than they do."""


@dataclass(frozen=True)
class Difference:
    mean: float
    n: int
    reach: float | None = None
    """Half of the interval. None for too few scripts."""
    p: float | None = None
    """Corrected for the other comparisons."""
    more: int | None = None
    """The further scripts that would show a gap of this size, four times in five."""


def differences(values: Floats) -> list[Difference]:
    counts, means = (~np.isnan(values)).sum(axis=0), mean_of(values)
    means[abs(means) < NOISE] = 0
    found = [Difference(*each) for each in zip(means.tolist(), counts.tolist(), strict=True)]
    if len(enough := np.flatnonzero(counts >= MIN_VALUES)):
        for column, tested in zip(enough, _tested(values[:, enough], means[enough]), strict=True):
            found[column] = tested
    return found


def _tested(values: Floats, means: Floats) -> list[Difference]:
    from scipy.special import ndtr, ndtri, stdtr, stdtrit

    counts = (~np.isnan(values)).sum(axis=0)
    error = np.maximum(np.nanstd(values, axis=0, ddof=1) / np.sqrt(counts), _LEAST_ERROR)
    spread = error * np.sqrt((counts - 1) / counts)
    largest = (abs(resampled_means(values) - means) / spread).max(axis=1)
    # The resamples tell how far the comparisons move together. The truth lies between one
    # comparison's level and Bonferroni's, and Student's t then allows for few scripts.
    each = np.where(counts < _FEW, 0, ndtr(-np.quantile(largest, 1 - ALPHA)))
    critical = stdtrit(counts - 1, 1 - np.clip(each, ALPHA / 2 / len(means), ALPHA / 2))
    alone = 2 * stdtr(counts - 1, -abs(means) / error)
    beyond = (1 + (largest[:, None] >= -ndtri(alone / 2)).sum(axis=0)) / (1 + RESAMPLES)
    p = np.clip(np.where(counts < _FEW, 1, beyond), alone, alone * len(means))
    reach = critical * error * (error > _LEAST_ERROR)
    columns = (means, counts, reach, p, (critical + ndtri(POWER)) * error)
    return [
        Difference(mean, n, half, chance, _more(mean, n, half, sure))
        for mean, n, half, chance, sure in zip(*(c.tolist() for c in columns), strict=True)
    ]


def _more(mean: float, n: int, reach: float, sure: float) -> int | None:
    """`sure` is the gap that these scripts would show four times in five."""
    if mean == 0 or abs(mean) > reach:
        return None
    return math.ceil(n * (sure / mean) ** 2) - n
