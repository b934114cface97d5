"""Thin commands, each one call of the API."""

from cinegauge.cli import agreeing, analyzing, reading, reporting, scoring, studying, surveying  # noqa: F401  Each adds commands.
from cinegauge.cli.shell import app

__all__ = ["app"]
