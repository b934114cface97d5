"""The pieces in a study's store. What a request asks of them is answered from an index."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from typing import Literal

from cinegauge.study.annotation.pieces import Piece, Ruling
from cinegauge.study.records import Rater, Sheet

State = Literal["open", "disputed", "finished"]

SCHEMA = """
CREATE TABLE IF NOT EXISTS pieces (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, clip TEXT NOT NULL, state TEXT NOT NULL,
    ruling TEXT, json TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS pieces_by_state ON pieces (state, number, id)"""

_WANTING = """
SELECT id FROM pieces WHERE state = 'open'
    AND NOT EXISTS (
        SELECT 1 FROM sheets INDEXED BY sheets_by_turn WHERE story = pieces.id AND rater = :rater)
    AND (
        SELECT count(*) FROM sheets WHERE story = pieces.id AND (answered OR dealt_at >= :since)
    ) < :people
ORDER BY number LIMIT 1"""


class Ledger:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._ask = connection.execute

    def add(self, piece: Piece) -> None:
        row = piece.id, piece.clip, piece.model_dump_json()
        self._ask("INSERT INTO pieces VALUES (NULL, ?, ?, 'open', NULL, ?)", row)

    def piece(self, id: str) -> Piece:
        (text,) = self._ask("SELECT json FROM pieces WHERE id = ?", [id]).fetchone()
        return Piece.model_validate_json(text)

    def pieces(self, state: State | None = None, most: int = -1) -> Iterator[Piece]:
        """In the order in which they are dealt."""
        where, values = ("WHERE state = ?", [state]) if state else ("", [])
        query = f"SELECT json FROM pieces {where} ORDER BY number LIMIT ?"
        return (Piece.model_validate_json(text) for (text,) in self._ask(query, [*values, most]))

    def clips(self) -> list[str]:
        return [clip for (clip,) in self._ask("SELECT clip FROM pieces")]

    def state(self, id: str) -> State | None:
        """None if there is no such piece."""
        row = self._ask("SELECT state FROM pieces WHERE id = ?", [id]).fetchone()
        return row[0] if row else None

    def states(self) -> Counter[State]:
        return Counter(dict(self._ask("SELECT state, count(*) FROM pieces GROUP BY state")))

    def move(self, id: str, state: State) -> None:
        self._ask("UPDATE pieces SET state = ? WHERE id = ?", [state, id])

    def ruling(self, id: str) -> Ruling | None:
        (text,) = self._ask("SELECT ruling FROM pieces WHERE id = ?", [id]).fetchone()
        return Ruling.model_validate_json(text) if text else None

    def rule(self, id: str, ruling: Ruling) -> None:
        self._ask("UPDATE pieces SET ruling = ? WHERE id = ?", [ruling.model_dump_json(), id])
        self.move(id, "finished")

    def last_ruled(self, most: int) -> list[Piece]:
        query = (
            "SELECT json FROM pieces WHERE state = 'finished' AND ruling IS NOT NULL "
            "ORDER BY number DESC LIMIT ?"
        )
        return [Piece.model_validate_json(text) for (text,) in self._ask(query, [most])]

    def wanting(self, rater: Rater, people: int, dealt_since: float) -> Piece | None:
        """The first that is new to this person, and that too few have answered or hold."""
        values = {"rater": rater.number, "people": people, "since": dealt_since}
        row = self._ask(_WANTING, values).fetchone()
        return self.piece(row[0]) if row else None

    def answers(self, id: str) -> list[Sheet]:
        """Those that count, and after them any that came when the piece had enough."""
        query = "SELECT json FROM sheets WHERE story = ? AND answered"
        sheets = (Sheet.model_validate_json(text) for (text,) in self._ask(query, [id]))
        return sorted(sheets, key=lambda sheet: sheet.turn)

    def answers_after(self, people: int) -> int:
        query = "SELECT count(*) FROM sheets WHERE answered AND turn >= ?"
        return int(self._ask(query, [people]).fetchone()[0])

    def last_sheet(self, rater: Rater) -> Sheet | None:
        query = "SELECT json FROM sheets WHERE rater = ? ORDER BY rowid DESC LIMIT 1"
        row = self._ask(query, [rater.number]).fetchone()
        return Sheet.model_validate_json(row[0]) if row else None

    def answered_by_each(self) -> Counter[int]:
        query = "SELECT rater, count(*) FROM sheets WHERE answered GROUP BY rater"
        return Counter(dict(self._ask(query)))

    def answered_by(self, rater: Rater) -> int:
        query = "SELECT count(*) FROM sheets WHERE rater = ? AND answered"
        return int(self._ask(query, [rater.number]).fetchone()[0])
