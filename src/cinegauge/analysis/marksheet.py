"""One protocol's scores as an array of models, scripts and metrics."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from cinegauge.evaluation.run import Run, slates
from cinegauge.evaluation.slate import Score
from cinegauge.protocols.filmbench.grading import SILENCE, STILLNESS
from cinegauge.protocols.filmbench.taxonomy import OVERALL, PROTOCOL, Taxonomy
from cinegauge.protocols.scorecard import Metric, Scorecard
from cinegauge.stats.bootstrap import Flags, Floats, mean_of


@dataclass(frozen=True)
class Marksheet:
    card: Scorecard
    """FilmBench's has its components too."""
    taxonomy: Taxonomy | None
    """For FilmBench, whose headline scores are means of sub-metrics."""
    models: list[str]
    scripts: list[str]
    """Sorted, so that no interval depends on the order of a suite or of joined runs."""
    values: Floats
    """The mean of a script's samples, so that more samples give it no more weight."""
    scored: Floats
    """The share of its samples that have a score."""
    measured: Floats
    """The same, less the zeros of silent and frozen videos, which take no instrument."""
    partial: Flags
    forfeit: Flags
    """Every sample has a reading of nil. That counts even where a rival has no score."""
    applies: Flags
    """By script and metric."""

    @cached_property
    def columns(self) -> dict[str, int]:
        return {id: column for column, id in enumerate(self.card.ids)}

    @cached_property
    def headline(self) -> list[str]:
        """The leaderboard's metrics. The first orders the models."""
        if self.taxonomy:
            return self.taxonomy.headline
        return [id for id in self.card.ids if self.has(id)] or self.card.ids

    @property
    def leaves(self) -> list[str]:
        """The metrics that are no mean of others."""
        return [m.id for m in self.taxonomy.metrics] if self.taxonomy else self.card.ids

    @property
    def components(self) -> list[str]:
        return list(self.taxonomy.components) if self.taxonomy else []

    def of(self, id: str) -> Floats:
        """By model and script."""
        return self.values[..., self.columns[id]]

    def has(self, id: str) -> bool:
        return not np.isnan(self.of(id)).all()

    @cached_property
    def totals(self) -> tuple[Floats, Floats]:
        """`scored` and `measured`, summed over the scripts."""
        return self.scored.sum(axis=1), self.measured.sum(axis=1)

    def columns_under(self, id: str) -> list[int]:
        return [column for group in self.under(id) for column in group]

    def is_hollow(self, id: str) -> bool:
        """Only silent or frozen videos have a score on it, so it sets no model above another."""
        return not self.measured[..., self.columns[id]].any()

    def on(self, scripts: Flags) -> "Marksheet":
        return replace(
            self,
            scripts=[id for id, kept in zip(self.scripts, scripts, strict=True) if kept],
            values=self.values[:, scripts],
            scored=self.scored[:, scripts],
            measured=self.measured[:, scripts],
            partial=self.partial[:, scripts],
            forfeit=self.forfeit[:, scripts],
            applies=self.applies[scripts],
        )

    def under(self, id: str) -> list[list[int]]:
        """A metric is the mean of the means of these groups of columns."""
        return [[self.columns[leaf] for leaf in group] for group in self._recipes.get(id, [[id]])]

    def composed(self, id: str, values: Floats) -> Floats:
        """The metric worked out again, from values whose last axis is the sheet's."""
        means = [mean_of(values[..., group], axis=-1) for group in self.under(id)]
        return mean_of(np.array(means))

    def like_for_like(self, id: str, model: int, rival: int) -> Floats:
        """By script, the model's lead on the sub-metrics that both have there."""
        lead: Floats = self.of(id)[model] - self.of(id)[rival]
        if id not in self._recipes:
            return lead
        pair = self.values[[model, rival]]
        counted = ~np.isnan(pair).any(axis=0) | self.forfeit[[model, rival]]
        ours, theirs = self.composed(id, np.where(counted, pair, np.nan))
        return np.where(np.isnan(lead), np.nan, ours - theirs)

    @cached_property
    def _recipes(self) -> dict[str, list[list[str]]]:
        if not self.taxonomy:
            return {}
        members = self.taxonomy.members
        axes = [members[axis.id] for axis in self.taxonomy.axes]
        return {OVERALL: axes} | {id: [ids] for id, ids in members.items()}


def marksheet(run: Run, card: Scorecard) -> Marksheet:
    header = run.header
    taxonomy = header.taxonomy if card.protocol == PROTOCOL else None
    if taxonomy:
        parts = [Metric(id=id, name=c.name) for id, c in taxonomy.components.items()]
        card = card.model_copy(update={"metrics": [*card.metrics, *parts]})
    scripts, applying = sorted(s.id for s in header.scripts), header.applies_under(card.protocol)
    applies = np.array([np.isin(card.ids, applying.get(id, [])) for id in scripts])
    counts, measured, sums, partial, absent, failed, samples = _tallied(run, card, scripts)
    heard = np.isin(card.ids, [m.id for m in taxonomy.metrics if m.sound] if taxonomy else [])
    with np.errstate(invalid="ignore"):
        sheet = Marksheet(
            *(card, taxonomy, header.models, scripts),
            values=sums / counts,
            scored=counts / np.maximum(samples, 1),
            measured=measured / np.maximum(samples, 1),
            partial=partial > 0,
            # A silent model is not asked for sound, so a rival's lack of it is no forfeit.
            forfeit=(absent > 0) & (sums == 0) & ~heard,
            applies=applies,
        )
    for id in sheet.components:
        column, (group,) = sheet.columns[id], sheet.under(id)
        # As in an axis, a failure fails the mean.
        whole = ~((failed > 0) & (counts == 0))[..., group].any(axis=-1)
        sheet.values[..., column] = np.where(whole, sheet.composed(id, sheet.values), np.nan)
        for shares in (sheet.scored, sheet.measured):
            shares[..., column] = whole * shares[..., group].max(axis=-1)
        sheet.applies[:, column] = sheet.applies[:, group].any(axis=-1)
    return sheet


def _tallied(run: Run, card: Scorecard, scripts: list[str]) -> Floats:
    """Each of `_marks`, summed over a script's samples, and then the samples planned."""
    models = {name: row for row, name in enumerate(run.header.models)}
    rows, ids = {id: row for row, id in enumerate(scripts)}, card.ids
    totals = np.zeros((len(_marks(None)) + 1, len(models), len(scripts), len(ids)))
    for model, script, _ in run.header.planned:
        totals[-1, models[model], rows[script]] += 1
    for slate in slates(run):
        scores = map(slate.scores.get(card.protocol, {}).get, ids)
        totals[:-1, models[slate.model], rows[slate.script]] += np.array([*map(_marks, scores)]).T
    return totals


def _marks(score: Score | None) -> tuple[float, ...]:
    """Scored, measured, value, partial, absent and failed."""
    if score is None or score.status != "ok":
        return 0, 0, 0, 0, 0, score is not None and score.status == "failed"
    measured = not (score.absent and score.source in (SILENCE, STILLNESS))
    return 1, measured, score.value or 0.0, score.partial, score.absent, 0
