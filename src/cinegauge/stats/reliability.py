"""Krippendorff's alpha: one less the disagreement within units over that between any two values.

A unit with one value has no pair, and is left out. The weights are those of `resampling`, with a
row for each unit.
"""

from typing import Any, Literal

import numpy as np

from cinegauge.stats.bootstrap import Floats
from cinegauge.stats.correlation import centred_ranks
from cinegauge.stats.resampling import Codes

Level = Literal["nominal", "ordinal", "interval", "ratio"]


def alpha(values: Floats, units: Codes, level: Level, weights: Floats) -> Floats:
    """NaN where all values are alike, and at the ratio level where one is negative."""
    from scipy.sparse import csr_array

    scale, codes = np.unique(values, return_inverse=True)
    if len(scale) < 2 or (level == "ratio" and scale[0] < 0):
        return np.full(weights.shape[1], np.nan)
    counts, sizes = csr_array((np.ones(len(codes)), (units, codes))), np.bincount(units)[:, None]
    weights = weights * (sizes > 1)
    overall = counts.T @ weights
    if level in ("ordinal", "interval"):
        # The ordinal distance between two values is the interval one between their midranks.
        places = centred_ranks(overall) if level == "ordinal" else scale[:, None] - values.mean()
        within = sizes * (counts @ places**2) - (counts @ places) ** 2
        squares, sums = (overall * places**2).sum(axis=0), (overall * places).sum(axis=0)
        between = overall.sum(axis=0) * squares - sums**2
    else:
        within = _distances(counts, scale, level)[:, None]
        between = _distances(csr_array(overall.T), scale, level)
    observed = (weights * within / np.maximum(sizes - 1, 1)).sum(axis=0)
    varies = (overall > 0).sum(axis=0) > 1
    return np.asarray(1 - observed * (overall.sum(axis=0) - 1) / np.where(varies, between, np.nan))


def _distances(counts: Any, scale: Floats, level: Level) -> Floats:
    """For each row of a sparse table of counts, the sum of the distances over all its pairs."""
    if level == "nominal":
        return np.asarray(counts.sum(axis=1) ** 2 - (counts * counts).sum(axis=1))
    found, columns = np.zeros(counts.shape[0]), counts.tocsc()
    # A few values at a time, since a slider gives thousands of distinct ones.
    for block in np.array_split(np.arange(len(scale)), 1 + len(scale) // 200):
        sums = np.add.outer(scale, scale[block])
        distances = (np.subtract.outer(scale, scale[block]) / np.where(sums > 0, sums, 1)) ** 2
        found += (columns[:, block] * (counts @ distances)).sum(axis=1)
    return found
