"""The raters, sheets, invitations and versions in a study's store."""

import sqlite3

from cinegauge.study.annotation.ledger import Ledger
from cinegauge.study.records import Rater, Sheet, Version, new_secret

SCHEMA = """
CREATE TABLE IF NOT EXISTS invitations (code TEXT PRIMARY KEY);
CREATE TABLE IF NOT EXISTS versions (number INTEGER PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS raters (
    number INTEGER PRIMARY KEY, secret TEXT NOT NULL UNIQUE, handle TEXT UNIQUE,
    json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS sheets (
    id TEXT PRIMARY KEY, rater INTEGER NOT NULL, story TEXT NOT NULL, turn INTEGER,
    dealt_at REAL NOT NULL, answered INTEGER NOT NULL, json TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS sheets_by_rater ON sheets (rater);
CREATE INDEX IF NOT EXISTS sheets_by_turn ON sheets (story, turn, rater, answered, dealt_at)"""


class Register:
    """Who took part, and what they were shown and answered."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self.ledger = Ledger(connection)

    def raters(self) -> list[Rater]:
        return self._raters("")

    def rater_with_secret(self, secret: str) -> Rater | None:
        return next(iter(self._raters("WHERE secret = ?", secret)), None)

    def rater_with_handle(self, handle: str) -> Rater | None:
        return next(iter(self._raters("WHERE handle = ?", handle)), None)

    def enrol(self, rater: Rater) -> Rater:
        """The same rater, with a number."""
        (last,) = self._connection.execute("SELECT max(number) FROM raters").fetchone()
        rater = rater.model_copy(update={"number": (last or 0) + 1})
        row = rater.number, rater.secret, rater.handle, rater.model_dump_json()
        self._connection.execute("INSERT INTO raters VALUES (?, ?, ?, ?)", row)
        return rater

    def sheets(self, rater: Rater | None = None) -> list[Sheet]:
        """In the order in which they were dealt."""
        where, values = ("WHERE rater = ?", [rater.number]) if rater else ("", [])
        rows = self._connection.execute(f"SELECT json FROM sheets {where} ORDER BY rowid", values)
        return [Sheet.model_validate_json(text) for (text,) in rows]

    def sheet(self, rater: Rater, id: str) -> Sheet | None:
        """None for another rater's, too."""
        query = "SELECT json FROM sheets WHERE id = ? AND rater = ?"
        row = self._connection.execute(query, [id, rater.number]).fetchone()
        return Sheet.model_validate_json(row[0]) if row else None

    def keep(self, sheet: Sheet) -> None:
        turn, answered = sheet.turn if sheet.check is None else None, sheet.answers is not None
        row = sheet.id, sheet.rater, sheet.story, turn, sheet.dealt_at, answered
        self._connection.execute(
            "INSERT INTO sheets VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
            "turn = excluded.turn, dealt_at = excluded.dealt_at, "
            "answered = excluded.answered, json = excluded.json",
            [*row, sheet.model_dump_json()],
        )

    def turns_taken(self, dealt_since: float) -> list[tuple[str, int]]:
        """The story and turn of each deal that was answered in full, or made lately."""
        query = (
            "SELECT story, turn FROM sheets WHERE turn IS NOT NULL "
            "GROUP BY story, turn, rater HAVING min(answered) OR max(dealt_at) >= ?"
        )
        return self._connection.execute(query, [dealt_since]).fetchall()

    def invitations(self) -> list[str]:
        rows = self._connection.execute("SELECT code FROM invitations ORDER BY rowid")
        return [code for (code,) in rows]

    def invite(self, count: int) -> list[str]:
        codes = [new_secret() for _ in range(count)]
        self._connection.executemany("INSERT INTO invitations VALUES (?)", zip(codes))
        return codes

    def versions(self) -> list[Version]:
        rows = self._connection.execute("SELECT json FROM versions ORDER BY number")
        return [Version.model_validate_json(text) for (text,) in rows]

    def keep_version(self, version: Version) -> None:
        """Never replaced, since answers to it may be on their way."""
        row = version.number, version.model_dump_json()
        self._connection.execute("INSERT INTO versions VALUES (?, ?)", row)

    def _raters(self, where: str, *values: str) -> list[Rater]:
        rows = self._connection.execute(f"SELECT json FROM raters {where} ORDER BY number", values)
        return [Rater.model_validate_json(text) for (text,) in rows]
