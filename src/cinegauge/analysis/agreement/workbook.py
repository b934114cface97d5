"""A spreadsheet program's own file, read as a CSV of each of its sheets would be."""

from itertools import islice
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook

from cinegauge.analysis.agreement.sheet import (
    MOST_TITLE_ROWS,
    Lacking,
    Record,
    Sheet,
    column_name,
    header_among,
    sheet_under,
)
from cinegauge.errors import InputError

WORKBOOKS = {".xlsx", ".xlsm", ".xls", ".ods"}


def read_workbook(path: Path, lacking: Lacking, form: str) -> Sheet:
    """As `read_sheet`, from the one sheet that has such a header."""
    sheets = sheets_of(path)
    headed = [
        name
        for name, rows in sheets.items()
        if not all(lacking(list(map(column_name, c))) for _, c in islice(rows, MOST_TITLE_ROWS))
    ]
    if len(headed) > 1:
        names = " and ".join(map(repr, headed))
        raise InputError(f"{path} has such a table on the sheets {names}. Keep one, or join them.")
    name, header = header_among(path, sheets, lacking, form)
    return sheet_under(path, header, sheets[name])


def sheets_of(path: Path) -> dict[str, list[Record]]:
    """Each sheet's rows that are not blank."""
    try:
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            grids = {
                name: book.get_sheet_by_name(name).to_python(skip_empty_area=False)
                for name in book.sheet_names
            }
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except CalamineError as error:
        raise InputError(f"{path} cannot be read as a workbook: {error}") from None
    sheets = {}
    for name, grid in grids.items():
        texts = ([_text(value) for value in cells] for cells in grid)
        sheets[name] = [row for row in enumerate(texts, start=1) if any(map(str.strip, row[1]))]
    return sheets


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
