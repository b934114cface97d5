"""Tables as people save them. Suites, ratings, scores and survey exports are all read here."""

from cinegauge.script.tables.finding import MOST_TITLE_ROWS, read_table
from cinegauge.script.tables.lines import Line, as_id, clean, column_name, is_filled
from cinegauge.script.tables.sheet import Row, Sheet, misfit, read_sheet
from cinegauge.script.tables.workbook import WORKBOOKS

__all__ = [
    "MOST_TITLE_ROWS",
    "WORKBOOKS",
    "Line",
    "Row",
    "Sheet",
    "as_id",
    "clean",
    "column_name",
    "is_filled",
    "misfit",
    "read_sheet",
    "read_table",
]
