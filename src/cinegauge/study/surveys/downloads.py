"""Each tool's download, reduced to its questions and responses. Its contact columns end here."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from cinegauge.errors import InputError
from cinegauge.script.tables import Line, as_id, clean, column_name, misfit, read_table
from cinegauge.study.surveys.forms import Tag

_WENJUANXING = {"序号", "提交答卷时间", "所用时间", "来源", "来源详情", "来自ip", "总分"}
_QUALTRICS = {"responseid", "startdate", "enddate", "recordeddate", "status", "finished"}
_QUALTRICS |= {"progress", "duration_(in_seconds)", "distributionchannel", "userlanguage"}
_QUALTRICS |= {"ipaddress", "recipientlastname", "recipientfirstname", "recipientemail"}
_QUALTRICS |= {"externalreference", "locationlatitude", "locationlongitude", "locationaccuracy"}
_LEGACY = {f"v{number}": "responseid" if number == 1 else "" for number in range(1, 7)}
_LEGACY |= {"v7": "status", "v8": "startdate", "v9": "enddate", "v10": "finished"}
_DISPLAY_ORDER = re.compile(r"_do(_|$)|^do-")
_NOT_REAL = re.compile(r"(1|2|8|9|12|17)$|.*(preview|test|spam)")
_TIMESTAMP = {"timestamp", "时间戳记", "时间戳"}
_FIRST_COLUMNS = {"序号", "startdate", "v1", *_TIMESTAMP}
_ANOTHER_HEADER = "another form's header. Give each form's responses as a file of their own."
_GRID_ROW = re.compile(r"\[.*\]([. ]\d+)?$")
_NUMBERED = re.compile(r"\d+(、|\._)")
_MOMENT = re.compile(r".*?\d.*?(?<![\d:.])\d\d?(?::|\.(?=\d\d\.\d\d(?!\d)))(?P<minute>[0-5]\d)")
_SERIAL_DAY = re.compile(r"[4-6]\d{4}\.\d+")  # A spreadsheet's date that has lost its format.
_SECONDS = re.compile(r"(?:(?P<minutes>\d+)分钟?)?(?P<seconds>\d+(?:\.\d+)?)_?[秒s]?")


class Column(NamedTuple):
    at: int
    """From 0."""
    title: str
    field: str = ""
    """Qualtrics' own name for it."""


class Response(NamedTuple):
    line: int
    cells: list[str]
    id: str = ""
    minute: str = ""
    """Of the hour when it was sent, which survives a spreadsheet, a locale and most zones."""
    duration_s: float | None = None
    void: str = ""
    """Why it does not count."""


@dataclass(frozen=True)
class Download:
    path: Path
    tool: str
    columns: list[Column]
    """Those that may be questions."""
    responses: list[Response]


def read_download(path: Path) -> Download:
    """Its cells may hold addresses, so no error quotes one."""
    table = read_table(path, _fit)
    header = next(table, (0, []))
    names = list(map(column_name, header[1]))
    names = names if _fit(names) > 0 else []
    rows = [(line, list(map(clean, cells))) for line, cells in (header, *table)] if names else []
    if {"responseid", "startdate", "v1"} & set(names):
        return _qualtrics(path, rows, [_LEGACY.get(name, name) for name in names])
    if {"序号", "提交答卷时间", "所用时间"} & set(names):
        return _wenjuanxing(path, rows, names)
    if _TIMESTAMP & set(names) or any(map(_GRID_ROW.search, names)):
        return _google_forms(path, rows, names)
    raise InputError(
        f"{path} has no header of Wenjuanxing (序号), Qualtrics (ResponseId) or Google Forms "
        "(question [row]). Give the responses as the tool downloads them, as CSV or XLSX."
    )


def _fit(names: list[str]) -> int:
    """It takes two known names to make a header."""
    known = {*_WENJUANXING, *_QUALTRICS, *_LEGACY, *_TIMESTAMP}
    return sum(bool(n in known or _GRID_ROW.search(n) or _NUMBERED.match(n)) for n in names) - 1


def _wenjuanxing(path: Path, rows: list[Line], names: list[str]) -> Download:
    if "按分数" in path.name:
        raise InputError(f"{path} holds scores (按分数), not ranks. Download 按序号 or 按文本.")
    responses = []
    for line, cells in _body(path, rows, 1):
        cell = _reader(names, cells)
        sent, spent_s = _minute(cell("提交答卷时间")), _seconds(cell("所用时间"))
        responses.append(Response(line, cells, _counted(cell("序号")), sent, spent_s))
    return Download(path, "Wenjuanxing", _columns(rows[0][1], names, _WENJUANXING), responses)


