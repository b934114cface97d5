"""Each protocol's leaderboard as the page and the terminal both show it."""

from collections.abc import Sequence
from dataclasses import dataclass

from cinegauge.analysis.standings import Standing, is_ranked
from cinegauge.evaluation.record import FilmResult
from cinegauge.evaluation.run import Run
from cinegauge.protocols.filmbench.taxonomy import PROTOCOL
from cinegauge.protocols.scorecard import Scorecard
from cinegauge.report.caveats import caveats


@dataclass(frozen=True)
class Entry:
    """One model's line."""

    model: str
    standings: dict[str, Standing]
    ranked: bool
    cutting: str


@dataclass(frozen=True)
class Board:
    card: Scorecard
    headline: list[str]
    """The metrics shown. The first orders the models."""
    entries: list[Entry]
    scored: set[str]
    caveats: list[str]

    @property
    def shows_cuts(self) -> bool:
        return self.card.protocol == PROTOCOL


def boards(run: Run, table: Sequence[Standing]) -> list[Board]:
    return [
        _board(run, card, [row for row in table if row.protocol == card.protocol])
        for card in run.header.cards
    ]


def _board(run: Run, card: Scorecard, table: Sequence[Standing]) -> Board:
    scored = {row.metric for row in table}
    headline = [id for id in card.ids if id in scored] or card.ids
    if card.protocol == PROTOCOL:
        headline = run.header.taxonomy.headline
    lead = [row for row in table if row.metric == headline[0]]
    ranked = {row.model: is_ranked(row, lead) for row in lead}
    entries = [
        Entry(
            model,
            {row.metric: row for row in table if row.model == model},
            ranked.get(model, False),
            _cutting([film for film in run.films if film.model == model]),
        )
        for model in ranked or run.header.models
    ]
    return Board(card, headline, entries, scored, caveats(run, card, table, lead))


def _cutting(films: Sequence[FilmResult]) -> str:
    edits = [film.edit for film in films if film.edit]
    if not edits:
        return ""
    faults = []
    if missing := sum(edit.cuts_missing for edit in edits):
        faults.append(f"missing {missing} of {sum(edit.cuts_asked for edit in edits)} cuts")
    if unasked := sum(edit.cuts_unasked for edit in edits):
        faults.append(f"{unasked} unasked")
    if moved := sum(shot.status == "moved" for edit in edits for shot in edit.shots):
        faults.append(f"{moved} out of order")
    return ", ".join(faults) or "as scripted"
