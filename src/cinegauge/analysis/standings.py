"""Each model's mean on a metric, with its interval, its coverage and the ranks it may hold."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

import numpy as np

from cinegauge.analysis.gaps import Gap, gaps_of
from cinegauge.analysis.marksheet import Marksheet
from cinegauge.stats.bootstrap import MIN_VALUES, mean_intervals, mean_of

_MOST, _SOME = 0.8, 1 / 3


@dataclass(frozen=True)
class Standing:
    """One row of the leaderboard."""

    protocol: str
    metric: str
    model: str
    mean: float | None
    """Over the model's own videos."""
    low: float | None
    """The 95% interval, over scripts. None when there are too few."""
    high: float | None
    n: int
    """The number of scripts behind the mean."""
    coverage: float
    """The share scored, of the scripts to which the metric applies."""
    partial: bool
    """True when a video behind the mean lacks an axis, or only some sub-metrics were chosen."""
    rank: int | None = None
    """By its gaps to the others, like for like. None when it shares too little with them."""
    best_rank: int | None = None
    """The ranks that it may truly hold. None when there are too few scripts to say."""
    worst_rank: int | None = None


@dataclass(frozen=True)
class Contest:
    """All the models on one metric."""

    standings: list[Standing]
    """Best first, then the unranked."""
    gaps: list[Gap]
    """The model that is ahead comes first in each."""

    @property
    def leaders(self) -> list[Standing]:
        return [row for row in self.standings if row.rank == 1]

    @property
    def tested(self) -> bool:
        return any(gap.p is not None for gap in self.gaps)

    @property
    def is_blank(self) -> bool:
        return not any(row.mean for row in self.standings)

    def of(self, model: str) -> Standing:
        return next(row for row in self.standings if row.model == model)

    def between(self, model: str, rival: str) -> Gap | None:
        if gap := self._pairs.get((rival, model)):
            return gap.turned()
        return self._pairs.get((model, rival))

    def ties_with_best(self, row: Standing) -> bool:
        gaps = [self.between(leader.model, row.model) for leader in self.leaders]
        tested = [gap for gap in gaps if gap and gap.p is not None]
        return bool(tested) and not any(gap.significant and gap.gap > 0 for gap in tested)

    @cached_property
    def _pairs(self) -> dict[tuple[str, str], Gap]:
        return {(gap.model, gap.rival): gap for gap in self.gaps}


def contest(sheet: Marksheet, id: str) -> Contest:
    rows = _means(sheet, id)
    scored = [index for index, row in enumerate(rows) if row.n]
    found = gaps_of([(sheet, id, *pair) for pair in combinations(scored, 2)])
    ranked = set() if sheet.is_hollow(id) and id not in sheet.headline else _rankable(rows, found)
    among = [gap for gap in found if gap.model in ranked and gap.rival in ranked]
    seen = {model: _seen_by(model, among) for model in ranked}
    merits = {model: _merit(own) for model, own in seen.items()}
    rows = [_ranked(row, merits, seen[row.model]) if row.model in ranked else row for row in rows]
    rows.sort(key=lambda row: (row.rank or math.inf, row.mean is None, -(row.mean or 0.0)))
    places = {row.model: place for place, row in enumerate(rows)}
    gaps = [gap if gap.gap >= 0 else gap.turned() for gap in found]
    return Contest(rows, sorted(gaps, key=lambda gap: (places[gap.model], places[gap.rival])))


def _means(sheet: Marksheet, id: str) -> list[Standing]:
    column, values = sheet.columns[id], sheet.of(id)
    bounds = mean_intervals(values.T, sheet.card.top)
    figures = np.vstack([mean_of(values, axis=1), bounds]).T.tolist()
    applying = int(sheet.applies[:, column].sum())
    rows = []
    for row, model in enumerate(sheet.models):
        mean, low, high = (None if math.isnan(figure) else figure for figure in figures[row])
        covered = float(sheet.scored[row, :, column].sum())
        rows.append(
            Standing(
                *(sheet.card.protocol, id, model, mean, low, high),
                n=int((~np.isnan(values[row])).sum()),
                coverage=covered / applying if applying else 0.0,
                partial=bool(sheet.partial[row, :, column].any()),
            )
        )
    return rows


def _rankable(rows: Sequence[Standing], gaps: Sequence[Gap]) -> set[str]:
    """A handful of videos, or videos of other scripts, must not put a model above the rest."""
    rows = sorted(rows, key=lambda row: row.model)  # So that the order of runs settles no tie.
    fullest = max(
        rows, key=lambda row: (row.n, sum(g.n for g in gaps if row.model in (g.model, g.rival)))
    )
    shared = {gap.rival: gap.n for gap in _seen_by(fullest.model, gaps)}
    shared[fullest.model] = fullest.n
    least = min(max(MIN_VALUES, _SOME * fullest.n), _MOST * fullest.n)
    return {model for model, n in shared.items() if n and n >= least}


def _merit(gaps: Sequence[Gap]) -> tuple[int, float]:
    """Rivals beaten less those lost to. The size of the gaps settles a circle."""
    return int(np.sign([gap.gap for gap in gaps]).sum()), round(sum(gap.gap for gap in gaps), 6)


def _ranked(row: Standing, merits: dict[str, tuple[int, float]], gaps: Sequence[Gap]) -> Standing:
    rank = 1 + sum(merit > merits[row.model] for merit in merits.values())
    if all(gap.p is None for gap in gaps):
        return replace(row, rank=rank)
    best = 1 + sum(gap.significant and gap.gap < 0 for gap in gaps)
    worst = len(merits) - sum(gap.significant and gap.gap > 0 for gap in gaps)
    return replace(row, rank=rank, best_rank=min(best, rank), worst_rank=max(worst, rank))


def _seen_by(model: str, gaps: Sequence[Gap]) -> list[Gap]:
    return [g if g.model == model else g.turned() for g in gaps if model in (g.model, g.rival)]
