"""The rows of a spreadsheet program's own file, as a CSV of each of its sheets would give them."""

import io
import zipfile
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from cinegauge.errors import InputError
from cinegauge.script.limits import SHEET_CELLS, UNPACKED_BYTES
from cinegauge.script.tables.lines import Line, is_filled
from cinegauge.script.text import read_bytes

WORKBOOKS = {".xlsx", ".xlsm", ".xls", ".ods"}


def sheets_of(path: Path) -> dict[str, list[Line]]:
    """Each sheet's rows that are not blank."""
    data = read_bytes(path)
    try:
        if zipfile.is_zipfile(io.BytesIO(data)):
            parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
            UNPACKED_BYTES.check(sum(part.file_size for part in parts), path)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            return {name: _rows(path, book.get_sheet_by_name(name)) for name in book.sheet_names}
    except (CalamineError, zipfile.BadZipFile) as error:
        fix = SHEET_CELLS.fix if "limit" in str(error) else "open it, and save it again as XLSX"
        raise InputError(f"{path} cannot be read as a workbook: {error}; {fix}") from None


def _rows(path: Path, sheet: CalamineSheet) -> list[Line]:
    height, width = (last + 1 for last in sheet.end or (-1, -1))
    SHEET_CELLS.check(
        height * width, f"{path}: the sheet {sheet.name!r}, up to row {height} and column {width},"
    )
    grid = enumerate(sheet.to_python(skip_empty_area=False), start=1)
    rows = ((line, list(map(_text, cells))) for line, cells in grid if cells.count("") < width)
    return [row for row in rows if is_filled(row[1])]


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
