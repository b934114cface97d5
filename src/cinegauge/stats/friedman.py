"""Friedman's test. A row is a block, a column is a model, and NaN is not in that block."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import scipy

from cinegauge.stats.bootstrap import NOISE, Floats


@dataclass(frozen=True)
class Friedman:
    statistic: float
    df: int
    p: float
    blocks: int
    most: int
    """The statistic, had all the blocks agreed."""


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
    ranks = ranks[~np.isnan(ranks).all(axis=1)]
    held = ~np.isnan(ranks)
    sizes = held.sum(axis=1)
    centred = np.nan_to_num(ranks - (sizes[:, None] + 1) / 2)
    spread = held.T * (centred**2).sum(axis=1) / (sizes - 1)
    scales, axes = np.linalg.eigh(np.diag(spread.sum(axis=1)) - (spread / sizes) @ held)
    if not (free := scales > NOISE * max(scales.max(), 1)).any():
        return None
    statistic = float(((centred.sum(axis=0) @ axes[:, free]) ** 2 / scales[free]).sum())
    df = int(free.sum())
    return Friedman(
        statistic,
        df,
        float(scipy.special.chdtrc(df, statistic)),
        len(sizes),
        int((sizes - 1).sum()),
    )


def jointly(tests: Sequence[Friedman | None]) -> float | None:
    """One p from tests of the same answers, blocked in different ways. None if one had no figure.

    The larger p alone is too small where both ways add scatter. So each becomes Iman and
    Davenport's F, and the two are joined as in Clark's min F'.
    """
    found = [test for test in tests if test]
    if not found or len(found) < len(tests):
        return None
    df, most, statistic = np.array([(test.df, test.most, test.statistic) for test in found]).T
    weakest = max(test.p for test in found)
    if len(found) == 1 or (most <= df).any() or statistic.min() < NOISE:
        return weakest
    inverses = np.maximum(most - statistic, NOISE) / (most - df) * df / statistic
    freedom = inverses.sum() ** 2 / (inverses**2 / (most - df)).sum()
    return max(weakest, float(scipy.special.fdtrc(df.min(), freedom, 1 / inverses.sum())))


def concordance(panels: Sequence[Floats]) -> tuple[float, float] | None:
    """Kendall's W, pooled over panels that each ranked one story, and what chance would give."""
    found = most = chance = 0.0
    for panel in panels:
        if (test := friedman(panel)) and test.blocks > 1:
            found += test.statistic
            most += test.most
            chance += test.df
    return (float(found / most), float(chance / most)) if most else None


def holm(chances: Floats) -> Floats:
    """Each p, corrected for the others. NaN is no test."""
    order = np.argsort(chances)[: (~np.isnan(chances)).sum()]
    corrected = np.full(len(chances), np.nan)
    corrected[order] = np.maximum.accumulate(chances[order] * np.arange(len(order), 0, -1))
    return corrected.clip(max=1)
