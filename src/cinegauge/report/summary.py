"""The leaderboard as the page and the terminal both show it, with what to read beside it."""

from collections.abc import Sequence
from dataclasses import dataclass

from cinegauge.analysis.standings import Standing
from cinegauge.evaluation.record import FilmResult, Run
from cinegauge.protocols.filmbench.taxonomy import OVERALL
from cinegauge.stats.bootstrap import MIN_VALUES


@dataclass(frozen=True)
class Entry:
    """One model's line."""

    model: str
    standings: dict[str, Standing]
    cutting: str


def entries(run: Run, table: Sequence[Standing]) -> list[Entry]:
    """Best first."""
    ranked = [row.model for row in table if row.metric == OVERALL] or run.header.models
    return [
        Entry(
            model,
            {row.metric: row for row in table if row.model == model},
            _cutting([film for film in run.films if film.model == model]),
        )
        for model in ranked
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


def caveats(run: Run, table: Sequence[Standing]) -> list[str]:
    header = run.header
    notes = [header.taxonomy.notice]
    if run.pending:
        notes.append(
            f"This run is unfinished: {len(run.pending)} of {len(header.planned)} videos are not "
            "scored. Run the same `eval` again to go on."
        )
    metrics = [metric.id for metric in header.taxonomy.metrics]
    applying = header.applying.intersection(metrics)
    measured = {row.metric for row in table}.intersection(metrics)
    notes.append(
        f"Sub-metrics with a score: {len(measured)} of the {len(applying)} that apply. "
        "The rest are left out of every mean."
    )
    overall = [row for row in table if row.metric == OVERALL]
    if any(row.partial for row in overall):
        notes.append("A partial overall lacks an axis for some video, or uses chosen metrics only.")
    if short := [row.model for row in overall if row.coverage < 1]:
        notes.append(
            f"Not scored on every script, so not like for like with the rest: {', '.join(short)}."
        )
    if any(0 < row.n < MIN_VALUES for row in overall):
        notes.append(
            f"With fewer than {MIN_VALUES} scripts there is no interval, "
            "and a gap between two models may be chance."
        )
    return notes
