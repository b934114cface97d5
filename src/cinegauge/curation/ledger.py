"""The candidates of a run under way, in a temporary file, so that memory does not grow."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from cinegauge.curation.records import Candidate
from cinegauge.store.database import faults_of


class Ledger:
    """Candidates are numbered from 0, in the order of their files."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        connection.execute("CREATE TABLE candidates (number INTEGER PRIMARY KEY, json, status)")

    def __getitem__(self, number: int) -> Candidate:
        query = "SELECT json FROM candidates WHERE number = ?"
        (text,) = self._connection.execute(query, [int(number)]).fetchone()
        return Candidate.model_validate_json(text)

    def __setitem__(self, number: int, candidate: Candidate) -> None:
        row = int(number), candidate.model_dump_json(), candidate.status
        with faults_of("The temporary folder"):
            self._connection.execute("INSERT OR REPLACE INTO candidates VALUES (?, ?, ?)", row)

    def __iter__(self) -> Iterator[Candidate]:
        return map(self.__getitem__, self._numbers(""))

    def kept(self) -> list[int]:
        return self._numbers("WHERE status = 'kept'")

    def readable(self) -> list[int]:
        return self._numbers("WHERE status != 'failed'")

    def _numbers(self, where: str) -> list[int]:
        rows = self._connection.execute(f"SELECT number FROM candidates {where} ORDER BY number")
        return [number for (number,) in rows]


@contextmanager
def open_ledger() -> Iterator[Ledger]:
    with closing(sqlite3.connect("")) as connection:
        yield Ledger(connection)
