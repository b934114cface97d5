"""Measurements kept between runs, so that nothing is computed twice."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_cache_path

from cinegauge.store.database import connect, faults_of
from cinegauge.store.memo import SIGN_OF_LIFE, Record

_FORMAT = 1
_SCHEMA = """CREATE TABLE IF NOT EXISTS records (
    shelf TEXT NOT NULL, key TEXT NOT NULL, value BLOB NOT NULL, PRIMARY KEY (shelf, key))"""
_REMEDY = "It is only a cache, and safe to delete: runs, studies and datasets do not need it."


def cache_folder() -> Path:
    return Path(os.environ.get("CINEGAUGE_CACHE") or user_cache_path("cinegauge")).expanduser()


class Cache:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._connection, self._path = connection, path

    def records(self, shelves: Iterable[str]) -> dict[str, bytes]:
        query = "SELECT key, value FROM records WHERE shelf = ?"
        with faults_of(self._path, _REMEDY):
            return dict(row for s in shelves for row in self._connection.execute(query, [s]))

    def keep(self, *records: Record) -> None:
        if not (rows := [record for record in records if record != SIGN_OF_LIFE]):
            return
        # Committing as they come is what lets a killed run resume in the middle of a video.
        with faults_of(self._path, _REMEDY), self._connection:
            self._connection.executemany("INSERT OR REPLACE INTO records VALUES (?, ?, ?)", rows)


@contextmanager
def open_cache() -> Iterator[Cache]:
    path = cache_folder() / "cache.sqlite"
    with closing(connect(path, _SCHEMA, _FORMAT, _REMEDY)) as connection:
        yield Cache(connection, path)
