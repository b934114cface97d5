"""What to read beside a leaderboard."""

from collections.abc import Iterator
from dataclasses import dataclass

from cinegauge.analysis.standings import Standing
from cinegauge.evaluation.run import Run, slates
from cinegauge.evaluation.slate import Slate
from cinegauge.protocols.filmbench.grading import SILENCE, STILLNESS
from cinegauge.report.analyses.cells import Desk
from cinegauge.report.sources import sources_of
from cinegauge.stats.bootstrap import MIN_VALUES


@dataclass(frozen=True)
class Support:
    """An axis's name promises more than its few measured sub-metrics may hold."""

    scored: list[str]
    applying: int


def support_of(run: Run, desk: Desk) -> dict[str, Support]:
    sheet, applying = desk.results.sheet, run.header.applying(desk.protocol)
    zeros = [id for source in (SILENCE, STILLNESS) for id in _only_from(source, run, desk)]
    return {
        axis.id: Support(
            [m.id for m in axis.metrics if sheet.has(m.id) and m.id not in zeros],
            sum(metric.id in applying for metric in axis.metrics),
        )
        for axis in (sheet.taxonomy.axes if sheet.taxonomy else ())
        if axis.id in applying
    }


def caveats(run: Run, desk: Desk) -> list[str]:
    taxonomy = desk.results.sheet.taxonomy
    return [
        desk.notice,
        *_on_ranks(desk),
        *_on_sharing(run, desk),
        *(_on_zeros(run, desk) if taxonomy else _on_absent_metrics(run, desk)),
    ]


def _on_ranks(desk: Desk) -> Iterator[str]:
    t, lead = desk.t, desk.results.lead
    if any(0 < row.n < MIN_VALUES for row in lead.standings):
        yield t(
            "With fewer than {least} scripts there is no interval, "
            "and a gap between two models may be chance.",
            least=MIN_VALUES,
        )
    if any(row.partial for row in lead.standings):
        yield t("A partial overall lacks an axis for some video, or uses chosen metrics only.")
    yield from (_unranked(desk, row) for row in lead.standings if row.n and not row.rank)
    yield from desk.reversals(desk.results.sheet.headline[0])


def _unranked(desk: Desk, row: Standing) -> str:
    lead = desk.results.lead
    gaps = [gap for other in lead.standings if (gap := lead.between(row.model, other.model))]
    if not gaps:
        return desk.t("{model} is unranked: it shares no script with the rest.", model=row.model)
    return desk.t(
        "{model} is unranked, since it shares too few scripts with the rest. "
        "On those that it does, it is number {place} of {count}.",
        model=row.model,
        place=1 + sum(gap.gap < 0 for gap in gaps),
        count=1 + len(gaps),
    )


def _on_sharing(run: Run, desk: Desk) -> Iterator[str]:
    t, results = desk.t, desk.results
    if any(gap.shared_only for id in results.sheet.headline for gap in results.on(id).gaps):
        yield t(
            "Each mean is over the model's own videos. Ranks, ties and gaps compare each pair of "
            "models on just the scripts and sub-metrics that both have."
        )
    if short := [row.model for row in results.lead.standings if row.coverage < 1]:
        yield t("Not every video has a score, for: {models}.", models=t.listed(short))
    lacking: dict[tuple[str, ...], list[str]] = {}
    for row in (row for row in results.lead.standings if row.n):
        lacking.setdefault(tuple(results.lacks(row.metric, row.model)), []).append(row.model)
    for ids in filter(None, lacking):
        models, names = t.listed(lacking[ids]), t.listed(map(desk.name, ids))
        yield t("No score for {models} on: {metrics}.", models=models, metrics=names)
    if untold := _untold(run, desk):
        yield t(
            "Some means lack a measure that could be told of another model's video for the same "
            "script, which may flatter them: {models}.",
            models=t.listed(untold),
        )


def _untold(run: Run, desk: Desk) -> list[str]:
    """Each model, with the sub-metrics on which its own footage left a measure undecided."""
    films, lacking = slates(run), dict[str, dict[str, None]]()
    rivals: dict[str, list[Slate]] = {}
    for slate in films:
        rivals.setdefault(slate.script, []).append(slate)
    for slate in films:
        for protocol, id in sorted(slate.undecided):
            if protocol == desk.protocol and any(
                r.decides(protocol, id) for r in rivals[slate.script]
            ):
                lacking.setdefault(slate.model, {})[desk.name(id)] = None
    return [f"{model} ({desk.t.listed(names, 3)})" for model, names in lacking.items()]


def _only_from(source: str, run: Run, desk: Desk) -> list[str]:
    return [
        id for id, found in sources_of(run, desk.protocol).items() if found.measured == [source]
    ]


def _on_zeros(run: Run, desk: Desk) -> Iterator[str]:
    t, silent, frozen = desk.t, _only_from(SILENCE, run, desk), _only_from(STILLNESS, run, desk)
    if silent:
        yield t(
            "Only silent videos have a score on: {metrics}. Those zeros lower their axes, and say "
            "nothing of the sound of the rest.",
            metrics=t.listed(map(desk.name, silent)),
        )
    if frozen:
        yield t(
            "Only frozen videos have a score on: {metrics}. Those zeros lower their axes, and say "
            "nothing of the motion of the rest.",
            metrics=t.listed(map(desk.name, frozen)),
        )


def _on_absent_metrics(run: Run, desk: Desk) -> Iterator[str]:
    for id, found in sources_of(run, desk.protocol).items():
        if (why := found.unmeasured or found.unasked) and not desk.results.sheet.has(id):
            yield desk.t(
                "No {metric} score: {why}.", metric=desk.name(id).lower(), why=desk.t.stored(why[0])
            )
