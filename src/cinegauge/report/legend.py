"""What the page's script needs to know of the metrics and the models, in the page's language."""

from collections.abc import Sequence

from cinegauge.evaluation.run import Run
from cinegauge.protocols.trust import Trust
from cinegauge.report.analyses.cells import Desk
from cinegauge.report.words import Words


def legend(run: Run, desks: Sequence[Desk], t: Words) -> dict[str, object]:
    """Lists, not mappings: a user's name such as `__proto__` is no safe key in a script."""
    return {
        "phrases": list(t.phrases.items()),
        "terms": list(t.terms.items()),
        "protocols": [_protocol(run, desk) for desk in desks],
    }


def _protocol(run: Run, desk: Desk) -> dict[str, object]:
    results = desk.results
    trust = {row.metric: row for row in run.header.trust if row.protocol == desk.protocol}
    weakest = (results.weakest(model) for model in results.models)
    return {
        "id": desk.protocol,
        "name": desk.title,
        "top": results.card.top,
        "models": results.models,
        "weakest": [row and row.metric for row in weakest],
        "headline": results.sheet.headline,
        "leaves": results.sheet.leaves,
        "metrics": [_metric(run, desk, id, trust.get(id)) for id in results.card.ids],
    }


def _metric(run: Run, desk: Desk, id: str, trust: Trust | None) -> dict[str, object]:
    t, sheet = desk.t, desk.results.sheet
    rows = map(desk.results.on(id).of, desk.results.models) if sheet.has(id) else ()
    asks, reads = "", trust.measured_by if trust else ""
    for metric in (m for m in (sheet.taxonomy.metrics if sheet.taxonomy else ()) if m.id == id):
        asks = metric.question
        if bands := run.header.bands.get(metric.measure or ""):
            reads = bands.reads
    return {
        "id": id,
        "name": desk.name(id),
        "under": [sheet.card.ids[column] for column in sheet.columns_under(id)],
        "asks": t.stored(asks),
        "reads": t.stored(reads),
        "standing": t.stored(trust.standing) if trust else "",
        "doubt": bool(trust and trust.in_doubt),
        "means": [[row.mean, row.low, row.high, row.n] for row in rows],
    }
