"""Tables with a row for each sub-metric."""

from cinegauge.analysis.results import Spread
from cinegauge.report.analyses.cells import Desk
from cinegauge.report.exhibit import Entry, Exhibit, cells_in

_SHOWN = 8


def heat_map(desk: Desk) -> Exhibit:
    t, results = desk.t, desk.results
    rows: list[list[Entry]] = [
        [desk.name(id), *(desk.cell(id, model) for model in results.models)]
        for id in results.scored(results.sheet.leaves)
    ]
    columns, notes = [t("Sub-metric"), *results.models], desk.key(cells_in(rows))
    stem = desk.stem("sub-metrics")
    return Exhibit(stem, t("Sub-metrics"), columns, rows, notes, "heat", results.card.top)


def lowest(desk: Desk, most: int | None = _SHOWN) -> Exhibit:
    spreads = sorted(desk.results.spreads, key=lambda spread: spread.mean)
    return _spreads(desk, "lowest", desk.t("Lowest sub-metrics"), spreads[:most])


def widest(desk: Desk, most: int | None = _SHOWN) -> Exhibit:
    spreads = [spread for spread in desk.results.spreads if spread.deviation is not None]
    spreads.sort(key=lambda spread: -(spread.deviation or 0.0))
    return _spreads(desk, "spread", desk.t("Where the models differ most"), spreads[:most])


def _spreads(desk: Desk, stem: str, title: str, spreads: list[Spread]) -> Exhibit:
    t = desk.t
    rows: list[list[Entry]] = [
        [
            desk.name(each.metric),
            desk.figure(each.mean),
            desk.figure(each.deviation),
            str(max(row.n for row in desk.results.on(each.metric).standings)),
            f"{each.told_apart}/{each.tested}" if each.tested else None,
        ]
        for each in spreads
    ]
    columns = [t("Sub-metric"), t("Mean"), t("Spread"), t("Scripts"), t("Clear gaps")]
    note = t("Over the models ranked on each. Spread is the standard deviation of their means.")
    return Exhibit(desk.stem(stem), title, columns, rows, [note])
