"""Thin commands, each one call of the API."""

from cinegauge.cli import agreeing, reading, scoring  # noqa: F401  Each adds its commands.
from cinegauge.cli.shell import app

__all__ = ["app"]
