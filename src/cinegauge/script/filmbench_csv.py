"""FilmBench's table of prompts, as records of a native suite.

Some copies do not double the quotation marks inside a prompt, which makes a CSV reader cut such
a row in the wrong places. Only the prompt holds free text, so it is then found between the
fields to its left and those to its right.
"""

import csv
import re
from collections.abc import Iterator
from urllib.parse import unquote

from cinegauge.errors import InputError
from cinegauge.script.records import Record
from cinegauge.script.slots import SLOT, kind_named_in, slot_kind, slot_name

_IDS = ("uid", "id")
_PROMPTS = ("en_prompt", "zh_prompt", "prompt")
_MARKETS = ("chinese", "international")
_DELIMITERS = ",;\t|"
_MAX_ROW_LINES = 200


class RowError(InputError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


def filmbench_records(text: str) -> Iterator[tuple[int, Record]]:
    """Each row's line number and record."""
    lines = text.split("\n")
    at, delimiter, columns = _header(lines)
    at += 1
    while at < len(lines):
        if not lines[at].strip(delimiter + ' \t"'):
            at += 1
            continue
        cells, length = _row(lines, at, delimiter, columns)
        if [_column(cell) for cell in cells] != columns:
            yield (
                at + 1,
                _record(dict(zip(columns, (cell.strip() for cell in cells), strict=False))),
            )
        at += length


def _column(name: str) -> str:
    return re.sub(r"[\s\-]+", "_", name.strip().strip('"').lower())


def _header(lines: list[str]) -> tuple[int, str, list[str]]:
    for at, line in enumerate(lines[:20]):
        for delimiter in _DELIMITERS:
            columns = [_column(name) for name in line.split(delimiter)]
            if set(columns) & set(_IDS) and set(columns) & set(_PROMPTS):
                if twice := next((c for c in columns if c and columns.count(c) > 1), None):
                    raise RowError(at + 1, f"the header has two columns named {twice!r}")
                return at, delimiter, columns
    raise RowError(1, "no header with a 'uid' column and an 'en_prompt' or 'zh_prompt' column")


def _row(lines: list[str], at: int, delimiter: str, columns: list[str]) -> tuple[list[str], int]:
    """The cells of the row that starts at line `at`, and how many lines it takes."""
    prompt = min(columns.index(name) for name in _PROMPTS if name in columns)
    reader = csv.reader(
        (line + "\n" for line in lines[at : at + _MAX_ROW_LINES]),
        delimiter=delimiter,
        strict=True,
        skipinitialspace=True,
    )
    try:
        cells = next(reader)
    except csv.Error:
        cells = []
    if (
        prompt < len(cells)
        and not "".join(cells[len(columns) :]).strip()
        and not _is_cut_prompt(cells, columns)
    ):
        return cells, reader.line_num
    plain = f"[^{re.escape(delimiter)}]*"
    rest = len(columns) - prompt - 1
    gap = re.escape(delimiter)
    loose = re.fullmatch(
        rf'((?:{plain}{gap}){{{prompt}}}) *"(.*)"((?:{gap}{plain}){{0,{rest}}})',
        lines[at].rstrip(" "),
    )
    if loose is None:
        raise RowError(
            at + 1,
            f"the row does not have the header's {len(columns)} columns; "
            "put the prompt in double quotes, and close them",
        )
    left, right = loose[1].split(delimiter)[:-1], loose[3].split(delimiter)[1:]
    unquoted = [cell.strip().strip('"') for cell in left + right]
    return [*unquoted[:prompt], loose[2].replace('""', '"'), *unquoted[prompt:]], 1


def _is_cut_prompt(cells: list[str], columns: list[str]) -> bool:
    """Prose where the URL belongs is the tail of a prompt that was cut at a comma."""
    url = dict(zip(columns, cells, strict=False)).get("reference_url", "").strip()
    return bool(url) and "://" not in url and not re.search(r"\.\w{3,4}$", url)


def _record(row: dict[str, str]) -> Record:
    prompt = next((row[name] for name in _PROMPTS if row.get(name)), "")
    market, _, genre = row.get("movie_type", "").replace("\xa0", " ").partition(" ")
    if market.lower() not in _MARKETS:
        market, genre = "", row.get("movie_type", "")
    url = row.get("reference_url")
    return {
        "id": next((row[name] for name in _IDS if name in row), None),
        "prompt": prompt,
        "genre": genre.strip() or None,
        "tags": [tag for tag in (row.get("task", "").lower(), market) if tag],
        "references": {_reference_slot(prompt, url): url} if url else {},
    }


def _reference_slot(prompt: str, url: str) -> str:
    """One URL serves the prompt's lowest-numbered slot, of the file name's kind if it has one."""
    slots = sorted(slot_name(slot) for slot in SLOT.findall(prompt))
    kind = kind_named_in(unquote(url.partition("?")[0].rpartition("/")[2]))
    fitting = [slot for slot in slots if slot_kind(slot) == kind] or slots
    return fitting[0] if fitting else f"{kind or 'character'}1"
