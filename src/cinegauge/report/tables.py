"""CSV that a spreadsheet opens as data."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TextIO

# Spreadsheets may trim what is blank, and East Asian ones take the full-width signs too.
_FORMULA = re.compile(r"[\t\r]|[\s\x00-\x1f\u200b\ufeff]*[=+\-@＝＋－＠]")


class CsvRows:
    """Writes rows as they come, to a file opened with `newline=""`."""

    def __init__(self, file: TextIO, columns: Sequence[str]) -> None:
        # Before Python 3.13, a cell with a lone \r is quoted only if \r also ends the lines.
        self._writer = csv.writer(_LineFeeds(file), lineterminator="\r\n")
        self.add([columns])

    def add(self, rows: Iterable[Sequence[object]]) -> None:
        self._writer.writerows(
            [
                _inert(cell)
                if isinstance(cell, str)
                else (round(cell, 4) if isinstance(cell, float) else cell)
                for cell in row
            ]
            for row in rows
        )


def csv_text(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    CsvRows(text, columns).add(rows)
    return text.getvalue()


class _LineFeeds:
    def __init__(self, file: TextIO) -> None:
        self._file = file

    def write(self, line: str) -> int:
        return self._file.write(line[:-2] + "\n")


@lru_cache(maxsize=4096)  # A long table repeats a few names.
def _inert(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text
