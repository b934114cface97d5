"""CSV that a spreadsheet opens as data."""

import io
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from numbers import Real
from typing import TextIO

# Spreadsheets may trim what is blank, and East Asian ones take the full-width signs too.
_FORMULA = re.compile(r"[\t\r]|[\s\x00-\x1f\u200b\ufeff]*[=+\-@＝＋－＠]")
_NEEDS_QUOTES = re.compile('[,"\r\n]')


class CsvRows:
    """Writes rows as they come, to a file opened with `newline=""`.

    `csv.writer` is slower, and before Python 3.13 lets a lone \\r in a cell start a row.
    """

    def __init__(self, file: TextIO, columns: Sequence[str]) -> None:
        self._file = file
        self.add([columns])

    def add(self, rows: Iterable[Sequence[object]]) -> None:
        self._file.writelines(map(_line, rows))


def csv_text(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    CsvRows(text, columns).add(rows)
    return text.getvalue()


def _line(row: Sequence[object]) -> str:
    cells = [_text(cell) if isinstance(cell, str) else _value(cell) for cell in row]
    return (",".join(cells) or '""') + "\n"  # Readers skip an empty line.


@lru_cache(maxsize=4096)  # A long table repeats a few names.
def _text(text: str) -> str:
    if _FORMULA.match(text):
        text = f"'{text}"
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def _value(value: object) -> str:
    if value is None:
        return ""
    if type(value) is float and abs(value) < 1e9:
        digits = f"{value:.4f}".rstrip("0")  # As below, in half the time.
        return digits + "0" if digits[-1] == "." else digits
    if isinstance(value, float):
        return str(round(value, 4))
    return str(value) if isinstance(value, (int, Real)) else _text(str(value))
