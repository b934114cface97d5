"""CSV that a spreadsheet opens as data."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# Spreadsheets may trim what is blank, and East Asian ones take the full-width signs too.
_FORMULA = re.compile(r"[\t\r]|[\s\x00-\x1f\u200b\ufeff]*[=+\-@＝＋－＠]")


def csv_text(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return csv_lines([columns]) + csv_lines(rows)


def csv_lines(rows: Iterable[Sequence[object]]) -> str:
    columns = map(_spelt, zip(*rows, strict=True))
    return "".join([",".join(row) + "\n" for row in zip(*columns, strict=True)])


def _spelt(column: Sequence[object]) -> Iterable[str]:
    """A million rows repeat a few names and grades, so each is spelt once."""
    return map({value: _cell(value) for value in set(column)}.__getitem__, column)


def _cell(value: object) -> str:
    if isinstance(value, float):
        return str(round(value, 4) + 0.0)  # No "-0.0".
    if isinstance(value, str) and _FORMULA.match(value):
        value = f"'{value}"
    line = io.StringIO()
    csv.writer(line).writerow([value, None])  # Alone in a row, an empty cell would get quotes.
    return line.getvalue().removesuffix(",\r\n")
