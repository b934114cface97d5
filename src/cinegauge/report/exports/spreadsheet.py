"""An exhibit as CSV, with a column for each thing that is known of a score."""

from cinegauge.report.exhibit import Cell, Entry, Exhibit
from cinegauge.report.exports.text import score_columns
from cinegauge.report.tables import csv_text

_DETAILS = ("low", "high", "n", "mark", "short")
_BOM = "\ufeff"  # Without it, Excel reads UTF-8 in the system's code page.


def spreadsheet(exhibit: Exhibit) -> str:
    scored = score_columns(exhibit)
    details = [_DETAILS if column in scored else () for column in range(len(exhibit.columns))]
    header = [
        heading
        for name, extra in zip(exhibit.columns, details, strict=True)
        for heading in (name, *(f"{name} {detail}" for detail in extra))
    ]
    rows = (
        [field for pair in zip(row, details, strict=True) for field in _fields(*pair)]
        for row in exhibit.rows
    )
    return _BOM + csv_text(header, rows)


def _fields(entry: Entry, details: tuple[str, ...]) -> list[object]:
    if isinstance(entry, Cell):
        return [entry.value, *(getattr(entry, detail) for detail in details)]
    return [entry, *(None for _ in details)]
