"""The leaderboard as the page and the terminal both show it, with what to read beside it."""

from collections.abc import Sequence
from dataclasses import dataclass

from cinegauge.analysis.standings import Standing, shared_overall
from cinegauge.evaluation.record import FilmResult, Run
from cinegauge.protocols.filmbench.taxonomy import OVERALL, Axis
from cinegauge.stats.bootstrap import MIN_VALUES


@dataclass(frozen=True)
class Entry:
    """One model's line."""

    model: str
    standings: dict[str, Standing]
    shared: Standing | None
    """`overall` on the scripts that every model has, when the models' scripts differ."""
    cutting: str


def entries(run: Run, table: Sequence[Standing]) -> list[Entry]:
    """Best first, on the scripts that they share."""
    shared = shared_overall(run)
    ranked = list(shared) or [row.model for row in table if row.metric == OVERALL]
    return [
        Entry(
            model,
            {row.metric: row for row in table if row.model == model},
            shared.get(model),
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


def caveats(run: Run, table: Sequence[Standing]) -> list[str]:
    header = run.header
    notes = [header.taxonomy.notice]
    if run.pending:
        notes.append(
            f"This run is unfinished: {len(run.pending)} of {len(header.planned)} videos are not "
            "scored. Run the same `eval` again to go on."
        )
    scored = {row.metric for row in table}
    axes = [axis for axis in header.taxonomy.axes if axis.id in header.applying]
    notes += [_support(axis, scored, header.applying) for axis in axes]
    overall = [row for row in table if row.metric == OVERALL]
    if any(row.partial for row in overall):
        notes.append("A partial overall lacks an axis for some video, or uses chosen metrics only.")
    if short := [row.model for row in overall if row.coverage < 1]:
        notes.append(f"Not scored on every script: {', '.join(short)}.")
    if shared_overall(run):
        notes.append("Only the shared scripts compare like with like, so they decide the order.")
    if any(0 < row.n < MIN_VALUES for row in overall):
        notes.append(
            f"With fewer than {MIN_VALUES} scripts there is no interval, "
            "and a gap between two models may be chance."
        )
    return notes
