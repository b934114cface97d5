"""What a study shows, in a few sentences."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from cinegauge.analysis.study.records import Outcome
from cinegauge.report.study.desk import StudyDesk
from cinegauge.stats.bootstrap import ALPHA
from cinegauge.stats.friedman import holm


def findings(desk: StudyDesk) -> list[str]:
    if not desk.results.outcomes:
        return [desk.t("There are too few answers yet to show anything.")]
    return [s for say in (_leaders, _apart, _differences, _bias, _flags) for s in say(desk)]


def _leaders(desk: StudyDesk) -> Iterator[str]:
    t, led = desk.t, defaultdict[tuple[str, ...], list[Outcome]](list)
    for outcome in (outcome for outcome in desk.headline if outcome.leaders):
        led[tuple(row.model for row in outcome.leaders)].append(outcome)
    for models, outcomes in sorted(led.items(), key=lambda pair: -len(pair[1])):
        names = desk.names(outcomes)
        if len(models) > 1:
            yield t(
                "On {metric}, these models are level at the top: {level}.",
                metric=names,
                level=t.listed(models),
            )
            continue
        said = t("{model} comes first on {metrics}.", model=models[0], metrics=names)
        yield _with_certainty(desk, said, outcomes)


def _with_certainty(desk: StudyDesk, said: str, outcomes: list[Outcome]) -> str:
    t = desk.t
    clear, here = (
        [outcome for outcome in outcomes if not _close(outcome, test)]
        for test in ("clear", "clear_on_these")
    )
    if all(len(outcome.placings) == 1 for outcome in outcomes):
        return t("{said} It has no rival.", said=said)
    if len(clear) == len(outcomes):
        return t("{said} It is clearly ahead of every rival.", said=said)
    if clear:
        names = desk.names(clear)
        return t("{said} It is clearly ahead of all on {metrics}.", said=said, metrics=names)
    if here:
        return t(
            "{said} On these stories it is clearly ahead of all on {metrics}, which may not hold "
            "on other stories.",
            said=said,
            metrics=desk.names(here),
        )
    return _in_doubt(desk, said, outcomes)


def _in_doubt(desk: StudyDesk, said: str, outcomes: list[Outcome]) -> str:
    t = desk.t
    duels = [pair for outcome in outcomes for pair in outcome.placings[0].against.items()]
    if lost := dict.fromkeys(name for name, d in duels if d.clear_on_these and d.gap < 0):
        return t("{said} Head to head it loses to {rivals}.", said=said, rivals=t.listed(lost, 3))
    if not (tested := {name for name, duel in duels if duel.tested}):
        return t(
            "{said} Its lead was not tested: too few raters judged it beside a rival.", said=said
        )
    first, *others = (_close(outcome, "clear_on_these") for outcome in outcomes)
    if close := [m for m in first if m in tested and all(m in other for other in others)]:
        return t("{said} It is not clearly ahead of {close}.", said=said, close=t.listed(close, 3))
    return t("{said} It is not shown to be ahead of every rival.", said=said)


def _close(outcome: Outcome, test: str) -> list[str]:
    """The rivals that the leader does not beat by that test."""
    leader, *rivals = outcome.placings
    beaten = {name for name, d in leader.against.items() if getattr(d, test) and d.gap > 0}
    return [rival.model for rival in rivals if rival.model not in beaten]


def _apart(desk: StudyDesk) -> Iterator[str]:
    if split := [outcome for outcome in desk.results.outcomes if outcome.survey.groups]:
        yield desk.t(
            "On {metrics} there is no order, since these groups of models were never compared: "
            "{groups}. Analyze each group on its own.",
            metrics=desk.names(split),
            groups=desk.t("; ").join(map(desk.t.listed, split[0].survey.groups)),
        )


def _differences(desk: StudyDesk) -> Iterator[str]:
    if chances := [p for outcome in desk.headline if (p := outcome.survey.friedman_p) is not None]:
        yield desk.t(
            "Dimensions on which Friedman's test finds that the models differ: {count} of {all}.",
            count=sum(p < ALPHA for p in chances),
            all=len(chances),
        )


def _bias(desk: StudyDesk) -> Iterator[str]:
    t = desk.t
    found = [(o, bias) for o in desk.headline if (bias := o.survey.position_bias)]
    chances = holm(np.array([bias.p for _, bias in found], dtype=float))
    real = [pair for pair, p in zip(found, chances, strict=True) if p < ALPHA]
    if early := [outcome for outcome, bias in real if bias.advantage > 0]:
        yield t("Raters favour the videos shown first, on {metrics}.", metrics=desk.names(early))
    if late := [outcome for outcome, bias in real if bias.advantage < 0]:
        yield t("Raters favour the videos shown last, on {metrics}.", metrics=desk.names(late))


def _flags(desk: StudyDesk) -> Iterator[str]:
    t, results = desk.t, desk.results
    kept = [rater for rater in results.raters if not rater.excluded]
    if not (count := sum(bool(rater.flags) for rater in kept)):
        return
    said = t(
        "Flagged as rushed or inattentive: {count} of {all} raters.", count=count, all=len(kept)
    )
    pairs = [(o, other) for o in desk.headline if (other := results.unflagged(o))]
    if changed := [o for o, other in pairs if _firsts(o) != _firsts(other)]:
        names = desk.names(changed)
        yield t("{said} Without them, first place changes on {metrics}.", said=said, metrics=names)
    else:
        yield t("{said} Without them, no first place changes.", said=said) if pairs else said


def _firsts(outcome: Outcome) -> set[str]:
    return {row.model for row in outcome.leaders}
