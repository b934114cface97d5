"""A table's rows as they stand in its file, and their cells without what saving added to them."""

import re
import unicodedata
from functools import lru_cache

Line = tuple[int, list[str]]
"""The number of a row, from 1, and its cells."""

_FORMULA_GUARD = re.compile(r"^'(?=[=+\-@\t\r])")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f")) | {0xA0: " ", 0x202F: " "}
_WHOLE = re.compile(r"(\d+)[.,]0+")


@lru_cache(maxsize=4096)  # Most cells repeat, and a run's scores have millions.
def clean(cell: str) -> str:
    return _FORMULA_GUARD.sub("", cell.translate(_INVISIBLE).strip()).strip()


@lru_cache(maxsize=4096)
def column_name(text: str) -> str:
    return "_".join(unicodedata.normalize("NFKC", clean(text)).casefold().split())


def as_id(text: str) -> str:
    """A dataframe with a gap in a column of ids writes 79 as 79.0."""
    whole = _WHOLE.fullmatch(text)
    return whole[1] if whole else text


def is_filled(cells: list[str]) -> bool:
    return any(map(str.strip, cells))
