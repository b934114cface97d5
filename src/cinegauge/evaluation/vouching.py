"""Which of the shipped evidence holds for a run's set-up."""

from collections.abc import Sequence

from cinegauge.evaluation.curves import RatingCurve
from cinegauge.evaluation.programme import CARDS, Programme
from cinegauge.evaluation.record import Settings
from cinegauge.protocols.filmbench.measures import MEASURES
from cinegauge.protocols.filmbench.taxonomy import PROTOCOL, Taxonomy, read_taxonomy
from cinegauge.protocols.trust import Trust, operator_of, rests_on_judge, trust_in


def shipped_trust() -> list[Trust]:
    return [row for card in (read_taxonomy().card, *CARDS) for row in trust_in(card)]


def trust_under(
    settings: Settings, taxonomy: Taxonomy, curves: Sequence[RatingCurve] = ()
) -> list[Trust]:
    rows = [row for row in shipped_trust() if row.protocol != PROTOCOL or taxonomy.is_shipped]
    if not taxonomy.is_shipped:
        own = "A taxonomy of your own."
        rows += [Trust(protocol=PROTOCOL, metric=id, measured_by=own) for id in taxonomy.ids]
    partial = Programme(settings, taxonomy).partial_means
    rows = [row for row in rows if row.protocol in settings.protocols]
    calibrated = _calibrated(curves, taxonomy)
    trained = _trained(settings, taxonomy)
    return [_vouched(row, settings, partial, calibrated, trained) for row in rows]


def _trained(settings: Settings, taxonomy: Taxonomy) -> set[str]:
    """FilmBench's metrics that a trained head reads, and the means above them."""
    measures = {name for name, each in MEASURES.items() if each.operator in settings.heads}
    read = {metric.id for metric in taxonomy.metrics if metric.measure in measures}
    return {*read, *taxonomy.means_over(read)}


def _calibrated(curves: Sequence[RatingCurve], taxonomy: Taxonomy) -> set[str]:
    """The metrics that have a curve, and the means above them."""
    means = taxonomy.means_over({curve.metric for curve in curves if curve.protocol == PROTOCOL})
    return {curve.name for curve in curves} | {f"{PROTOCOL}.{id}" for id in means}


def _vouched(
    row: Trust, settings: Settings, partial: list[str], calibrated: set[str], trained: set[str]
) -> Trust:
    if f"{row.protocol}.{row.metric}" in calibrated:
        other = "a calibration to your ratings"
    elif row.protocol == PROTOCOL and row.metric in trained:
        other = "a trained head"
    elif settings.judge != "local" and rests_on_judge(row):
        other = f"--judge {settings.judge}"
    elif row.protocol == "quality" and settings.backbones and "flicker" not in row.metric:
        other = "other backbones"
    elif operator_of(row) in settings.filmops:
        other = "FilmOps' operator"
    elif row.protocol == PROTOCOL and row.metric in partial:
        other = "only some of its sub-metrics"
    else:
        return row
    why = f"Scored with {other}, of which our evidence says nothing. `cinegauge controls` tests it."
    return Trust(protocol=row.protocol, metric=row.metric, measured_by=why)
