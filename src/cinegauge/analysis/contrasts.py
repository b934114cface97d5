"""How a model's score differs between two groups of scripts, such as single- and multi-shot."""

import math
from dataclasses import dataclass

import numpy as np

from cinegauge.analysis.marksheet import Marksheet
from cinegauge.stats.bootstrap import Floats, difference_intervals, mean_of


@dataclass(frozen=True)
class Shift:
    """The second group's mean less the first's."""

    value: float
    low: float | None
    high: float | None

    @property
    def is_clear(self) -> bool:
        return self.low is not None and self.high is not None and self.low * self.high > 0


@dataclass(frozen=True)
class Contrast:
    model: str | None
    """None for the mean of the models that have both groups."""
    first: float
    second: float
    shift: Shift
    like_for_like: Shift | None
    """On the sub-metrics that both groups have. A single shot has no continuity to lose."""


def contrasts(first: Marksheet, second: Marksheet, id: str) -> list[Contrast]:
    sheets = first, second
    shared = ~np.isnan(mean_of(first.values, axis=1) + mean_of(second.values, axis=1))
    both = np.flatnonzero(shared[:, first.columns[id]])
    if not len(both):
        return []
    plain = [_with_all(sheet.of(id)[both]) for sheet in sheets]
    kept = (np.where(shared[:, None], sheet.values, np.nan)[both] for sheet in sheets)
    like = _shifts(*(_with_all(first.composed(id, values)) for values in kept))
    names = [*(first.models[row] for row in both), None]
    means = (mean_of(values).tolist() for values in plain)
    return [
        Contrast(name, before, after, shift, None if math.isnan(alike.value) else alike)
        for name, before, after, shift, alike in zip(
            names, *means, _shifts(*plain), like, strict=True
        )
    ]


def _with_all(values: Floats) -> Floats:
    """By script and model, with a last column for all the models."""
    # Where a model lacks a script, the others' level must not pass for the script's ease.
    levels = mean_of(values, axis=1)
    return np.vstack([values, mean_of(values - levels[:, None]) + mean_of(levels)]).T


def _shifts(first: Floats, second: Floats) -> list[Shift]:
    figures = np.vstack([mean_of(second) - mean_of(first), difference_intervals(second, first)])
    return [
        Shift(value, None, None) if math.isnan(low) else Shift(value, low, high)
        for value, low, high in figures.T.tolist()
    ]
