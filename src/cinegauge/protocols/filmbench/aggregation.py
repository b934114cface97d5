"""From verdicts on single asks to sub-metrics, axes and `overall`."""

import math
from collections.abc import Sequence

from cinegauge.protocols.filmbench.bands import LOWEST_GRADE, score
from cinegauge.protocols.filmbench.grading import asks_of, without_grade
from cinegauge.protocols.filmbench.taxonomy import OVERALL, PROTOCOL, Axis, SubMetric, Taxonomy
from cinegauge.protocols.verdict import Verdict, mean_of, with_whole
from cinegauge.script import Script


def aggregate(verdicts: Sequence[Verdict], taxonomy: Taxonomy) -> list[Verdict]:
    """`overall`, then each axis with its sub-metrics and their parts: one verdict for each."""
    groups = _by_metric(verdicts, taxonomy.metrics)
    return with_means([verdict for group in groups for verdict in _sub_metric(group)], taxonomy)


def with_means(verdicts: Sequence[Verdict], taxonomy: Taxonomy) -> list[Verdict]:
    """The sub-metrics' verdicts as they stand, under axes and an `overall` made from them."""
    rows: list[Verdict] = []
    axes: list[Verdict] = []
    for axis in taxonomy.axes:
        if metrics := _by_metric(verdicts, axis.metrics):
            axes.append(_axis(axis, [whole for whole, *_ in metrics]))
            rows += [axes[-1], *(verdict for metric in metrics for verdict in metric)]
    return [_overall(taxonomy, axes), *rows]


def all_failed(
    script: Script, metrics: Sequence[SubMetric], taxonomy: Taxonomy, reason: str
) -> list[Verdict]:
    """The verdicts of a video that could not be scored. What is `na` stays so."""
    verdicts = [
        without_grade(metric.id, "failed", reason)
        if asks_of(metric, script)
        else without_grade(metric.id, "na", "the script does not ask for it")
        for metric in metrics
    ]
    return aggregate(verdicts, taxonomy)


def _by_metric(verdicts: Sequence[Verdict], metrics: Sequence[SubMetric]) -> list[list[Verdict]]:
    groups = ([v for v in verdicts if v.metric == metric.id] for metric in metrics)
    return [group for group in groups if group]


def _sub_metric(verdicts: list[Verdict]) -> list[Verdict]:
    """The whole video's verdict, then its parts'."""
    if verdicts[0].part is None:
        return verdicts
    numbers = sorted({verdict.part or 0 for verdict in verdicts})
    parts = [_worst([v for v in verdicts if v.part == number]) for number in numbers]
    whole, *_ = with_whole(parts)
    if whole.value is not None:
        # FilmBench gives a video one grade from 1 to 5. A tie goes down, and so does any mean
        # with something absent in it, which a long film would otherwise round away.
        steps, absent = whole.value / 25, any(part.raw == 0 for part in parts)
        whole.value = score(LOWEST_GRADE + (int(steps) if absent else math.ceil(steps - 0.5)))
    return [whole, *parts]


def _worst(verdicts: list[Verdict]) -> Verdict:
    """A shot compared on several characters or props is as consistent as the least of them."""
    return min(verdicts, key=lambda v: (v.status != "failed", v.status != "ok", v.raw or 0.0))


def _axis(axis: Axis, metrics: list[Verdict]) -> Verdict:
    verdict = mean_of(PROTOCOL, axis.id, metrics)
    if verdict.status == "ok":
        measured = sum(metric.status == "ok" for metric in metrics)
        applying = sum(metric.status != "na" for metric in metrics)
        verdict.partial = len(metrics) < len(axis.metrics)
        verdict.source = f"mean of {measured} of the {applying} sub-metrics that apply"
        if verdict.partial:
            verdict.source = f"partial: mean of {measured} chosen sub-metrics"
    return verdict


def _overall(taxonomy: Taxonomy, axes: list[Verdict]) -> Verdict:
    verdict = mean_of(PROTOCOL, OVERALL, axes)
    if verdict.status == "ok":
        scored = [axis.metric for axis in axes if axis.status == "ok"]
        lacks = [f"no {axis.id}" for axis in taxonomy.axes if axis.id not in scored]
        if any(axis.partial for axis in axes):
            lacks.append("chosen sub-metrics only")
        verdict.partial = bool(lacks)
        how = f"partial: {', '.join(lacks)}" if lacks else f"mean of {len(scored)} axes"
        verdict.source = f"{how}; not the paper's rubric"
    return verdict
