"""Whether a new checkpoint is significantly worse than a baseline."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from cinegauge.analysis.gaps import Gap, gaps_of
from cinegauge.analysis.marksheet import Marksheet, marksheet
from cinegauge.analysis.merging import require_alike
from cinegauge.errors import InputError
from cinegauge.evaluation.run import Run, slates
from cinegauge.protocols.scorecard import Scorecard
from cinegauge.stats.bootstrap import MIN_VALUES, Floats

_MOST_LACKING = 0.1


@dataclass(frozen=True)
class Gate:
    """A candidate held against a baseline."""

    gaps: list[Gap]
    """The candidate's lead on each metric, corrected for all of them."""
    worse: list[Gap]
    """Those whose whole interval lies below the margin."""
    lacking: list[str]
    """The scripts on which more of its videos are missing or failed than of the baseline's."""
    too_many_lacking: bool
    lost: list[str]
    """The metrics on which it has under half of the baseline's scores, as when its sound goes."""

    @property
    def passed(self) -> bool:
        return not (self.worse or self.too_many_lacking or self.lost)


@dataclass(frozen=True)
class Entrant:
    run: Run
    model: str


def entrant(run: Run, model: str | None, role: str) -> Entrant:
    models = run.header.models
    if model not in models and (model is not None or len(models) > 1):
        asked = f"has no model {model!r}" if model else "holds several models"
        raise InputError(f"{run.folder} {asked}. Give --{role} one of: {', '.join(models)}.")
    if any(key[0] == (model or models[0]) for key in run.pending):
        raise InputError(f"{run.folder} is unfinished. Run its `eval` again to go on.")
    return Entrant(run, model or models[0])


def gate(baseline: Entrant, candidate: Entrant, metrics: Sequence[str], margin: float) -> Gate:
    """`margin` is the loss to overlook, in hundredths of each metric's range."""
    if not 0 <= margin < math.inf:
        raise InputError(f"--margin must be 0 or more, not {margin}.")
    if baseline.run is not candidate.run:
        require_alike([baseline.run, candidate.run], "compared")
    elif baseline.model == candidate.model:
        raise InputError(f"The baseline and the candidate are both {baseline.model!r}.")
    sheets = [_paired(candidate, baseline, card) for card in baseline.run.header.cards]
    chosen = _chosen(sheets, metrics)
    gaps = gaps_of([(sheet, id, 0, 1) for sheet, id in chosen])
    had, has = _scored(baseline), _scored(candidate)
    shortfalls = {id: share - has.get(id, 0) for id, share in had.items() if share > has.get(id, 0)}
    too_many = sum(shortfalls.values()) > _MOST_LACKING * sum(had.values())
    lost = list(dict.fromkeys(id for pair in chosen for id in _lost(*pair)))
    if not too_many and not lost:
        _require_tested(gaps, chosen if metrics else [])
    tops = {sheet.card.protocol: sheet.card.top for sheet in sheets}
    worse = [g for g in gaps if g.high is not None and g.high < -margin * tops[g.protocol] / 100]
    return Gate(gaps, worse, sorted(shortfalls), too_many, lost)


def _paired(candidate: Entrant, baseline: Entrant, card: Scorecard) -> Marksheet:
    """A sheet of just the two, on the scripts that both runs have. Their names may be the same."""
    by_run = {run: marksheet(run, card) for run in {candidate.run, baseline.run}}
    sheets = [by_run[candidate.run], by_run[baseline.run]]
    shared = list(set(sheets[0].scripts) & set(sheets[1].scripts))
    sheets = [sheet.on(np.isin(sheet.scripts, shared)) for sheet in sheets]
    names = [candidate.model, baseline.model]

    def both(field: str) -> Floats:
        rows = zip(sheets, names, strict=True)
        return np.array([getattr(sheet, field)[sheet.models.index(name)] for sheet, name in rows])

    return replace(
        sheets[0],
        models=names,
        values=both("values"),
        scored=both("scored"),
        measured=both("measured"),
        partial=both("partial") > 0,
        forfeit=both("forfeit") > 0,
    )


def _chosen(sheets: Sequence[Marksheet], metrics: Sequence[str]) -> list[tuple[Marksheet, str]]:
    if not metrics:
        return [(sheet, id) for sheet in sheets for id in sheet.headline]
    offered = [(sheet, id) for sheet in sheets for id in sheet.card.ids]
    names = [{id, f"{sheet.card.protocol}.{id}"} for sheet, id in offered]
    for unknown in (name for name in metrics if not any(name in each for each in names)):
        scored = ", ".join(id for sheet, id in offered if sheet.has(id))
        raise InputError(f"There is no metric {unknown!r}. Choose from {scored}.")
    return [pair for pair, each in zip(offered, names, strict=True) if each & set(metrics)]


def _scored(each: Entrant) -> dict[str, float]:
    """By script, the share of its samples that did not fail."""
    sound: dict[str, list[bool]] = {}
    for slate in (slate for slate in slates(each.run) if slate.model == each.model):
        sound.setdefault(slate.script, []).append(not slate.error)
    return {id: fmean(samples) for id, samples in sound.items()}


def _lost(sheet: Marksheet, id: str) -> list[str]:
    """Like for like would pass over these without a word."""
    (has, _), (_, had) = sheet.totals
    columns = sheet.columns_under(id)
    return [sheet.card.ids[c] for c in columns if had[c] >= MIN_VALUES and has[c] < had[c] / 2]


def _require_tested(gaps: Sequence[Gap], named: Sequence[tuple[Marksheet, str]]) -> None:
    """A gate that could not have closed must not pass."""
    tested = {(gap.protocol, gap.metric) for gap in gaps if gap.p is not None}
    untested = [id for sheet, id in named if (sheet.card.protocol, id) not in tested]
    if untested or not tested:
        on = f" on {', '.join(untested)}" if untested else ""
        raise InputError(
            f"The two models share fewer than {MIN_VALUES} scored scripts{on}, "
            "which is too few to tell whether one is worse."
        )
