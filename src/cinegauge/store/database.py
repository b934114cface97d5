"""Opening one of our SQLite files."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cinegauge.errors import InputError

_BUSY_TIMEOUT_S = 60


@contextmanager
def open_database(path: Path, schema: str, version: int) -> Iterator[sqlite3.Connection]:
    """A connection to `path`, which is created with `schema` if it is new."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(path, timeout=_BUSY_TIMEOUT_S)
    except (OSError, sqlite3.Error) as error:
        raise InputError(f"{path}: cannot be opened: {error}") from error
    with closing(connection):
        try:
            (found,) = connection.execute("PRAGMA user_version").fetchone()
            if found > version:
                raise InputError(
                    f"{path}: has format {found}, and this cinegauge reads up to {version}. "
                    "Upgrade cinegauge."
                )
            if found == 0:
                connection.executescript(
                    f"BEGIN IMMEDIATE; {schema}; PRAGMA user_version = {version}; COMMIT;"
                )
            yield connection
        except sqlite3.Error as error:
            raise InputError(f"{path}: {error}") from error
