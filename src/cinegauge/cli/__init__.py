"""Thin commands, each one call of the API."""

from cinegauge.cli import reading, scoring  # noqa: F401  Importing them adds their commands.
from cinegauge.cli.shell import app

__all__ = ["app"]
