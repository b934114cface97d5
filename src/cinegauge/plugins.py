"""What other packages add to this one, through entry points."""

import sys
from contextlib import redirect_stdout
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from cinegauge.errors import InputError

OPERATORS = "cinegauge.operators"
JUDGES = "cinegauge.judges"


def offered(group: str) -> dict[str, EntryPoint]:
    """By name. None is imported, so a broken one troubles only those who use it."""
    return {point.name: point for point in entry_points(group=group)}


def origin(point: EntryPoint) -> str:
    return f"{point.dist.name} {point.dist.version}" if point.dist else point.value


def load(point: EntryPoint) -> Any:
    try:
        with redirect_stdout(sys.stderr):  # What it prints is no part of our JSON.
            return point.load()
    except Exception as error:  # Importing runs someone else's code.
        raise InputError(
            f"Cannot load {point.name!r} from {origin(point)}: {type(error).__name__}: {error}"
        ) from error
