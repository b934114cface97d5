"""A table of ratings or scores as people save one: its header, and rows that know their place."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.script.text import read_text

DELIMITERS = ",;\t|"
MOST_TITLE_ROWS = 30
_FORMULA_GUARD = re.compile(r"^'(?=[=+\-@\t\r])")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f")) | {0xA0: " ", 0x202F: " "}

Record = tuple[int, list[str]]
Lacking = Callable[[list[str]], Sequence[str]]


@dataclass(frozen=True)
class Row:
    path: Path
    line: int
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        """Empty where the table has no such column."""
        return self.cells.get(column, "")

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.path}, row {self.line}: {cause}")


@dataclass(frozen=True)
class Sheet:
    path: Path
    columns: list[str]
    rows: list[Row]

    def require_once(self, columns: Collection[str]) -> None:
        for name in (name for name in columns if self.columns.count(name) > 1):
            raise InputError(f"{self.path} has two columns named {name!r}. Keep one.")


@lru_cache(maxsize=4096)
def column_name(text: str) -> str:
    return "_".join(unicodedata.normalize("NFKC", clean(text)).casefold().split())


def read_sheet(path: Path, lacking: Lacking, form: str) -> Sheet:
    """The header is the first row that `lacking` finds nothing lacking in. `form` is the fix."""
    text = read_text(path, "save it as CSV UTF-8")
    readings = {each: records(path, text, each, strict=False) for each in DELIMITERS}
    delimiter, header = header_among(path, readings, lacking, form)
    return sheet_under(path, header, records(path, text, delimiter, strict=True))


def header_among(
    path: Path, readings: Mapping[str, Iterable[Record]], lacking: Lacking, form: str
) -> tuple[str, Record]:
    """Which reading of a file has the header, and its columns."""
    candidates = [
        (len(lacking(columns)), line, -len(columns), reading, columns)
        for reading, rows in readings.items()
        for line, cells in islice(rows, MOST_TITLE_ROWS)
        for columns in [list(map(column_name, cells))]
    ]
    if not candidates:
        raise InputError(f"{path} is empty. {form}")
    lacks, line, _, reading, columns = min(candidates)
    if lacks:
        found = ", ".join(columns[:12])[:200] + ", ..." * (len(columns) > 12)
        absent = " and no ".join(lacking(columns))
        raise InputError(f"{path}, row {line}: the header has no {absent}, but {found}. {form}")
    return reading, (line, columns)


def sheet_under(path: Path, header: Record, every: Iterable[Record]) -> Sheet:
    line, columns = header
    body = (record for record in every if record[0] > line)
    # Files that were joined end to end repeat their header.
    rows = [_row(path, n, columns, cells) for n, cells in body if not _repeats(cells, columns)]
    return Sheet(path, columns, rows)


def records(path: Path, text: str, delimiter: str, strict: bool) -> Iterator[Record]:
    """Those that are not blank, each with the line it starts on."""
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise InputError(f"{path}, row {line}: {error}. Check its quotation marks.") from None


def _repeats(cells: list[str], columns: list[str]) -> bool:
    return all(column_name(cell) == name for cell, name in zip(cells, columns, strict=False))


def _row(path: Path, line: int, columns: list[str], cells: list[str]) -> Row:
    row = Row(path, line, dict(zip(columns, map(clean, cells), strict=False)))
    if cause := misfit(columns, cells):
        raise row.error(cause)
    return row


def misfit(columns: list[str], cells: list[str]) -> str:
    """Why these cells do not line up with the header. Empty if they do."""
    named = len(columns) if columns[-1] else max(i for i, name in enumerate(columns) if name) + 1
    if any(map(str.strip, cells[named:])):
        return f"more cells than the header's {named}. Quote a number or a name that holds a comma."
    if len(cells) < named:
        return f"{len(cells)} of the header's {named} cells. Complete or delete the row."
    return ""


@lru_cache(maxsize=4096)  # Most cells repeat, and a run's scores have millions.
def clean(cell: str) -> str:
    return _FORMULA_GUARD.sub("", cell.translate(_INVISIBLE).strip()).strip()
