"""All that is worked out from one protocol's scores. Each part is made when first wanted."""

from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean, stdev
from weakref import WeakKeyDictionary

import numpy as np

from cinegauge.analysis.contrasts import Contrast, contrasts
from cinegauge.analysis.gaps import Gap
from cinegauge.analysis.groupings import Grouping, Label, groupings, labels_of
from cinegauge.analysis.marksheet import Marksheet, marksheet
from cinegauge.analysis.standings import Contest, Standing, contest
from cinegauge.evaluation.run import Run
from cinegauge.protocols.scorecard import Scorecard
from cinegauge.stats.bootstrap import MIN_VALUES

NEARLY_ALL = 0.95


@dataclass(frozen=True)
class Spread:
    """One sub-metric across the models that are ranked on it."""

    metric: str
    mean: float
    deviation: float | None
    """The standard deviation of their means. None for one model."""
    told_apart: int
    tested: int
    """Pairs of models."""


@dataclass(frozen=True)
class Wins:
    """The sub-metrics on which a model is first."""

    model: str
    alone: list[str]
    shared: list[str]
    clear: list[str]
    """Those on which it is significantly ahead of every rival."""


@dataclass(frozen=True)
class Results:
    sheet: Marksheet
    labels: dict[str, list[Label]] = field(default_factory=dict)
    _contests: dict[str, Contest] = field(default_factory=dict)
    _contrasts: dict[tuple[str, str], list[Contrast]] = field(default_factory=dict)
    _thin: dict[str, set[str]] = field(default_factory=dict)
    _groups: dict[tuple[str, str], "Results"] = field(default_factory=dict)

    @property
    def card(self) -> Scorecard:
        return self.sheet.card

    def on(self, id: str) -> Contest:
        if id not in self._contests:
            self._contests[id] = contest(self.sheet, id)
        return self._contests[id]

    @property
    def lead(self) -> Contest:
        return self.on(self.sheet.headline[0])

    @property
    def models(self) -> list[str]:
        return [row.model for row in self.lead.standings]

    def scored(self, ids: list[str]) -> list[str]:
        return [id for id in ids if self.sheet.has(id)]

    @property
    def standings(self) -> list[Standing]:
        """Components serve only for display, and have no rows here."""
        ids = [id for id in self.card.ids if id not in self.sheet.components]
        return [row for id in self.scored(ids) for row in self.on(id).standings]

    @property
    def gaps(self) -> list[Gap]:
        return [gap for id in self.scored(self.card.ids) for gap in self.on(id).gaps]

    def lacks(self, id: str, model: str) -> list[str]:
        """The sub-metrics under `id` on which rivals were measured, and the model never was."""
        scored, measured = self.sheet.totals
        own = scored[self.sheet.models.index(model)]
        lacking = (c for c in self.sheet.columns_under(id) if not own[c] and measured[:, c].any())
        return [self.card.ids[column] for column in lacking]

    def thin(self, id: str) -> set[str]:
        """The models with clearly fewer readings. Every model has a few that are undecided."""
        if id not in self._thin:
            under = self.sheet.columns_under(id)
            scored, measured = (totals[:, under].sum(axis=1) for totals in self.sheet.totals)
            fewer = zip(self.sheet.models, scored < NEARLY_ALL * measured.max(), strict=True)
            self._thin[id] = {model for model, few in fewer if few or self.lacks(id, model)}
        return self._thin[id]

    @cached_property
    def groupings(self) -> list[Grouping]:
        seen = np.flatnonzero(self.sheet.scored.any(axis=(0, 2)))
        scripts = (self.sheet.scripts[row] for row in seen)
        return groupings({id: self.labels[id] for id in scripts})

    def within(self, grouping: Grouping, group: str) -> "Results":
        if (key := (grouping.id, group)) not in self._groups:
            kept = np.array([id in grouping.groups[group] for id in self.sheet.scripts])
            self._groups[key] = Results(self.sheet.on(kept))
        return self._groups[key]

    def contrasts(self, grouping: Grouping, id: str) -> list[Contrast]:
        """Between the first two groups."""
        if (key := (grouping.id, id)) not in self._contrasts:
            first, second, *_ = (self.within(grouping, group).sheet for group in grouping.groups)
            self._contrasts[key] = contrasts(first, second, id)
        return self._contrasts[key]

    @cached_property
    def spreads(self) -> list[Spread]:
        return [self._spread(id) for id in self.sheet.leaves if not self.sheet.is_hollow(id)]

    @cached_property
    def wins(self) -> list[Wins]:
        """A sub-metric that only one model has, or on which all score nil, is no win."""
        wins = {model: Wins(model, [], [], []) for model in self.models}
        for id in self.scored(self.sheet.leaves):
            found = self.on(id)
            if sum(row.rank is not None for row in found.standings) < 2 or found.is_blank:
                continue
            for row in found.leaders:
                own = wins[row.model]
                (own.alone if len(found.leaders) == 1 else own.shared).append(id)
                own.clear.extend([id] if row.worst_rank == 1 else [])
        return list(wins.values())

    def weakest(self, model: str) -> Standing | None:
        """Its lowest sub-metric. One that rests on a few scripts gives way to the rest."""
        rows = [self.on(id).of(model) for id in self.scored(self.sheet.leaves)]
        scored = [row for row in rows if row.mean is not None]
        few = min(MIN_VALUES, self.lead.of(model).n / 2)
        return min(scored, key=lambda row: (row.n < few, row.mean, -row.n), default=None)

    def _spread(self, id: str) -> Spread:
        found = self.on(id)
        ranked = {row.model: row.mean or 0.0 for row in found.standings if row.rank}
        means = list(ranked.values())
        among = (gap for gap in found.gaps if gap.model in ranked and gap.rival in ranked)
        tested = [gap.significant for gap in among if gap.p is not None]
        deviation = stdev(means) if len(means) > 1 else None
        return Spread(id, fmean(means), deviation, sum(tested), len(tested))


# The page, the tables and the terminal all ask, and a large run takes seconds.
_KNOWN: WeakKeyDictionary[Run, list[Results]] = WeakKeyDictionary()


def results_of(run: Run) -> list[Results]:
    """One for each protocol that was scored."""
    if run not in _KNOWN:
        labels = {script.id: labels_of(script) for script in run.header.scripts}
        _KNOWN[run] = [Results(marksheet(run, card), labels) for card in run.header.cards]
    return _KNOWN[run]
