"""The study folder: one SQLite file of JSON documents, and the videos that raters get."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from pydantic import ValidationError

from cinegauge.errors import InputError
from cinegauge.store.database import damaged_record, open_database
from cinegauge.store.outputs import require_savable
from cinegauge.study.annotation import ledger
from cinegauge.study.annotation.pieces import Piece
from cinegauge.study.design import Design
from cinegauge.study.records import new_secret
from cinegauge.study.register import SCHEMA, Register

FORMAT = 2
"""Only annotation needs it. Other studies are still made in 1, which older releases read."""
STORE = "study.sqlite"
MEDIA = "media"
RESULTS = "results"

_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS design (
    id INTEGER PRIMARY KEY CHECK (id = 1), token TEXT NOT NULL, json TEXT NOT NULL);
{SCHEMA}"""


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
            raise damaged_record(folder / STORE, error) from error