def _google_forms(path: Path, rows: list[Line], names: list[str]) -> Download:
    """Its first column is the time, under a name in the form's language."""
    first = next(at for at, name in enumerate(names) if name)
    at = next((at for at, name in enumerate(names) if name in _TIMESTAMP), first)
    responses = [Response(n, cells, minute=_minute(cells[at])) for n, cells in _body(path, rows, 1)]
    timed = any(response.minute for response in responses)
    columns = _columns(rows[0][1], names, [names[at]] if timed else [])
    return Download(path, "Google Forms", columns, responses)


def _qualtrics(path: Path, rows: list[Line], names: list[str]) -> Download:
    fields, titles, depth = rows[0][1], [""] * len(names), 1
    for _, cells in rows[1:3]:  # People delete either of the two further header rows.
        if not any("ImportId" in cell for cell in cells):
            if depth > 1 or _is_response(_reader(names, cells)):
                break
            titles = cells + titles
        depth += 1
    columns = [
        Column(at, titles[at], fields[at])
        for at, name in enumerate(names)
        if name and name not in _QUALTRICS and not _DISPLAY_ORDER.search(name)
    ]
    responses = []
    for line, cells in _body(path, rows, depth):
        cell = _reader(names, cells)
        spent_s = _seconds(cell("duration_(in_seconds)")) or _span_s(cell)
        responses.append(Response(line, cells, cell("responseid"), "", spent_s, _void(cell)))
    return Download(path, "Qualtrics", columns, responses)


def _is_response(cell: Callable[[str], str]) -> bool:
    return cell("responseid").startswith("R_") or bool(_minute(cell("startdate")))


def _void(cell: Callable[[str], str]) -> str:
    if _NOT_REAL.match(cell("status").lower()) or cell("distributionchannel") in (
        "preview",
        "test",
    ):
        return "marked as preview, test or spam"
    finished = cell("finished").lower()
    # The word may be in another language, and then the progress tells.
    unfinished = finished in ("0", "false") or cell("progress") not in ("", "100", "100%")
    return "unfinished" if unfinished and finished not in ("1", "true") else ""


def _columns(titles: list[str], names: list[str], own: Collection[str]) -> list[Column]:
    return [Column(at, titles[at]) for at, name in enumerate(names) if name and name not in own]


def _body(path: Path, rows: Sequence[Line], depth: int) -> list[Line]:
    headers = [cells for _, cells in rows[:depth]]
    body = [row for row in rows[depth:] if row[1] not in headers]  # Joined files repeat them.
    if not body:
        raise InputError(f"{path} has a header, and no response under it.")
    for line, cells in body:
        if cause := _ANOTHER_HEADER if _is_header(cells) else misfit(headers[0], cells):
            raise InputError(f"{path}, row {line}: {cause}")
    return body


def _is_header(cells: list[str]) -> bool:
    """Joined on from another form, whose letters may stand for other models."""
    return any(map(Tag.within, cells)) or column_name(cells[0]) in _FIRST_COLUMNS


def _reader(names: list[str], cells: list[str]) -> Callable[[str], str]:
    return lambda name: as_id(cells[names.index(name)]) if name in names else ""


def _counted(text: str) -> str:
    """One spelling for a number. Whatever else was typed there is no id."""
    try:
        return f"{float(text):.0f}"
    except ValueError:
        return ""


def _minute(text: str) -> str:
    if _SERIAL_DAY.fullmatch(text):
        return f"{round(float(text) * 86_400) // 60 % 60:02}"
    found = _MOMENT.match(text)
    return found["minute"] if found else ""


def _seconds(text: str) -> float | None:
    found = _SECONDS.fullmatch(column_name(text).replace(",", ""))
    return 60 * int(found["minutes"] or 0) + float(found["seconds"]) if found else None


def _span_s(cell: Callable[[str], str]) -> float | None:
    """The older layout has no duration."""
    try:
        start, end = (datetime.fromisoformat(cell(name)) for name in ("startdate", "enddate"))
        return (end - start).total_seconds()
    except (ValueError, TypeError):
        return None
