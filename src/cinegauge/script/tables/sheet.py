"""A table with named columns, whose rows know their place."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.script.tables.delimited import Recut
from cinegauge.script.tables.finding import read_table
from cinegauge.script.tables.lines import clean, column_name, is_filled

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


def read_sheet(path: Path, lacking: Lacking, form: str, recut: Recut | None = None) -> Sheet:
    """The header is the first row that `lacking` finds nothing lacking in. `form` is the fix."""
    table = read_table(path, lambda columns: 1 - len(lacking(columns)), recut)
    if not (header := next(table, None)):
        raise InputError(f"{path} is empty. {form}")
    columns = list(map(column_name, header[1]))
    if absent := " and no ".join(lacking(columns)):
        found = ", ".join(columns[:12])[:200] + ", ..." * (len(columns) > 12)
        raise InputError(
            f"{path}, row {header[0]}: the header has no {absent}, but {found}. {form}"
        )
    # Files that were joined end to end repeat their header.
    rows = [_row(path, n, columns, cells) for n, cells in table if not _repeats(cells, columns)]
    return Sheet(path, columns, rows)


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
    if is_filled(cells[named:]):
        return (
            f"more cells than the header's {named}. "
            "Put a number or a text that holds a comma in double quotes."
        )
    if len(cells) < named:
        return f"{len(cells)} of the header's {named} cells. Complete or delete the row."
    return ""
