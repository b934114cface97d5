"""Thin commands, each one call of the API."""

from cinegauge.cli import (  # noqa: F401  Each adds commands.
    agreeing,
    analyzing,
    curating,
    reading,
    reporting,
    scoring,
    segmenting,
    studying,
    surveying,
)
from cinegauge.cli.shell import app

__all__ = ["app"]
