"""The leaderboard as the page and the terminal both show it, with what to read beside it."""

from collections.abc import Sequence
from dataclasses import dataclass

from cinegauge.analysis.standings import Standing, is_ranked, on_scripts_of
from cinegauge.evaluation.record import FilmResult, Run
from cinegauge.protocols.filmbench.grading import SILENCE
from cinegauge.protocols.filmbench.taxonomy import OVERALL, Axis
from cinegauge.stats.bootstrap import MIN_VALUES


@dataclass(frozen=True)
class Entry:
    """One model's line."""

    model: str
    standings: dict[str, Standing]
    ranked: bool
    cutting: str


def entries(run: Run, table: Sequence[Standing]) -> list[Entry]:
    """Best first."""
    overall = [row for row in table if row.metric == OVERALL]
    ranked = {row.model: is_ranked(row, overall) for row in overall}
    return [
        Entry(
            model,
            {row.metric: row for row in table if row.model == model},
            ranked.get(model, False),
            _cutting([film for film in run.films if film.model == model]),
        )
        for model in ranked or run.header.models
    ]


def _cutting(films: Sequence[FilmResult]) -> str:
    edits = [film.edit for film in films if film.edit]
    if not edits:
        return ""
    faults = []
    if missing := sum(edit.cuts_missing for edit in edits):
        faults.append(f"missing {missing} of {sum(edit.cuts_asked for edit in edits)} cuts")
    if unasked := sum(edit.cuts_unasked for edit in edits):
        faults.append(f"{unasked} unasked")
    if moved := sum(shot.status == "moved" for edit in edits for shot in edit.shots):
        faults.append(f"{moved} out of order")
    return ", ".join(faults) or "as scripted"


def _support(axis: Axis, scored: set[str], applying: set[str]) -> str:
    """An axis's name promises more than its few measured sub-metrics may hold."""
    names = [metric.name.lower() for metric in axis.metrics if metric.id in scored]
    count = sum(metric.id in applying for metric in axis.metrics)
    listed = f": {', '.join(names)}" if names else ""
    return f"{axis.name} rests on {len(names)} of the {count} sub-metrics that apply{listed}."


def _only_silence(run: Run) -> list[str]:
    """The sub-metrics whose only scores are those of silent videos."""
    sources: dict[str, set[str]] = {}
    for verdict in (v for film in run.films for v in film.verdicts if v.status == "ok"):
        sources.setdefault(verdict.metric, set()).add(verdict.source)
    return [id for id, found in sources.items() if found == {SILENCE}]


def _untold(run: Run) -> list[str]:
    """Each model, with the sub-metrics on which its own footage left a measure undecided."""
    verdicts = [(film, v) for film in run.films for v in film.verdicts]
    told = {(film.script, v.metric, v.part) for film, v in verdicts if v.status == "ok"}
    lacking: dict[str, dict[str, None]] = {}
    for film, v in verdicts:
        # Only what was looked at has evidence.
        if v.status == "unmeasured" and v.evidence and (film.script, v.metric, v.part) in told:
            lacking.setdefault(film.model, {})[v.metric] = None
    return [f"{model} ({', '.join(metrics)})" for model, metrics in lacking.items()]


def _unranked(run: Run, row: Standing) -> str:
    field = [other.model for other in on_scripts_of(run, row.model)]
    return (
        f"{row.model} is unranked, since its coverage is {row.coverage:.0%}. On the scripts that "
        f"it has, it is number {field.index(row.model) + 1} of {len(field)}."
    )


def caveats(run: Run, table: Sequence[Standing]) -> list[str]:
    header = run.header
    notes = [header.taxonomy.notice]
    if run.pending:
        notes.append(
            f"This run is unfinished: {len(run.pending)} of {len(header.planned)} videos are not "
            "scored. Run the same `eval` again to go on."
        )
    only_silence = _only_silence(run)
    scored = {row.metric for row in table} - set(only_silence)
    axes = [axis for axis in header.taxonomy.axes if axis.id in header.applying]
    notes += [_support(axis, scored, header.applying) for axis in axes]
    if only_silence:
        notes.append(
            f"Only silent videos have a score on: {', '.join(only_silence)}. Those zeros lower "
            "their axes, and say nothing of the sound of the rest."
        )
    if untold := _untold(run):
        notes.append(
            "Some means lack a sub-metric that could be told of another model's video for the same "
            f"script, which may flatter them: {'; '.join(untold)}."
        )
    overall = [row for row in table if row.metric == OVERALL]
    if any(row.partial for row in overall):
        notes.append("A partial overall lacks an axis for some video, or uses chosen metrics only.")
    if short := [row.model for row in overall if row.coverage < 1]:
        notes.append(f"Not scored on every script: {', '.join(short)}.")
    notes += [_unranked(run, row) for row in overall if row.n and not is_ranked(row, overall)]
    if any(0 < row.n < MIN_VALUES for row in overall):
        notes.append(
            f"With fewer than {MIN_VALUES} scripts there is no interval, "
            "and a gap between two models may be chance."
        )
    return notes
