"""The few plain sentences with which a report opens."""

from collections.abc import Iterator, Sequence

from cinegauge.analysis.contrasts import Shift
from cinegauge.analysis.groupings import SHOTS
from cinegauge.analysis.results import NEARLY_ALL
from cinegauge.evaluation.run import Run
from cinegauge.report.analyses.cells import Desk
from cinegauge.report.words import Words
from cinegauge.stats.bootstrap import MIN_VALUES


def findings(run: Run, desks: Sequence[Desk], t: Words) -> list[str]:
    scored = [desk for desk in desks if desk.results.lead.leaders]
    told = [_on_lead(desk) for desk in scored]
    for desk in scored[:1]:
        told[1:1] = [*_on_sub_metrics(run, desk), *_on_shots(desk)]
    if run.pending:
        unfinished = t(
            "This run is unfinished: {count} of {planned} videos are not scored. "
            "Run the same command again to go on.",
            count=len(run.pending),
            planned=len(run.header.planned),
        )
        return [unfinished, *told]
    return told or [t("No video has a score.")]


def _on_lead(desk: Desk) -> str:
    t, lead = desk.t, desk.results.lead
    said, first = _on_first(desk), lead.standings[0]
    if first.n < MIN_VALUES and any(row.rank for row in lead.standings[1:]):
        said = t(
            "{said} With only {scripts} that may be chance: it takes {least} to test a gap.",
            said=said,
            scripts=t.scripts(first.n),
            least=MIN_VALUES,
        )
    for gap in (gap for gap in lead.gaps if gap.rival == first.model and gap.significant):
        said = t(
            "{said} Yet {rival} is clearly ahead of it on the {scripts} that they share.",
            said=said,
            rival=gap.model,
            scripts=t.scripts(gap.n),
        )
    thinnest = min(lead.leaders, key=lambda row: row.coverage)
    if thinnest.coverage >= NEARLY_ALL * max(row.coverage for row in lead.standings):
        return said
    return t(
        "{said} But {model} has scores for only {share:.0%} of the suite, "
        "and may have been spared its worst.",
        said=said,
        model=thinnest.model,
        share=thinnest.coverage,
    )


def _on_first(desk: Desk) -> str:
    t, lead = desk.t, desk.results.lead
    first, *rest = (row for row in lead.standings if row.rank)
    said = {
        "metric": desk.full_name(first.metric),
        "model": first.model,
        "mean": desk.results.card.shown(first.mean or 0.0),
        "scripts": t.scripts(first.n),
    }
    if not rest:
        return t("{model} scores {mean} on {metric}, over {scripts}.", **said)
    if len(lead.leaders) > 1:
        level = t.listed(row.model for row in lead.leaders)
        return t("On {metric}, these models are level at the top: {level}.", level=level, **said)
    gaps = [lead.between(first.model, row.model) for row in lead.standings[1:]]
    if all(gap and gap.significant and gap.gap > 0 for gap in gaps):
        return t("{model} leads on {metric} at {mean}, clearly ahead of every rival.", **said)
    ties = [gap for gap in gaps if gap and gap.p is not None and not gap.significant]
    if not ties and len(rest) == len(gaps):
        return t("{model} is first on {metric}, at {mean}.", **said)
    if not ties:
        return t("{model} is first of the ranked models on {metric}, at {mean}.", **said)
    tie = t(
        "{model} is first on {metric}, at {mean}, but is not clearly ahead of {close}.",
        close=t.listed(gap.rival for gap in ties),
        **said,
    )
    if not ties[0].more_scripts:
        return tie
    return t(
        "{tie} It would take {count} more scripts to separate it from {rival}.",
        tie=tie,
        count=desk.more(ties[0].more_scripts),
        rival=ties[0].rival,
    )


def _on_sub_metrics(run: Run, desk: Desk) -> Iterator[str]:
    t, results, shown = desk.t, desk.results, desk.results.card.shown
    if not results.sheet.taxonomy:
        return  # The other protocols' metrics have no common level.
    fullest = max((row.n for row in results.lead.standings), default=0)
    field = sum(row.rank is not None for row in results.lead.standings)

    def broad(id: str) -> bool:
        """A few videos, or one model's zeros, are no finding about the field."""
        enough = [row.n >= min(MIN_VALUES, fullest / 2) for row in results.on(id).standings]
        return sum(enough) > field / 2

    spreads = [spread for spread in results.spreads if broad(spread.metric)]
    if len(spreads) < 2:
        return
    low = min(spreads, key=lambda spread: spread.mean)
    wide = max(spreads, key=lambda spread: spread.deviation or 0.0)
    said = t(
        "The lowest sub-metric is {metric}, at {mean} on average.",
        metric=desk.name(low.metric).lower(),
        mean=shown(low.mean),
    )
    if any(spread.mean < low.mean for spread in results.spreads):
        said = t("{said} That leaves aside those with few scores.", said=said)
    yield said if wide is low and wide.deviation else _with_doubt(run, desk, low.metric, said)
    if wide.deviation:
        rows = [row for row in results.on(wide.metric).standings if row.rank]
        worst, *_, best = sorted(rows, key=lambda row: row.mean or 0.0)
        said = t(
            "The models differ most on {metric} ({scripts}): "
            "from {low} for {worst} to {high} for {best}.",
            scripts=t.scripts(max(row.n for row in rows)),
            metric=desk.name(wide.metric).lower(),
            low=shown(worst.mean or 0.0),
            worst=worst.model,
            high=shown(best.mean or 0.0),
            best=best.model,
        )
        yield _with_doubt(run, desk, wide.metric, said)


def _with_doubt(run: Run, desk: Desk, id: str, said: str) -> str:
    for row in run.header.trust:
        if (row.protocol, row.metric) == (desk.protocol, id) and row.in_doubt:
            doubt = desk.t.stored("; ".join(row.doubts))
            return desk.t(
                "{said} Our own tests of that metric leave doubt ({doubt}).", said=said, doubt=doubt
            )
    return said


def _on_shots(desk: Desk) -> Iterator[str]:
    t, results, shown = desk.t, desk.results, desk.results.card.shown
    for grouping in (each for each in results.groupings if each.id == SHOTS and each.is_contrast):
        for row in results.contrasts(grouping, results.sheet.headline[0])[-1:]:
            said = t(
                "From single- to multi-shot scripts the mean goes from {first} to {second}: {how}.",
                first=shown(row.first),
                second=shown(row.second),
                how=_how_sure(row.shift, t),
            )
            alike = row.like_for_like
            if alike and shown(alike.value) != shown(row.shift.value):
                said = t(
                    "{said} On just the sub-metrics that both kinds have, it moves by {by}: {how}.",
                    said=said,
                    by=("+" if alike.value > 0 else "") + shown(alike.value),
                    how=_how_sure(alike, t),
                )
            yield said


def _how_sure(shift: Shift, t: Words) -> str:
    if shift.low is None:
        return t("too few scripts to call that a real change")
    return t("a clear change") if shift.is_clear else t("a change that may be chance")
