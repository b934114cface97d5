"""Thin commands, each one call of the API."""

from cinegauge.cli import (  # noqa: F401  Each adds commands.
    agreeing,
    analyzing,
    curating,
    fetching,
    generating,
    reading,
    reporting,
    scoring,
    segmenting,
    studying,
    surveying,
    train_operator,
    train_segmenter,
)
from cinegauge.cli.shell import app

__all__ = ["app"]
