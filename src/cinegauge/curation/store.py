"""The dataset folder's SQLite file. Every other file there is written from it."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from cinegauge.curation.edits import edited
from cinegauge.curation.records import Candidate, Edit, Header, Take
from cinegauge.errors import InputError
from cinegauge.operators.vitals import Still
from cinegauge.store.database import damaged_record, open_database
from cinegauge.store.outputs import held, require_savable

FORMAT = 1
STORE = "dataset.sqlite"
ANNOTATIONS, EVENTS, VIDEOS = "annotations.json", "events.parquet", "videos.csv"
SPLIT, DESCRIPTION = "split.json", "dataset.json"
SUITES = {"": "suite.jsonl", "train": "suite.train.jsonl", "test": "suite.test.jsonl"}
PAGES = {"en": "funnel.html", "zh": "funnel.zh.html"}
CLIPS, TAKES = "clips", "takes"
_OUTPUTS = (ANNOTATIONS, EVENTS, VIDEOS, SPLIT, DESCRIPTION, *SUITES.values(), *PAGES.values())

_SCHEMA = """
CREATE TABLE IF NOT EXISTS header (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS candidates (file TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS edits (
    number INTEGER PRIMARY KEY, take TEXT NOT NULL, json TEXT NOT NULL, UNIQUE (take, json));
CREATE TABLE IF NOT EXISTS stills (take TEXT PRIMARY KEY, json BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS revisions (revision TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS written (name TEXT, sha256 TEXT, PRIMARY KEY (name, sha256))"""
_STILLS = TypeAdapter(list[Still])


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

    def edited(self) -> Iterator[Candidate]:
        for found in self.candidates():
            found.takes = [edited(take, self.edits(take.id)) for take in found.takes]
            yield found

    def edits(self, take: str | None = None) -> list[Edit]:
        """Oldest first."""
        where, values = ("WHERE take = ?", [take]) if take else ("", [])
        rows = self._connection.execute(f"SELECT json FROM edits {where} ORDER BY number", values)
        return [Edit.model_validate_json(text) for (text,) in rows]

    def keep_edits(self, edits: Iterable[Edit], anew: bool = False) -> int:
        """How many were new. With `anew`, one that was made before becomes the latest again."""
        rows = [(edit.take, edit.model_dump_json()) for edit in edits]
        with self._connection:
            query = f"INSERT OR {'REPLACE' if anew else 'IGNORE'} INTO edits VALUES (NULL, ?, ?)"
            return self._connection.executemany(query, rows).rowcount if rows else 0

    def stills(self, take: str) -> list[Still]:
        """Only the takes that the funnel page shows have any."""
        row = self._connection.execute("SELECT json FROM stills WHERE take = ?", [take]).fetchone()
        return _STILLS.validate_json(row[0]) if row else []

    def published(self, revision: str) -> str | None:
        """A take as we once wrote it in MEV's schema, against which edits by hand show."""
        query = "SELECT json FROM revisions WHERE revision = ?"
        return next((text for (text,) in self._connection.execute(query, [revision])), None)

    def publish(self, revision: str, text: str) -> None:
        """It takes effect with the next `note_written`."""
        self._connection.execute("INSERT OR IGNORE INTO revisions VALUES (?, ?)", [revision, text])

    def was_written(self, name: str, sha256: str) -> bool:
        query = "SELECT 1 FROM written WHERE name = ? AND sha256 = ?"
        return self._connection.execute(query, [name, sha256]).fetchone() is not None

    def note_written(self, name: str, sha256: str) -> None:
        """The one before is remembered too, since it stays on disk until this takes its place."""
        stale = "SELECT rowid FROM written WHERE name = ? ORDER BY rowid DESC LIMIT -1 OFFSET 2"
        with self._connection:
            self._connection.execute("INSERT OR REPLACE INTO written VALUES (?, ?)", [name, sha256])
            self._connection.execute(f"DELETE FROM written WHERE rowid IN ({stale})", [name])

    def replace(
        self,
        header: Header,
        candidates: Iterable[Candidate],
        stills: Mapping[str, list[Still]] | None = None,
    ) -> None:
        """In one step, so that a stopped run leaves the dataset as it was."""
        with self._connection:
            self._connection.execute("DELETE FROM stills")
            self._connection.executemany(
                "INSERT INTO stills VALUES (?, ?)",
                ((take, _STILLS.dump_json(own)) for take, own in (stills or {}).items()),
            )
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
        with open_dataset_store(self.folder) as store:
            yield from store.edited()

    def takes(self) -> Iterator[tuple[Path, Take]]:
        """Those that were kept, each with its file."""
        for found in self.candidates():
            yield from ((self.path_of(found), take) for take in found.kept)

    def edits(self) -> list[Edit]:
        with open_dataset_store(self.folder) as store:
            return store.edits()

    def path_of(self, candidate: Candidate) -> Path:
        return Path(self.header.videos) / candidate.file


def is_dataset(folder: Path) -> bool:
    return (folder / STORE).is_file()


def read_dataset(folder: Path) -> Dataset:
    if not is_dataset(folder):
        raise InputError(f"{folder} is not a dataset: it has no {STORE}.")
    with open_dataset_store(folder) as store:
        if (header := store.header()) is None:
            raise InputError(f"{folder} holds no dataset yet. Run its `curate` command again.")
    return Dataset(folder, header)


@contextmanager
def write_dataset_store(folder: Path) -> Iterator[DatasetStore]:
    """The store of a new or earlier dataset, held against any other writer."""
    require_savable(folder / STORE)
    for name in (n for n in _OUTPUTS if (folder / n).exists() and not is_dataset(folder)):
        raise InputError(
            f"{folder} is not a dataset, and its {name} would be overwritten. "
            "Choose another folder."
        )
    with open_dataset_store(folder) as store, held(folder):
        yield store


@contextmanager
def open_dataset_store(folder: Path) -> Iterator[DatasetStore]:
    with open_database(folder / STORE, _SCHEMA, FORMAT) as connection:
        try:
            yield DatasetStore(folder, connection)
        except ValidationError as error:
            raise damaged_record(folder / STORE, error) from error
