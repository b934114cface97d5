"""The tables of one dimension."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from cinegauge.analysis.study.records import Duel, Outcome, Placing
from cinegauge.report.analyses.cells import p_of, rank_of
from cinegauge.report.exhibit import Cell, Entry, Exhibit, cells_in, count_cell
from cinegauge.report.study.desk import StudyDesk, cell_of, lead_cell

_MOST_PAIRED = 12
"""Models in a table of pairs. The JSON has them all."""


def tables_of(desk: StudyDesk, outcome: Outcome) -> list[Exhibit]:
    """The first is the standings. Each title is short of the dimension's name."""
    found = [standings(desk, outcome), wins(desk, outcome), pairs(desk, outcome)]
    if other := desk.results.unflagged(outcome):
        stem, title = desk.stem("unflagged", outcome), desk.t("Without the flagged raters")
        found.append(replace(standings(desk, other), name=stem, title=title, chart=None))
    return [table for table in found if table.rows]


def standings(desk: StudyDesk, outcome: Outcome) -> Exhibit:
    t, ranked, here = desk.t, outcome.survey.ranked, outcome.survey.these_stories_only
    rows: list[list[Entry]] = [
        [
            row.model,
            _rank_here(row) if here else rank_of(row),
            lead_cell(outcome, row.model),
            cell_of(row, "log_worth" if ranked else "mean_rank"),
            cell_of(row, "first_share"),
            count_cell(row.raters),
            count_cell(row.stories),
        ]
        for row in outcome.placings
    ]
    figures = [t("Mean rank"), t("Log-worth")] if ranked else [t("Mean"), t("Mean rank")]
    rank = t("Rank on these stories") if here else t("Rank")
    columns = [t("Model"), rank, *figures, t("First, %"), t("Raters"), t("Stories")]
    notes = [*desk.key(cells_in(rows)), *desk.caveats([outcome]), *_notes(desk, outcome)]
    if outcome.survey.ordered_by == "matched_mean":
        columns.append(t("Matched mean"))
        for cells, row in zip(rows, outcome.placings, strict=True):
            cells.append(cell_of(row, "matched_mean"))
    if not here and any(map(_narrower_here, outcome.placings)):
        columns.append(t("Rank on these stories"))
        for cells, row in zip(rows, outcome.placings, strict=True):
            cells.append(_rank_here(row))
        notes.append(t("The rank on these stories allows for other raters only."))
    stem = desk.stem("standings", outcome)
    return Exhibit(stem, t("Standings"), columns, rows, notes, "panels", charted=5)


def _rank_here(row: Placing) -> str:
    best, worst = row.ranks_these_stories or (None, None)
    return rank_of(replace(row, best_rank=best, worst_rank=worst))


def _narrower_here(row: Placing) -> bool:
    return row.ranks_these_stories not in (None, (row.best_rank, row.worst_rank))


def _notes(desk: StudyDesk, outcome: Outcome) -> Iterator[str]:
    t, survey = desk.t, outcome.survey
    if any(row.best_rank != row.worst_rank or _narrower_here(row) for row in outcome.placings):
        yield t("A range holds the ranks that the tests of the pairs leave open.")
    if not survey.ranked:
        yield t("Ranks come from one rater's answers on one story, and may tie.")
    if survey.fit:
        yield t("Log-worth is Plackett-Luce's, centred on 0. A lead of 1 is odds of 2.7 to 1.")
    if survey.fit == "ghost":
        yield t(
            "Some models never beat the rest, so the plain fit does not exist. Each got half a "
            "win and half a loss against a ghost, which sets the size of that gap."
        )
    if survey.ordered_by == "log_worth":
        yield t("Short rankings are stretched to the longest. The order is that of log-worth.")


def wins(desk: StudyDesk, outcome: Outcome) -> Exhibit:
    t, shown = desk.t, outcome.placings[:_MOST_PAIRED]
    models = [row.model for row in shown]
    rows: list[list[Entry]] = [
        [row.model, *(_share(row.against.get(rival)) for rival in models)]
        for row in shown
        if row.against
    ]
    notes = [t("How often the row beat the column, in %. A tie counts a half.")]
    notes += _cut_short(desk, outcome)
    stem = desk.stem("wins", outcome)
    return Exhibit(stem, t("Head to head"), [t("Model"), *models], rows, notes, "heat")


def _share(duel: Duel | None) -> Cell | None:
    return Cell(100 * duel.share, decimals=0) if duel else None


def pairs(desk: StudyDesk, outcome: Outcome) -> Exhibit:
    t = desk.t
    rows: list[list[Entry]] = [
        [
            t("{model} over {rival}", model=model, rival=rival),
            Cell(duel.gap, decimals=2),
            _verdict(desk, duel),
            p_of(duel.p),
            p_of(duel.p_these_stories),
        ]
        for model, rival, duel in _winners_first(outcome.placings[:_MOST_PAIRED])
    ]
    columns = [t("Pair"), t("Gap"), t("Real?"), "p", t("p on these stories")]
    notes = [*_pair_notes(desk, outcome), *_cut_short(desk, outcome)]
    return Exhibit(desk.stem("pairs", outcome), t("Is the gap real?"), columns, rows, notes)


def _winners_first(rows: list[Placing]) -> Iterator[tuple[str, str, Duel]]:
    """A model may stand above one to which it loses, by doing better against the rest."""
    for row, rival in combinations(rows, 2):
        if (duel := row.against.get(rival.model)) and duel.gap >= 0:
            yield row.model, rival.model, duel
        elif duel:
            yield rival.model, row.model, rival.against[row.model]


def _pair_notes(desk: StudyDesk, outcome: Outcome) -> Iterator[str]:
    t, survey = desk.t, outcome.survey
    if survey.ranked:
        yield t("The gap is in ranks, where one rater judged both on one story.")
    else:
        yield t("The gap is in points, where one rater judged both on one story.")
    if survey.raters == 1:
        yield t("With one rater, p allows for other stories only.")
    elif survey.stories == 1:
        yield t("With one story, p allows for other raters only.")
    else:
        yield t(
            "The first p allows for other raters and other stories, and the second for other "
            "raters only."
        )
    yield t("Each p is corrected for all the pairs, by Holm's rule.")


def _verdict(desk: StudyDesk, duel: Duel) -> str:
    if duel.clear_on_these:
        return desk.t("clear") if duel.clear else desk.t("on these stories")
    return desk.t("not shown") if duel.tested else desk.t("too few answers")


def _cut_short(desk: StudyDesk, outcome: Outcome) -> list[str]:
    note = desk.t("Only the first {count} models are shown.", count=_MOST_PAIRED)
    return [note] * (len(outcome.placings) > _MOST_PAIRED)
