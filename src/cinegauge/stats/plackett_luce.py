"""Plackett-Luce worths. A row is a ranking, a column is a model, and NaN is not ranked.

A ranking is read as a series of choices, each of the best of those that are left, with chances in
proportion to their worth. Tied models share their choices, by Efron's approximation.
"""

from dataclasses import dataclass

import numpy as np
import scipy

from cinegauge.stats.bootstrap import Floats
from cinegauge.stats.resampling import Codes

_STEPS = 200
_SETTLED = 1e-10


@dataclass(frozen=True)
class Fit:
    log_worths: Floats
    """Their mean is 0."""
    ghost: bool
    """No maximum exists, so each model got half a win and half a loss against a ghost."""
    deviance: float
    covariance: Floats
    """If the rankings were independent."""
    influence: Floats
    """How far each ranking moves each log-worth."""


@dataclass(frozen=True)
class _Choices:
    rankings: Codes
    chosen: Floats
    offered: Floats

    def chances(self, logs: Floats) -> Floats:
        worths = self.offered * np.exp(logs - logs.max())
        return np.asarray(worths / worths.sum(axis=1, keepdims=True))

    def likelihood(self, logs: Floats) -> float:
        logs = logs - logs.max()
        return float((self.chosen @ logs - np.log(self.offered @ np.exp(logs))).sum())


def groups_compared(ranks: Floats) -> Codes:
    """A label for each model. Two that share one are joined by a chain of rankings."""
    held = (~np.isnan(ranks)).astype(float)
    return _components(held.T @ held)


def plackett_luce(ranks: Floats) -> Fit:
    """The models must all be of one of the `groups_compared`."""
    choices, size = _choices(ranks), ranks.shape[1]
    ghost = bool(_components(choices.chosen.T @ choices.offered).any())

    def height(logs: Floats) -> float:
        return (
            choices.likelihood(logs)
            + ghost * float(sum(scipy.special.log_expit(logs) + scipy.special.log_expit(-logs))) / 2
        )

    logs = np.zeros(size)
    for _ in range(_STEPS):
        chances = choices.chances(logs)
        slope = (choices.chosen - chances).sum(axis=0) + ghost * (0.5 - scipy.special.expit(logs))
        # Without the ghost only differences matter, and the constant term pins the mean.
        anchor = (
            np.diag(scipy.special.expit(logs) * scipy.special.expit(-logs)) if ghost else 1 / size
        )
        inverse = np.linalg.inv(np.diag(chances.sum(axis=0)) - chances.T @ chances + anchor)
        step, before = inverse @ slope, height(logs)
        if slope @ step < _SETTLED**2:
            break
        step /= max(1, abs(step).max() / 4)
        while height(logs + step) < before - _SETTLED * abs(before):
            step /= 2
        logs = logs + step
    centring = np.eye(size) - 1 / size
    scores = np.zeros(ranks.shape)
    np.add.at(scores, choices.rankings, choices.chosen - chances)
    deviance = -2 * choices.likelihood(logs)
    covariance = centring @ inverse @ centring
    return Fit(centring @ logs, ghost, deviance, covariance, scores @ inverse @ centring)


def _choices(ranks: Floats) -> _Choices:
    """One for each model that is ahead of another. Those tied for last place were not chosen."""
    rankings, models = np.nonzero(ranks < np.nanmax(ranks, axis=1, keepdims=True))
    rows, own = ranks[rankings], ranks[rankings, models][:, None]
    level = rows == own
    count = level.sum(axis=1, keepdims=True)
    earlier = (level & (np.arange(ranks.shape[1]) < models[:, None])).sum(axis=1, keepdims=True)
    return _Choices(rankings, level / count, (rows > own) + level * (1 - earlier / count))


def _components(links: Floats) -> Codes:
    from scipy.sparse.csgraph import connected_components

    return np.asarray(connected_components(links > 0, connection="strong")[1], dtype=np.intp)
