"""Tables with a row for each model, or for each pair of them."""

from dataclasses import replace

from cinegauge.analysis.gaps import Gap
from cinegauge.report.analyses.cells import Desk, p_of, rank_of
from cinegauge.report.exhibit import Cell, Entry, Exhibit, cells_in, count_cell

_FIDELITY = "reference:"


def leaderboard(desk: Desk) -> Exhibit:
    t, results = desk.t, desk.results
    table = _by_model(desk, "leaderboard", desk.title, results.sheet.headline)
    lead = desk.name(results.sheet.headline[0])
    ranks = [rank_of(row) for row in results.lead.standings]
    notes = [t("Rank is on {metric}.", metric=lead)]
    if results.lead.tested:
        notes = [
            t("Rank is the range that holds on {metric}, at 95% for all at once.", metric=lead)
        ]
    if any(row.partial for row in results.lead.standings):
        notes.append(
            t("A partial overall lacks an axis for some video, or uses chosen metrics only.")
        )
    return replace(
        table,
        columns=[table.columns[0], t("Rank"), *table.columns[1:]],
        rows=[[row[0], rank, *row[1:]] for row, rank in zip(table.rows, ranks, strict=True)],
        notes=[
            *table.notes,
            *notes,
            *desk.reversals(results.sheet.headline[0]),
            desk.notice,
        ],
    )


def components(desk: Desk) -> Exhibit:
    ids = desk.results.scored(desk.results.sheet.components)
    return replace(_by_model(desk, "components", desk.t("Components"), ids), chart="heat")


def fidelity(desk: Desk) -> Exhibit:
    taxonomy = desk.results.sheet.taxonomy
    ids = [m.id for m in taxonomy.metrics if m.applies.startswith(_FIDELITY)] if taxonomy else []
    title = desk.t("Fidelity to each kind of reference")
    return _by_model(desk, "references", title, desk.results.scored(ids))


def wins(desk: Desk) -> Exhibit:
    t = desk.t
    rows: list[list[Entry]] = [
        [
            each.model,
            count_cell(len(each.alone)),
            count_cell(len(each.clear)) if desk.results.lead.tested else None,
            count_cell(len(each.shared)),
            t.listed(map(desk.name, each.clear or each.alone), 3),
        ]
        for each in desk.results.wins
    ]
    return Exhibit(
        desk.stem("wins"),
        t("Sub-metrics won"),
        [t("Model"), t("First"), t("Clearly first"), t("Joint first"), t("Such as")],
        rows if any(each.alone or each.shared for each in desk.results.wins) else [],
        [t("Clearly first is significantly ahead of every rival.")],
    )


def gaps(desk: Desk, id: str) -> Exhibit:
    t, found = desk.t, desk.results.on(id).gaps
    rows: list[list[Entry]] = [
        [
            t("{model} over {rival}", model=gap.model, rival=gap.rival),
            gap_cell(desk, gap),
            p_of(gap.p),
            count_cell(gap.n),
            verdict_on(desk, gap),
        ]
        for gap in found
    ]
    return Exhibit(
        desk.stem("gaps", id),
        t("Gaps on {metric}", metric=desk.name(id)),
        [t("Pair"), t("Gap"), "p", t("Scripts"), t("Real?")],
        rows,
        [
            t("Each pair is compared on the scripts and sub-metrics that both have."),
            t("Intervals and p are corrected for all the pairs."),
        ],
    )


def gap_cell(desk: Desk, gap: Gap) -> Cell:
    return Cell(gap.gap, gap.low, gap.high, gap.n, decimals=desk.decimals)


def verdict_on(desk: Desk, gap: Gap) -> str:
    if gap.p is None:
        return desk.t("too few scripts")
    if gap.more_scripts:
        return desk.t("tie; needs {count} more", count=desk.more(gap.more_scripts))
    return desk.t("clear") if gap.significant else desk.t("tie")


def _by_model(desk: Desk, stem: str, title: str, ids: list[str]) -> Exhibit:
    rows: list[list[Entry]] = [
        [model, *(desk.cell(id, model) for id in ids)] for model in desk.results.models if ids
    ]
    columns = [desk.t("Model"), *map(desk.name, ids)]
    notes = desk.key(cells_in(rows))
    return Exhibit(desk.stem(stem), title, columns, rows, notes, "panels", desk.results.card.top)
