"""Where in a file its table is: under which title rows, by which delimiter, on which sheet."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cinegauge.errors import InputError
from cinegauge.script.tables.delimited import DELIMITERS, Recut, leading_rows, lines_of, rows_under
from cinegauge.script.tables.lines import Line, column_name
from cinegauge.script.tables.workbook import WORKBOOKS, sheets_of

MOST_TITLE_ROWS = 30

Fit = Callable[[list[str]], int]
"""How like the header a row of these column names is. Above 0, it is the header."""


class _Header(NamedTuple):
    fit: int
    row: Line
    reading: str
    """The delimiter, or the sheet."""


def read_table(path: Path, fit: Fit, recut: Recut | None = None) -> Iterator[Line]:
    """The header, or else the row most like one, and then the rows under it that are not blank."""
    if path.suffix.lower() == ".zip":
        raise InputError(f"{path} is an archive. Unzip it, and give the file inside.")
    if path.suffix.lower() in WORKBOOKS:
        return _of_workbook(path, fit)
    return _of_text(path, fit, recut)


def _of_text(path: Path, fit: Fit, recut: Recut | None) -> Iterator[Line]:
    lines = lines_of(path)
    readings = ((delimiter, leading_rows(lines, delimiter)) for delimiter in DELIMITERS)
    for header in _headers(readings, fit)[:1]:
        yield header.row
        yield from rows_under(path, lines, header.reading, header.row, recut)


def _of_workbook(path: Path, fit: Fit) -> Iterator[Line]:
    sheets = sheets_of(path)
    headers = _headers(sheets.items(), fit)
    if len(headed := [repr(header.reading) for header in headers if header.fit > 0]) > 1:
        raise InputError(
            f"{path} has such a table on the sheets {' and '.join(headed)}. "
            "Join them, or save each as its own file."
        )
    for header in headers[:1]:
        yield from (row for row in sheets[header.reading] if row[0] >= header.row[0])


def _headers(readings: Iterable[tuple[str, Iterable[Line]]], fit: Fit) -> list[_Header]:
    """One for each reading that has a row, the likeliest first."""
    headers = []
    for reading, rows in readings:
        found = [
            _Header(fit(list(map(column_name, row[1]))), row, reading)
            for row in islice(rows, MOST_TITLE_ROWS)
        ]
        # Of the rows that fit, the first: a survey's further header rows may fit better.
        headers += sorted(found, key=lambda header: -min(header.fit, 1))[:1]
    return sorted(headers, key=lambda header: (-header.fit, header.row[0], -len(header.row[1])))
