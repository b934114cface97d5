"""An exhibit's words and numbers, as every format shows them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import pairwise

from cinegauge.report.exhibit import Cell, Exhibit
from cinegauge.report.words import ENGLISH

MISSING = "–"
DAGGER = "†"
CJK = "\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff"

_UNSEEN = re.compile(
    "[\x00-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff]"
)
# What stays on one line if it can: a Chinese character or a word, with its punctuation.
_WORD = re.compile(f"[（《“]*(?:[{CJK}]|[^{CJK} _/-]*[ _/-]*)[，。、；：）》”]* *")


def plain(text: str) -> str:
    """On one line, without the characters that have no shape."""
    return unicodedata.normalize("NFC", _UNSEEN.sub("", " ".join(text.split())))


def span(text: str) -> int:
    """Its width in Latin letters."""
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


def wrap(text: str, width: int) -> list[str]:
    """Unlike `textwrap`, this knows Chinese, and breaks names after an underscore or a slash."""
    lines = [""]
    for word in _WORD.findall(plain(text)):
        for piece in word if span(word.rstrip()) > width else [word]:
            if lines[-1] and piece.strip() and span(lines[-1] + piece.rstrip()) > width:
                lines.append("")
            lines[-1] += piece
    return [line.strip() for line in lines]


def number(cell: Cell, value: float) -> str:
    return cell.shown(value).replace("-", "−")


def interval(cell: Cell) -> str:
    if cell.low is None or cell.high is None:
        return ""
    return f"[{number(cell, cell.low)}, {number(cell, cell.high)}]"


def score_columns(exhibit: Exhibit) -> list[int]:
    """The columns that hold scores, or would if any had been measured."""

    def scored(column: int) -> bool:
        entries = [row[column] for row in exhibit.rows if row[column] is not None]
        return not entries or any(isinstance(entry, Cell) for entry in entries)

    return [column for column in range(1, len(exhibit.columns)) if scored(column)]


def labels(exhibit: Exhibit) -> Iterator[str]:
    """All its words but the notes."""
    entries = (entry for row in exhibit.rows for entry in row if isinstance(entry, str))
    return map(plain, (exhibit.title, *exhibit.columns, *entries))


def shares(count: int, most: int) -> list[slice]:
    """The fewest runs of at most `most` items, as even as can be."""
    runs = max(1, -(-count // most))
    ends = (-(-count * run // runs) for run in range(runs + 1))
    return [slice(*pair) for pair in pairwise(ends)]


def named(characters: Iterable[str], most: int = 8) -> str:
    """With their codes, since the terminal may lack the font too."""
    found = sorted(set(characters), key=lambda char: (not char.isalpha(), char))
    return ENGLISH.listed([f"{char} (U+{ord(char):04X})" for char in found], most)
