"""People's ratings, from a table with a row for each, or with a column for each rater."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from cinegauge.analysis.agreement.cells import (
    Item,
    composed,
    item_in,
    name_in,
    numbers_in,
    position_in,
)
from cinegauge.errors import InputError
from cinegauge.script.tables import Row, Sheet, as_id, column_name, read_sheet

log = logging.getLogger(__name__)

NAMES = ("model", "script", "metric")
_FORM = (
    "Ratings have the columns rater, model, script, metric, and value or rank. "
    "For a table with a column for each rater, name those: --raters FIRST:LAST."
)
_SUMS = {"total", "sum", "mean", "average", "avg", "mos", "合计", "总计", "平均"}
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Rating:
    """A person's verdict. Whatever collects ratings hands them over as these."""

    rater: str
    item: Item
    value: float
    is_rank: bool = False
    """`value` is a place within the script, 1 being best. Otherwise higher is better."""
    position: int | None = field(default=None, compare=False)
    """Where the video was shown among those of its script, from 1."""


def read_ratings(
    path: Path, raters: Sequence[str] = (), required: Sequence[str] = NAMES
) -> list[Rating]:
    """`raters` are the columns of a wide table. FIRST:LAST stands for a stretch of them."""
    if raters:
        return _once_each(path, _by_column(path, raters, required))
    return _once_each(path, _by_row(_long_sheet(path, required)))


def read_with_blanks(path: Path) -> tuple[list[Rating], list[Row]]:
    """The ratings, and the rows that are blank or N/A."""
    sheet = _long_sheet(path, NAMES)
    found = list(_by_row(sheet))
    rated = {row.line for _, row in found}
    blanks = [
        replace(row, cells={name: composed(cell) for name, cell in row.cells.items()})
        for row in sheet.rows
        if row.line not in rated
    ]
    return _once_each(path, found), blanks


def _once_each(path: Path, found: Iterable[tuple[Rating, Row]]) -> list[Rating]:
    ratings = without_repeats(((r.rater, r.item), r, row) for r, row in found)
    if not ratings:
        raise InputError(f"{path} has a header, and no rating under it.")
    return list(ratings.values())


def without_repeats(entries: Iterable[tuple[_Key, _Value, Row]]) -> dict[_Key, _Value]:
    """A row that was pasted twice counts once. Two that disagree are for their owner to settle."""
    firsts: dict[_Key, tuple[_Value, Row]] = {}
    repeats: list[Row] = []
    for key, value, row in entries:
        if key not in firsts:
            firsts[key] = value, row
        elif firsts[key][0] == value:
            repeats.append(row)
        else:
            raise row.error(
                f"it gives another number for the same thing as row {firsts[key][1].line}. "
                "Delete one, or tell them apart by rater, sample, part or protocol."
            )
    if repeats:
        message = "%s: repeats of an earlier row count once: %d, from row %d."
        log.warning(message, repeats[0].path, len(repeats), repeats[0].line)
    return {key: value for key, (value, _) in firsts.items()}


def lacking(columns: list[str], required: Sequence[str], one_of: Sequence[str]) -> list[str]:
    absent = [name for name in required if name not in columns]
    return absent if set(one_of) & set(columns) else [*absent, " or ".join(one_of)]


def require_rank(row: Row, rank: float) -> None:
    if rank < 1:
        raise row.error(f"rank is {row['rank']!r}. Ranks begin at 1, which is the best.")


def _long_sheet(path: Path, required: Sequence[str]) -> Sheet:
    sheet = read_sheet(path, lambda columns: lacking(columns, required, ("value", "rank")), _FORM)
    sheet.require_once(("rater", *Item._fields, "value", "rank"))
    if {"raw", "status"} <= set(sheet.columns) and "rater" not in sheet.columns:
        raise InputError(f"{path} holds a run's scores. Give those first, and the ratings second.")
    return sheet


def _by_row(sheet: Sheet) -> Iterator[tuple[Rating, Row]]:
    values, ranks = (numbers_in(sheet, [column]) for column in ("value", "rank"))
    blank = 0
    for row, [value], [rank] in zip(sheet.rows, values, ranks, strict=True):
        if (number := rank if value is None else value) is None:
            blank += 1
            continue
        if value is None:
            require_rank(row, number)
        rater = as_id(name_in(row, "rater")) if "rater" in row.cells else ""
        item, position = item_in(row, model="", metric="rating"), position_in(row)
        yield Rating(rater, item, number, value is None, position), row
    if blank:
        log.info("%s: rows that are blank or N/A are left out: %d.", sheet.path, blank)


def _by_column(
    path: Path, raters: Sequence[str], required: Sequence[str]
) -> Iterator[tuple[Rating, Row]]:
    def absent(columns: list[str]) -> list[str]:
        ends = [end for name in raters for end in _ends(name, columns)]
        # For raters alone, the first other column says what was rated.
        return [n for n in (*(required if "model" in required else ()), *ends) if n not in columns]

    sheet = read_sheet(path, absent, "--raters names columns, as in A,B,C or A:C.")
    columns = _stretches(sheet, raters)
    sheet.require_once((*Item._fields, *columns))
    label = next((name for name in sheet.columns if name not in (*columns, *Item._fields)), "")
    for row, values in zip(sheet.rows, numbers_in(sheet, columns), strict=True):
        if column_name(row[label]).rstrip(":") in _SUMS:
            raise row.error(f"{row[label]!r} sums up the others, and is no clip. Delete the row.")
        for rater, value in zip(columns, values, strict=True):
            if value is not None:
                script = row[label] or f"row {row.line}"
                item = item_in(row, model="", script=script, metric="rating")
                yield Rating(rater, item, value), row


def _ends(name: str, columns: list[str]) -> list[str]:
    return list(map(column_name, [name] if column_name(name) in columns else name.split(":", 1)))


def _stretches(sheet: Sheet, raters: Sequence[str]) -> list[str]:
    chosen: list[str] = []
    for name in raters:
        places = sorted(map(sheet.columns.index, _ends(name, sheet.columns)))
        chosen += sheet.columns[places[0] : places[-1] + 1]
    for name in (n for n in chosen if n in _SUMS or n in Item._fields):
        raise InputError(f"{sheet.path}: --raters takes in the column {name!r}, which is no rater.")
    return list(dict.fromkeys(chosen))
