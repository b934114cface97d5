"""Thin commands, each one call of the API."""

from cinegauge.cli.commands import app

__all__ = ["app"]
