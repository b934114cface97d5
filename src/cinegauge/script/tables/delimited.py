"""The rows of a CSV, or of text with another delimiter."""

import csv
from collections.abc import Callable, Iterator
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.script.limits import TABLE_LINES
from cinegauge.script.tables.lines import Line, is_filled
from cinegauge.script.text import read_text

DELIMITERS = ",;\t|"

Recut = Callable[[list[str], list[str] | None, str, str], list[str] | None]
"""Other cells for a row whose quoting is loose, or None to leave it be.

It is given the header's cells, the row's if they can be told, its first line and the delimiter.
It raises an `InputError` for a row that it can neither take nor mend.
"""


def lines_of(path: Path) -> list[str]:
    text = read_text(path, "save it as XLSX or as CSV UTF-8")
    TABLE_LINES.check(text.count("\n"), path)
    return text.split("\n")


def leading_rows(lines: list[str], delimiter: str) -> Iterator[Line]:
    """Read leniently, since the delimiter may be the wrong one and a title may hold anything."""
    at = 0
    while at < len(lines):
        cells, length = _row_at(lines, at, delimiter, strict=False)
        if isinstance(cells, list) and is_filled(cells):
            yield at + 1, cells
        at += length


def rows_under(
    path: Path, lines: list[str], delimiter: str, header: Line, recut: Recut | None
) -> Iterator[Line]:
    at = header[0] + "".join(header[1]).count("\n")
    while at < len(lines):
        cells, length = _row_at(lines, at, delimiter, strict=True)
        told = cells if isinstance(cells, list) else None
        try:
            if recut and (other := recut(header[1], told, lines[at], delimiter)):
                cells, length = other, 1
        except InputError as error:
            raise InputError(f"{path}, row {at + 1}: {error}") from None
        if isinstance(cells, csv.Error):
            raise InputError(f"{path}, row {at + 1}: {cells}. Check its quotation marks.")
        if is_filled(cells):
            yield at + 1, cells
        at += length


def _row_at(
    lines: list[str], at: int, delimiter: str, strict: bool
) -> tuple[list[str] | csv.Error, int]:
    """With the number of lines that it takes."""
    rest = (lines[index] + "\n" for index in range(at, len(lines)))
    reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=strict)
    try:
        return next(reader), reader.line_num
    except csv.Error as error:
        return error, reader.line_num
