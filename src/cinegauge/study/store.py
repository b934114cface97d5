"""The study folder: one SQLite file of JSON documents, and the videos that raters get."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from pydantic import ValidationError

from cinegauge.errors import InputError
from cinegauge.store.database import open_database
from cinegauge.store.outputs import require_savable
from cinegauge.study.annotation import ledger
from cinegauge.study.annotation.pieces import Piece
from cinegauge.study.design import Design
from cinegauge.study.records import Rater, Sheet, Version, new_secret

FORMAT = 2
"""Only annotation needs it. Other studies are still made in 1, which older releases read."""
STORE = "study.sqlite"
MEDIA = "media"
RESULTS = "results"

_SCHEMA = """
CREATE TABLE IF NOT EXISTS design (
    id INTEGER PRIMARY KEY CHECK (id = 1), token TEXT NOT NULL, json TEXT NOT NULL);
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
        self.ledger = ledger.Ledger(connection)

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


@dataclass(frozen=True)
class Study:
    """A stored study, opened."""

    folder: Path
    design: Design = field(repr=False)
    token: str = field(repr=False)
    """The owner's."""

    def clip_path(self, id: str) -> Path:
        return clip_path(self.folder, id)

    @contextmanager
    def register(self, writing: bool = False) -> Iterator[Register]:
        """One transaction. What it wrote is on disk when the block has ended well."""
        with _connection(self.folder) as connection, connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield Register(connection)


def clip_path(folder: Path, id: str) -> Path:
    return folder / MEDIA / f"{id}.mp4"


def poster_of(clip: Path) -> Path:
    return clip.with_suffix(".jpg")


def frames_of(clip: Path) -> Path:
    """The time of each of its frames, for marking."""
    return clip.with_suffix(".json")


def is_study(folder: Path) -> bool:
    return (folder / STORE).is_file()


def discard_if_unfinished(folder: Path) -> None:
    """A store with no design is what a stopped `study create` leaves, and holds nothing."""
    if is_study(folder):
        with _connection(folder) as connection:
            finished = connection.execute("SELECT 1 FROM design").fetchone()
        if not finished:
            (folder / STORE).unlink()


def new_study(
    folder: Path, design: Design, pieces: Iterable[Piece] = (), invitations: int = 0
) -> Study:
    study = Study(folder, design, new_secret())
    (folder / STORE).touch(mode=0o600)  # It holds the key and the owner's token.
    with _connection(folder, annotation=bool(design.origin)) as connection, connection:
        row = study.token, design.model_dump_json()
        connection.execute("INSERT INTO design VALUES (1, ?, ?)", row)
        register = Register(connection)
        for piece in pieces:
            register.ledger.add(piece)
        register.invite(invitations)
    return study


def require_servable(study: Study) -> None:
    for name in (STORE, f"{STORE}-journal"):  # SQLite writes the second for each commit.
        require_savable(study.folder / name)
    with study.register() as register:
        clips = register.ledger.clips() if study.design.origin else study.design.clip
    paths = list(map(study.clip_path, clips))
    paths += list(map(frames_of, paths)) if study.design.task == "boundaries" else []
    for path in (path for path in paths if not path.is_file()):
        raise InputError(f"{path} is missing. A study's folder must be copied whole.")


def opened(study: Study | str | PathLike[str]) -> Study:
    return study if isinstance(study, Study) else read_study(Path(study))


def read_study(folder: Path) -> Study:
    if folder.name == STORE and folder.is_file():
        raise InputError(f"{folder} is part of a study. Give its folder, {folder.parent}.")
    if not is_study(folder):
        raise InputError(f"{folder} is not a study: it has no {STORE}.")
    with _connection(folder) as connection:
        row = connection.execute("SELECT token, json FROM design").fetchone()
        if row is None:
            raise InputError(f"{folder} holds no study: its `study create` stopped. Run it again.")
        return Study(folder, Design.model_validate_json(row[1]), row[0])


@contextmanager
def _connection(folder: Path, annotation: bool | None = None) -> Iterator[sqlite3.Connection]:
    """`annotation` says which kind of study a new store is for."""
    schema = f"{_SCHEMA}; {ledger.SCHEMA}" if annotation else _SCHEMA
    with open_database(folder / STORE, schema, 1 if annotation is False else FORMAT) as connection:
        connection.execute("PRAGMA synchronous = EXTRA")  # A commit then outlasts a power cut.
        try:
            yield connection
        except ValidationError as error:
            raise InputError(f"{folder / STORE} is damaged: {error.errors()[0]['msg']}") from error
