"""Writing a file that a user asked for, and knowing before the work is done that it can be."""

import os
from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock, Timeout

from cinegauge.errors import InputError


def require_savable(path: Path) -> None:
    nearest = next(place for place in (path, *path.absolute().parents) if os.path.lexists(place))
    if nearest.is_dir() == (nearest == path):
        kind = "a folder" if nearest == path else "not a folder"
        raise InputError(f"Cannot write {path}: {nearest} is {kind}.")
    if not os.access(nearest, os.W_OK):
        raise InputError(f"Cannot write {path}: {nearest} is read-only.")


def save(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error


def held(folder: Path) -> AbstractContextManager[object]:
    """Against any other command that would write there."""
    try:
        return FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise InputError(f"{folder} is being written by another cinegauge command.") from None
