"""The run folder: one SQLite file of JSON documents, and the frames that they cite."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.media.writing import in_one_piece
from cinegauge.store.database import open_database
from cinegauge.store.outputs import held

FORMAT = 1
STORE = "store.sqlite"
FRAMES = "frames"
TRIALS = "trials"
PREVIEWS = "previews"
EVIDENCE = "evidence"
EXPORTS = "exports"
OCCASIONAL = ("events.csv", "controls.csv", "cases.csv")
"""The tables that only some runs have."""
PAGES = ("report.html", "report.en.html", "report.zh.html")
TABLES = ("leaderboard.csv", "scores.csv", "ranks.csv", "gaps.csv", "groups.csv", *OCCASIONAL)
OUTPUTS = (*PAGES, *TABLES, "run.json", FRAMES, TRIALS, PREVIEWS, EVIDENCE, EXPORTS)

_SCHEMA = """
CREATE TABLE IF NOT EXISTS header (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS films (
    model TEXT NOT NULL, script TEXT NOT NULL, sample INTEGER NOT NULL, json TEXT NOT NULL,
    PRIMARY KEY (model, script, sample))"""

FilmKey = tuple[str, str, int]
"""Model, script and sample."""


def frame_path(folder: Path, name: str) -> Path:
    return folder / FRAMES / f"{name}.jpg"


class RunStore:
    def __init__(self, folder: Path, connection: sqlite3.Connection) -> None:
        self.folder = folder
        self._connection = connection

    def header(self) -> str | None:
        row = self._connection.execute("SELECT json FROM header").fetchone()
        return row[0] if row else None

    def films(self) -> Iterator[tuple[FilmKey, bytes]]:
        query = "SELECT model, script, sample, CAST(json AS BLOB) FROM films"
        for model, script, sample, film in self._connection.execute(query):
            yield (model, script, sample), film

    def has_films(self) -> bool:
        return self._connection.execute("SELECT 1 FROM films").fetchone() is not None

    def begin(self, header: str) -> None:
        """Sets the header and drops the films in one step, so that none can be stale."""
        with self._connection:
            self._connection.execute("INSERT OR REPLACE INTO header VALUES (1, ?)", [header])
            self._connection.execute("DELETE FROM films")

    def amend(self, header: str) -> None:
        """Adds to the header what is known only once the films are scored."""
        with self._connection:
            self._connection.execute("UPDATE header SET json = ?", [header])

    def keep_film(self, key: FilmKey, film: str) -> None:
        with self._connection:
            self._connection.execute(
                "INSERT OR REPLACE INTO films VALUES (?, ?, ?, ?)", [*key, film]
            )

    def keep_frame(self, name: str, jpeg: Callable[[], bytes]) -> None:
        path = frame_path(self.folder, name)
        if not path.exists():
            # A killed run must leave no half picture to be trusted later.
            with in_one_piece(path) as unfinished:
                unfinished.write_bytes(jpeg())


@contextmanager
def read_run_store(folder: Path) -> Iterator[RunStore]:
    if not (folder / STORE).is_file():
        raise InputError(f"{folder} is not a run: it has no {STORE}.")
    with open_database(folder / STORE, _SCHEMA, FORMAT) as connection:
        yield RunStore(folder, connection)


def require_room(folder: Path) -> None:
    """Refuses a folder in which a run's files would overwrite someone else's."""
    for name in (name for name in OUTPUTS if (folder / name).exists()):
        raise InputError(
            f"{folder} is not a run, and its {name} would be overwritten. Choose another folder."
        )


@contextmanager
def write_run_store(folder: Path) -> Iterator[RunStore]:
    """The store of a new or earlier run, held against any other writer."""
    if not (folder / STORE).exists():
        require_room(folder)
    with open_database(folder / STORE, _SCHEMA, FORMAT) as connection, held(folder):
        yield RunStore(folder, connection)
