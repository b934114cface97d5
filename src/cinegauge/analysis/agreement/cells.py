"""The names and numbers in a sheet's cells."""

import math
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cinegauge.script.tables import Row, Sheet, as_id

_ABSENT = {"", "-", "--", "–", "—", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "none", "null"}
_ABSENT |= {"不适用"}
_YES_OR_NO = {"yes": 1.0, "y": 1.0, "true": 1.0, "是": 1.0}
_YES_OR_NO |= {"no": 0.0, "n": 0.0, "false": 0.0, "否": 0.0}
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?")
_MAY_BE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")


class Item(NamedTuple):
    """What is rated or scored, and on what. `protocol` is empty where none is given."""

    model: str
    script: str
    sample: int | None
    protocol: str
    metric: str
    part: int | None
    """The shot, event or boundary, from 1. None for the whole video."""


def item_in(row: Row, **defaults: str) -> Item:
    """`defaults` stand for the columns that the sheet lacks."""
    model, script, metric = (
        name_in(row, column) if column in row.cells else defaults[column]
        for column in ("model", "script", "metric")
    )
    protocol = "" if _plain(row["protocol"]) in _ABSENT else row["protocol"].casefold()
    sample, part = _count_in(row, "sample", lowest=0), _count_in(row, "part", lowest=1)
    return Item(model, as_id(script), sample, protocol, metric, part)


def position_in(row: Row) -> int | None:
    """Other tables have a `position` too, such as a rater's job, so what is no place is none."""
    text = as_id(_plain(row["position"]))
    return int(text) or None if text.isdecimal() else None


def name_in(row: Row, column: str) -> str:
    if not row[column]:
        raise row.error(f"{column} is empty. Fill it in on every row, or delete the row.")
    return composed(row[column])


def composed(name: str) -> str:
    """macOS writes `é` as two code points, and that is no other rater or model."""
    return unicodedata.normalize("NFC", name)


def numbers_in(sheet: Sheet, columns: Sequence[str]) -> list[list[float | None]]:
    """For each row, those of these columns. None for a cell that is blank or N/A."""
    if not set(columns) & set(sheet.columns):
        return [[None] * len(columns)] * len(sheet.rows)
    texts = set(map(_plain, {row[column] for row in sheet.rows for column in columns}))
    plain = [t for t in texts if _NUMBER.fullmatch(t) and not _MAY_BE_THOUSANDS.fullmatch(t)]
    commas, points = (any(mark in text for text in plain) for mark in ",.")
    decimal = "," if commas and not points else "."
    return [[_number_in(row, column, decimal) for column in columns] for row in sheet.rows]


def _number_in(row: Row, column: str, decimal: str) -> float | None:
    text = _plain(row[column])
    if text in _ABSENT or text in _YES_OR_NO:
        return _YES_OR_NO.get(text)
    if not _NUMBER.fullmatch(text) or not math.isfinite(number := float(text.replace(",", "."))):
        fix = "Give a number with no mark for thousands, yes or no, or N/A."
        raise row.error(f"{column} is {row[column]!r}. {fix}")
    if decimal not in text and _MAY_BE_THOUSANDS.fullmatch(text):
        raise row.error(
            f"{column} is {row[column]!r}, which may be thousands or a fraction. "
            "Write every number with a decimal point, and no mark for thousands."
        )
    return number


def _count_in(row: Row, column: str, lowest: int) -> int | None:
    if (text := as_id(_plain(row[column]))) in _ABSENT:
        return None
    if not text.isdecimal() or int(text) < lowest:
        raise row.error(f"{column} is {row[column]!r}. Give a number from {lowest}, or nothing.")
    return int(text)


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-").casefold()
