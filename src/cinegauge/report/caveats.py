"""What to read beside a leaderboard."""

from collections.abc import Sequence

from cinegauge.analysis.standings import Standing, is_ranked, on_scripts_of
from cinegauge.evaluation.record import FilmResult
from cinegauge.evaluation.run import Run
from cinegauge.protocols.filmbench.grading import SILENCE, STILLNESS
from cinegauge.protocols.filmbench.taxonomy import PROTOCOL, Axis
from cinegauge.protocols.scorecard import Scorecard
from cinegauge.protocols.verdict import Verdict
from cinegauge.stats.bootstrap import MIN_VALUES

_ZEROS = {SILENCE: ("silent", "sound"), STILLNESS: ("frozen", "motion")}
_Verdicts = Sequence[tuple[FilmResult, Verdict]]


def caveats(
    run: Run, card: Scorecard, table: Sequence[Standing], lead: Sequence[Standing]
) -> list[str]:
    """`lead` is the rows of the metric that orders the models."""
    verdicts = [(f, v) for f in run.films for v in f.verdicts if v.protocol == card.protocol]
    notes = [card.notice]
    if run.pending:
        notes.append(
            f"This run is unfinished: {len(run.pending)} of {len(run.header.planned)} videos are "
            "not scored. Run the same command again to go on."
        )
    if card.protocol == PROTOCOL:
        notes += _on_axes(run, table, verdicts)
    else:
        notes += _on_absent_metrics(card, table, verdicts)
    if untold := _untold(verdicts):
        notes.append(
            "Some means lack a sub-metric that could be told of another model's video for the same "
            f"script, which may flatter them: {'; '.join(untold)}."
        )
    if any(row.partial for row in lead):
        notes.append("A partial overall lacks an axis for some video, or uses chosen metrics only.")
    if short := [row.model for row in lead if row.coverage < 1]:
        notes.append(f"Not scored on every script: {', '.join(short)}.")
    notes += [_unranked(run, row) for row in lead if row.n and not is_ranked(row, lead)]
    if any(0 < row.n < MIN_VALUES for row in lead):
        notes.append(
            f"With fewer than {MIN_VALUES} scripts there is no interval, "
            "and a gap between two models may be chance."
        )
    return notes


def _on_axes(run: Run, table: Sequence[Standing], verdicts: _Verdicts) -> list[str]:
    zeros = {source: _only_from(source, verdicts) for source in _ZEROS}
    scored = {row.metric for row in table}.difference(*zeros.values())
    applying = set(run.header.applying(PROTOCOL))
    notes = [_support(a, scored, applying) for a in run.header.taxonomy.axes if a.id in applying]
    return notes + [
        f"Only {kind} videos have a score on: {', '.join(zeros[source])}. Those zeros lower "
        f"their axes, and say nothing of the {quality} of the rest."
        for source, (kind, quality) in _ZEROS.items()
        if zeros[source]
    ]


def _on_absent_metrics(
    card: Scorecard, table: Sequence[Standing], verdicts: _Verdicts
) -> list[str]:
    scored = {row.metric for row in table}
    why = {v.metric: v.source for _, v in verdicts if v.status in ("na", "unmeasured")}
    return [f"No {id} score: {why[id]}." for id in card.ids if id in why and id not in scored]


def _support(axis: Axis, scored: set[str], applying: set[str]) -> str:
    """An axis's name promises more than its few measured sub-metrics may hold."""
    names = [metric.name.lower() for metric in axis.metrics if metric.id in scored]
    count = sum(metric.id in applying for metric in axis.metrics)
    listed = f": {', '.join(names)}" if names else ""
    return f"{axis.name} rests on {len(names)} of the {count} sub-metrics that apply{listed}."


def _only_from(source: str, verdicts: _Verdicts) -> list[str]:
    """The sub-metrics that have no score from anything else."""
    sources: dict[str, set[str]] = {}
    for verdict in (verdict for _, verdict in verdicts if verdict.status == "ok"):
        sources.setdefault(verdict.metric, set()).add(verdict.source)
    return [id for id, found in sources.items() if found == {source}]


def _untold(verdicts: _Verdicts) -> list[str]:
    """Each model, with the sub-metrics on which its own footage left a measure undecided."""
    told = {(film.script, v.metric, v.part) for film, v in verdicts if v.status == "ok"}
    lacking: dict[str, dict[str, None]] = {}
    for film, v in verdicts:
        # Only what was looked at has evidence.
        if v.status == "unmeasured" and v.evidence and (film.script, v.metric, v.part) in told:
            lacking.setdefault(film.model, {})[v.metric] = None
    return [f"{model} ({', '.join(metrics)})" for model, metrics in lacking.items()]


def _unranked(run: Run, row: Standing) -> str:
    field = [other.model for other in on_scripts_of(run, row)]
    return (
        f"{row.model} is unranked, since its coverage is {row.coverage:.0%}. On the scripts that "
        f"it has, it is number {field.index(row.model) + 1} of {len(field)}."
    )
