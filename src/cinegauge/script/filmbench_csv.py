"""A table of prompts, such as FilmBench's, as records of a native suite.

Some copies do not double the quotation marks inside a prompt, which makes a CSV reader cut such
a row in the wrong places. Only the prompt holds free text, so it is then found between the
fields to its left and those to its right.
"""

import re
from pathlib import Path
from urllib.parse import unquote

from cinegauge.errors import InputError
from cinegauge.script.records import Record
from cinegauge.script.slots import SLOT, kind_named_in, slot_kind, slot_name
from cinegauge.script.tables import Row, as_id, column_name, is_filled, read_sheet

_IDS = ("uid", "id")
_PROMPTS = ("en_prompt", "zh_prompt", "prompt")
_USED = (*_IDS, *_PROMPTS, "task", "movie_type", "reference_url")
_MARKETS = ("chinese", "international")
_SPOILT = re.compile(r"\d[.,]\d+E\+\d\d|#(N/A|NAME\?|REF!|VALUE!)")
_FORM = "A table of prompts has the columns id and prompt, or FilmBench's uid and en_prompt."


def filmbench_records(path: Path) -> list[tuple[int, object]]:
    """Each row's number and record."""
    sheet = read_sheet(path, _lacking, _FORM, _recut)
    used = {name: _column(name) for name in sheet.columns if _column(name) in _USED}
    sheet.require_once(used)
    for row in sheet.rows:
        _require_unspoilt(row, [name for name in used if used[name] in (*_IDS, *_PROMPTS)])
    rows = [{column: row[name] for name, column in used.items()} for row in sheet.rows]
    ids = [next(row[name] for name in _IDS if name in row) for row in rows]
    # A dataframe writes a whole column as 7.0, 8.0. Beside 1.1, the id 1.0 is meant as it stands.
    if all(as_id(id) != id for id in ids if id):
        ids = list(map(as_id, ids))
    return [(at.line, _record(id, row)) for at, id, row in zip(sheet.rows, ids, rows, strict=True)]


def _require_unspoilt(row: Row, columns: list[str]) -> None:
    """A spreadsheet rounds a long id, and takes a prompt that opens with a dash for a formula."""
    for name in (name for name in columns if _SPOILT.fullmatch(row[name])):
        raise row.error(
            f"{name} is {row[name]!r}, which a spreadsheet made of it. "
            "Format the column as text, and enter it again."
        )


def is_header(cells: list[str]) -> bool:
    return not _lacking(cells)


def _column(name: str) -> str:
    return column_name(name).replace("-", "_")


def _lacking(columns: list[str]) -> list[str]:
    named = set(map(_column, columns))
    return [names[-1] for names in (_IDS, _PROMPTS) if named.isdisjoint(names)]


def _recut(
    header: list[str], cells: list[str] | None, line: str, delimiter: str
) -> list[str] | None:
    columns = list(map(_column, header))
    prompt = min(columns.index(name) for name in _PROMPTS if name in columns)
    is_cut = cells is not None and _is_cut_prompt(cells, columns)
    if cells is not None and not is_cut and not is_filled(cells[len(columns) :]):
        # Whoever types a row leaves off its empty last cells.
        is_short = prompt < len(cells) < len(columns) and "\n" not in "".join(cells)
        return cells + [""] * (len(columns) - len(cells)) if is_short else None
    rest = len(columns) - prompt - 1
    gap = re.escape(delimiter)
    loose = re.fullmatch(
        rf'((?:[^{gap}]*{gap}){{{prompt}}}) *"(.*)"((?:{gap}[^{gap}]*){{0,{rest}}})',
        line.rstrip(" "),
    )
    if loose is None:
        if is_cut:
            raise InputError("its reference_url is prose. Put the prompt in double quotes.")
        return None
    left, right = loose[1].split(delimiter)[:-1], loose[3].split(delimiter)[1:]
    unquoted = [cell.strip().strip('"') for cell in left + right] + [""] * (rest - len(right))
    return [*unquoted[:prompt], loose[2].replace('""', '"'), *unquoted[prompt:]]


def _is_cut_prompt(cells: list[str], columns: list[str]) -> bool:
    """Prose where the URL belongs is the tail of a prompt that was cut at a comma."""
    url = dict(zip(columns, cells, strict=False)).get("reference_url", "").strip()
    return bool(url) and "://" not in url and not re.search(r"\.\w{3,4}$", url)


def _record(id: str, row: dict[str, str]) -> Record:
    prompt = next((row[name] for name in _PROMPTS if row.get(name)), "")
    market, _, genre = row.get("movie_type", "").replace("\xa0", " ").partition(" ")
    if market.lower() not in _MARKETS:
        market, genre = "", row.get("movie_type", "")
    url = row.get("reference_url")
    return {
        "id": id,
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
