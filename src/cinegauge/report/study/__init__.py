"""A study's results as a page, tables and exports."""

from cinegauge.report.study.page import results_page
from cinegauge.report.study.spreadsheets import ratings_csv

__all__ = ["ratings_csv", "results_page"]
