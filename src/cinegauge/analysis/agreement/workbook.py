"""The table reader of `script.tables`, for the modules that take it from here."""

from cinegauge.script.tables import WORKBOOKS
from cinegauge.script.tables import read_sheet as read_workbook

__all__ = ["WORKBOOKS", "read_workbook"]
