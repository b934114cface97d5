"""A download's rows, from CSV or a workbook. They may hold addresses, so no error quotes one."""

from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path

from cinegauge.analysis.agreement.sheet import DELIMITERS, MOST_TITLE_ROWS, Record, clean, records
from cinegauge.analysis.agreement.workbook import WORKBOOKS, sheets_of
from cinegauge.errors import InputError
from cinegauge.script.text import read_text

_FIX = (
    "download it as XLSX, or from Qualtrics as CSV, since its TSV is UTF-16. "
    "Open a CSV in GBK with a spreadsheet, and save it as XLSX or CSV UTF-8."
)
_Signs = Callable[[list[str]], int]


def read_table(path: Path, signs: _Signs) -> list[Record]:
    """From the header on, or empty. `signs` counts the cells that mark a row as a header."""
    if path.suffix.lower() == ".zip":
        raise InputError(f"{path} is an archive. Unzip it, and give the file inside.")
    rows = _of_workbook(path, signs) if path.suffix.lower() in WORKBOOKS else _of_text(path, signs)
    return [(line, list(map(clean, cells))) for line, cells in rows]


def _header(rows: Iterable[Record], signs: _Signs) -> tuple[int, int]:
    """How clear it is, and its line. Zeros for none."""
    counted = ((signs(cells), line) for line, cells in islice(rows, MOST_TITLE_ROWS))
    return next((each for each in counted if each[0] > 1), (0, 0))


def _of_text(path: Path, signs: _Signs) -> list[Record]:
    text = read_text(path, _FIX)
    headers = {d: _header(records(path, text, d, strict=False), signs) for d in DELIMITERS}
    delimiter = max(headers, key=lambda each: headers[each][0])
    if not (line := headers[delimiter][1]):
        return []
    return [row for row in records(path, text, delimiter, strict=True) if row[0] >= line]


def _of_workbook(path: Path, signs: _Signs) -> list[Record]:
    tables = {}
    for name, rows in sheets_of(path).items():
        if line := _header(rows, signs)[1]:
            tables[name] = [row for row in rows if row[0] >= line]
    if len(tables) > 1:
        names = " and ".join(map(repr, tables))
        raise InputError(f"{path} has responses on the sheets {names}. Save each as its own file.")
    return next(iter(tables.values()), [])
