"""The dataset folder's SQLite file. Every other file there is written from it."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import ValidationError

from cinegauge.curation.edits import edited
from cinegauge.curation.records import Candidate, Edit, Header, Take
from cinegauge.errors import InputError
from cinegauge.store.database import open_database

FORMAT = 1
STORE = "dataset.sqlite"

_SCHEMA = """
CREATE TABLE IF NOT EXISTS header (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS candidates (file TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS edits (
    number INTEGER PRIMARY KEY, take TEXT NOT NULL, json TEXT NOT NULL, UNIQUE (take, json))"""


class DatasetStore:
    def __init__(self, folder: Path, connection: sqlite3.Connection) -> None:
        self.folder, self._connection = folder, connection

    def header(self) -> Header | None:
        row = self._connection.execute("SELECT json FROM header").fetchone()
        return Header.model_validate_json(row[0]) if row else None

    def candidates(self) -> Iterator[Candidate]:
        """As the models left them, by file name."""
        for (text,) in self._connection.execute("SELECT json FROM candidates ORDER BY file"):
            yield Candidate.model_validate_json(text)

    def edits(self, take: str | None = None) -> list[Edit]:
        """Oldest first."""
        where, values = ("WHERE take = ?", [take]) if take else ("", [])
        rows = self._connection.execute(f"SELECT json FROM edits {where} ORDER BY number", values)
        return [Edit.model_validate_json(text) for (text,) in rows]

    def keep_edits(self, edits: Iterable[Edit]) -> int:
        """How many were new. Nothing ever deletes or changes one."""
        rows = [(edit.take, edit.model_dump_json()) for edit in edits]
        with self._connection:
            query = "INSERT OR IGNORE INTO edits (take, json) VALUES (?, ?)"
            return self._connection.executemany(query, rows).rowcount if rows else 0

    def replace(self, header: Header, candidates: Iterable[Candidate]) -> None:
        """In one step, so that a stopped run leaves the dataset as it was."""
        with self._connection:
            self._connection.execute("DELETE FROM candidates")
            self._connection.executemany(
                "INSERT INTO candidates VALUES (?, ?)",
                ((each.file, each.model_dump_json()) for each in candidates),
            )
            self._connection.execute(
                "INSERT OR REPLACE INTO header VALUES (1, ?)", [header.model_dump_json()]
            )


@dataclass(frozen=True)
class Dataset:
    """A stored dataset, opened. It is read as it is walked, so that a large one stays small."""

    folder: Path
    header: Header = field(repr=False)

    def candidates(self) -> Iterator[Candidate]:
        """Every input file, with people's edits laid over its takes."""
        with _opened(self.folder) as store:
            for found in store.candidates():
                found.takes = [edited(take, store.edits(take.id)) for take in found.takes]
                yield found

    def takes(self) -> Iterator[tuple[Path, Take]]:
        """Those that were kept, each with its file."""
        for found in self.candidates():
            yield from ((self.path_of(found), take) for take in found.kept)

    def edits(self) -> list[Edit]:
        with _opened(self.folder) as store:
            return store.edits()

    def path_of(self, candidate: Candidate) -> Path:
        return Path(self.header.videos) / candidate.file


def is_dataset(folder: Path) -> bool:
    return (folder / STORE).is_file()


def read_dataset(folder: Path) -> Dataset:
    if not is_dataset(folder):
        raise InputError(f"{folder} is not a dataset: it has no {STORE}.")
    with _opened(folder) as store:
        if (header := store.header()) is None:
            raise InputError(f"{folder} holds no dataset yet. Run its `curate` command again.")
    return Dataset(folder, header)


@contextmanager
def write_dataset_store(folder: Path) -> Iterator[DatasetStore]:
    """The store of a new or earlier dataset, held against any other writer."""
    with _opened(folder) as store:
        try:
            lock = FileLock(folder / ".lock").acquire(blocking=False)
        except Timeout:
            raise InputError(f"{folder} is being written by another cinegauge command.") from None
        with lock:
            yield store


@contextmanager
def _opened(folder: Path) -> Iterator[DatasetStore]:
    with open_database(folder / STORE, _SCHEMA, FORMAT) as connection:
        try:
            yield DatasetStore(folder, connection)
        except ValidationError as error:
            raise InputError(f"{folder / STORE} is damaged: {error.errors()[0]['msg']}") from error
