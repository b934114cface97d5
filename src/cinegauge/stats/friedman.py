"""Friedman's test. A row is a block, a column is a model, and NaN is not in that block."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import chdtrc

from cinegauge.stats.bootstrap import NOISE, Floats


@dataclass(frozen=True)
class Friedman:
    statistic: float
    df: int
    p: float
    blocks: int


def midranks(values: Floats) -> Floats:
    """Within each row, 1 for the lowest. A value that has no rival gets none."""
    rows = values.round(9)  # Means that differ only by the order of their sums are ties.
    below, level = (
        compare(rows[:, None, :], rows[:, :, None]).sum(axis=2) for compare in (np.less, np.equal)
    )
    held = ~np.isnan(rows)
    return np.where(held & (held.sum(axis=1, keepdims=True) > 1), below + (level + 1) / 2, np.nan)


def friedman(values: Floats) -> Friedman | None:
    """Corrected for ties. With incomplete blocks it is Durbin's. None if nothing differs.

    The rank sums are held against their covariance when each block is shuffled.
    """
    ranks = midranks(values)
    held = ~np.isnan(ranks[~np.isnan(ranks).all(axis=1)])
    sizes = held.sum(axis=1)
    centred = np.nan_to_num(ranks[~np.isnan(ranks).all(axis=1)] - (sizes[:, None] + 1) / 2)
    spread = held.T * (centred**2).sum(axis=1) / (sizes - 1)
    scales, axes = np.linalg.eigh(np.diag(spread.sum(axis=1)) - (spread / sizes) @ held)
    if not (free := scales > NOISE * max(scales.max(), 1)).any():
        return None
    statistic = float(((centred.sum(axis=0) @ axes[:, free]) ** 2 / scales[free]).sum())
    df = int(free.sum())
    return Friedman(statistic, df, float(chdtrc(df, statistic)), len(sizes))


def concordance(panels: Sequence[Floats]) -> tuple[float, float] | None:
    """Kendall's W, pooled over panels that each ranked one story, and what chance would give."""
    found = most = chance = 0.0
    for panel in panels:
        if (test := friedman(panel)) and test.blocks > 1:
            found += test.statistic
            most += (~np.isnan(midranks(panel))).sum() - test.blocks
            chance += test.df
    return (float(found / most), float(chance / most)) if most else None


def holm(chances: Floats) -> Floats:
    """Each p, corrected for the others. NaN is no test."""
    order = np.argsort(chances)[: (~np.isnan(chances)).sum()]
    corrected = np.full(len(chances), np.nan)
    corrected[order] = np.maximum.accumulate(chances[order] * np.arange(len(order), 0, -1))
    return corrected.clip(max=1)
