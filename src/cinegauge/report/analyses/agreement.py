"""A protocol's scores against the ratings of a user's own people."""

from collections.abc import Sequence

from cinegauge.analysis.agreement.records import Agreement
from cinegauge.report.analyses.cells import Desk
from cinegauge.report.exhibit import Entry, Exhibit, count_cell, statistic_cell


def with_people(desk: Desk, agreements: Sequence[Agreement]) -> Exhibit:
    t, own = desk.t, [each for each in agreements if each.protocol == desk.protocol]
    offered = {
        "model_spearman": t("Over models"),
        "clip_spearman": t("Over clips"),
        "blind_spearman": t("Script alone"),
        "within_spearman": t("Within a script"),
        "auc": "AUC",
        "rater_spearman": t("One rater"),
        "machine_spearman": t("In its place"),
        "alpha": t("Raters' alpha"),
    }
    figures = [id for id in offered if any(getattr(each, id) is not None for each in own)]
    rows: list[list[Entry]] = [
        [
            _name(desk, each),
            *(count_cell(count) for count in (each.models, each.n)),
            *(statistic_cell(getattr(each, id), each.intervals.get(id)) for id in figures),
        ]
        for each in own
    ]
    notes = [
        t(
            "Spearman with the raters' mean. A figure over a few models is high easily: hold the "
            "one over clips against the script alone. One rater is a rater against the others, "
            "and beside it is the machine in that rater's place."
        ),
        *[t("Intervals are 95%, over scripts.")] * any(each.intervals for each in own),
    ]
    if unmatched := sum(sum(each.unmatched.values()) for each in own if not each.derived):
        notes.append(t("Ratings that found no score: {count}.", count=unmatched))
    columns = [t("Metric"), t("Models"), t("Clips"), *(offered[id] for id in figures)]
    title = t("{protocol} against people", protocol=desk.title)
    return Exhibit(desk.stem("people"), title, columns, rows, notes)


def _name(desk: Desk, each: Agreement) -> str:
    name = desk.name(each.metric) if each.metric in desk.results.card.ids else each.metric
    name = desk.t("{metric}, by part", metric=name) if each.unit == "part" else name
    return desk.t("{metric} (derived)", metric=name) if each.derived else name
