"""Opening one of our SQLite files, and saying what to do when one fails."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pydantic import ValidationError

from cinegauge.errors import MAKE_ROOM, InputError, NoRoomError, first_complaint

_BUSY_TIMEOUT_S = 60
_RESTORE = "Put back a copy of it, or start again in another folder."


@contextmanager
def open_database(path: Path, schema: str, version: int) -> Iterator[sqlite3.Connection]:
    """A connection to `path`, which is created with `schema` if it is new.

    SQLite's errors name no file, and any that leaves the block is put down to this one. A
    database that is open beside another must `connect`, and wrap each use in `faults_of`.
    """
    with closing(connect(path, schema, version)) as connection, faults_of(path):
        yield connection


def connect(path: Path, schema: str, version: int, remedy: str = _RESTORE) -> sqlite3.Connection:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(path, timeout=_BUSY_TIMEOUT_S)
    except (OSError, sqlite3.Error) as error:
        raise InputError(f"{path}: cannot be opened: {error}") from error
    try:
        with faults_of(path, remedy):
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
    except BaseException:
        connection.close()
        raise
    return connection


@contextmanager
def faults_of(place: Path | str, remedy: str = _RESTORE) -> Iterator[None]:
    """Puts SQLite's errors in the block down to `place`. `remedy` is for a damaged file."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # The upper bits only add detail.
        if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):  # A quota gives the second.
            raise NoRoomError(f"{place}: {error}. {MAKE_ROOM}") from error
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise InputError(f"{place} is damaged: {error}. {remedy}") from error
        if code == sqlite3.SQLITE_BUSY:
            raise InputError(
                f"{place}: {error} by another program. Run the command again when it has ended."
            ) from error
        raise InputError(f"{place}: {error}") from error


def damaged_record(path: Path, error: ValidationError) -> InputError:
    """For a file that SQLite can read, with a record in it that we cannot."""
    return InputError(f"{path} is damaged: {first_complaint(error)}")
