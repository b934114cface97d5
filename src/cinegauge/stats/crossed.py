"""Intervals for figures that vary with the raters and with the stories.

A row is what one rater said of one story, a column is a figure, and NaN is nothing said. The
variance is the two-way cluster-robust one. Its two parts each get their own Student's t, as in
Banerjee's solution of the Behrens-Fisher problem, since either may rest on a handful of clusters.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import scipy

from cinegauge.stats.bootstrap import ALPHA, Flags, Floats, mean_of
from cinegauge.stats.resampling import Codes, totals

_LEAST_LOG_P, _HALVINGS = -16.0, 24


@dataclass(frozen=True)
class _Part:
    variance: Floats
    df: Floats
    """NaN for a figure that rests on one cluster."""

    def squared_reach(self, alpha: float | Floats) -> Floats:
        return np.asarray(self.variance * scipy.special.stdtrit(self.df, alpha / 2) ** 2)


@dataclass(frozen=True)
class Spread:
    scarce: _Part
    """Between raters or between stories, whichever are fewer. It includes the noise."""
    plenty: _Part
    """What the other of the two adds."""
    rows: _Part
    """If all the rows were independent, which is the least that is believed."""

    def reach(self, alpha: float | Floats = ALPHA) -> Floats:
        """Half of the interval."""
        both = self.scarce.squared_reach(alpha) + self.plenty.squared_reach(alpha)
        return np.sqrt(np.maximum(both, self.rows.squared_reach(alpha)))

    def p(self, figures: Floats) -> Floats:
        """The level at which each interval reaches 0."""
        low, high = np.full(len(figures), _LEAST_LOG_P), np.zeros(len(figures))
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            clear = self.reach(10**middle) < abs(figures)
            low, high = np.where(clear, low, middle), np.where(clear, middle, high)
        return np.where(np.isnan(self.reach()), np.nan, 10**high)

    @property
    def unseen(self) -> Floats:
        """The odds of an answer that no row gave, at Wilson's bound."""
        return np.asarray(
            scipy.special.stdtrit(self.scarce.df, ALPHA / 2) ** 2 / (self.rows.df + 1)
        )


def spread_of(
    influence: Floats, held: Flags, levels: Sequence[Codes], least: Floats | float = 0.0
) -> Spread:
    """`influence` is how far each row moves each figure, and `least` a floor for its variance.

    A level with one cluster is left out: the interval then holds for that rater or story alone.
    """
    shares = held / np.maximum(held.sum(axis=0), 1)
    rows = _between(influence, shares, np.arange(len(influence)))
    found = [_between(influence, shares, codes) for codes in levels if codes.min() < codes.max()]
    first, second = (*found, rows, rows)[:2]
    fewer = first.df <= second.df
    variances, dfs = (
        np.where(fewer, pair, pair[::-1])
        for pair in ([first.variance, second.variance], [first.df, second.df])
    )
    return Spread(
        _Part(variances[0], dfs[0]),
        _Part(np.maximum(variances[1] - rows.variance, 0), dfs[1]),
        _Part(np.maximum(rows.variance, least), rows.df),
    )


def spread_of_means(values: Floats, levels: Sequence[Codes]) -> Spread:
    held = ~np.isnan(values)
    influence = np.nan_to_num(values - mean_of(values)) / np.maximum(held.sum(axis=0), 1)
    return spread_of(influence, held, levels)


def means_on_scale(
    values: Floats, levels: Sequence[Codes], ends: tuple[float, float], step: float
) -> Floats:
    """Rows of means, lows and highs. Answers that are all alike may yet be a `step` off."""
    means, spread = mean_of(values), spread_of_means(values, levels)
    reach = np.maximum(spread.reach(), step * spread.unseen / (1 + spread.unseen))
    return np.clip([means, means - reach, means + reach], *ends)


def shares_of(hits: Floats, levels: Sequence[Codes]) -> Floats:
    """Rows of shares, lows and highs: Wilson's interval, on the effective number of rows."""
    shares, spread = mean_of(hits), spread_of_means(hits, levels)
    variance = shares * (1 - shares)
    odds = np.maximum(spread.reach() ** 2 / np.where(variance > 0, variance, 1), spread.unseen)
    middle, reach = shares + odds / 2, np.sqrt(odds * variance + odds**2 / 4)
    low, high = (np.array([middle - reach, middle + reach]) / (1 + odds)).clip(0, 1)
    return np.array([shares, np.minimum(low, shares), np.maximum(high, shares)])


def _between(influence: Floats, shares: Floats, clusters: Codes) -> _Part:
    """A cluster pulls the figure its own way, and uneven clusters count as fewer."""
    weights = totals(clusters, shares)
    several = (weights > 0).sum(axis=0) > 1
    variance = (totals(clusters, influence) ** 2 / np.where(several, 1 - weights, 1)).sum(axis=0)
    effective = 1 / np.where(several, (weights**2).sum(axis=0), np.nan)
    return _Part(variance, np.maximum(effective - 1, 1))
