"""The table reader of `script.tables`, for the modules that take it from here."""

from cinegauge.script.tables import Row, Sheet, column_name, read_sheet

__all__ = ["Row", "Sheet", "column_name", "read_sheet"]
