"""Writing what a user asked for: knowing first that it can be, and letting no one else in."""

import os
import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from itertools import takewhile
from pathlib import Path

from filelock import FileLock, Timeout

from cinegauge.errors import InputError, no_room
from cinegauge.media.writing import UNFINISHED, in_one_piece

_LOCK = ".lock"
_claim: ContextVar[Path | None] = ContextVar("claim", default=None)


def require_savable(path: Path, named: Path | None = None) -> None:
    nearest = next(place for place in (path, *path.absolute().parents) if os.path.lexists(place))
    if nearest.is_dir() == (nearest == path):
        kind = "a folder" if nearest == path else "not a folder"
        raise InputError(f"Cannot write {named or path}: {nearest} is {kind}.")
    if not os.access(nearest, os.W_OK):
        raise InputError(f"Cannot write {named or path}: {nearest} is read-only.")


def save(path: Path, content: bytes) -> None:
    """Whole, or not at all. A link stays a link, and a private file private."""
    try:
        with in_one_piece(Path(os.path.realpath(path))) as unfinished:
            unfinished.write_bytes(content)
            if path.exists():
                shutil.copymode(path, unfinished)
    except OSError as error:
        refusal = InputError(f"Cannot write {path}: {error.strerror}.")
        raise no_room(error, path) or refusal from error


@contextmanager
def held(folder: Path) -> Iterator[None]:
    """Against any other command that would write there. A killed command holds nothing."""
    if _claim.get() == folder:
        yield
        return
    with _locked(folder), _writing_to(folder):
        yield


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Held for a whole command, whose steps may hold it in turn. No trace of this is left."""
    require_savable(folder / _LOCK, folder)
    new = list(takewhile(lambda place: not place.exists(), (folder, *folder.parents)))
    with _locked(folder):
        token = _claim.set(folder)
        try:
            with _writing_to(folder):
                yield
        finally:
            _claim.reset(token)
            with suppress(OSError):  # Those that were written to are not empty.
                (folder / _LOCK).unlink()
                for place in new:
                    place.rmdir()


def _locked(folder: Path) -> AbstractContextManager[object]:
    try:
        return FileLock(folder / _LOCK).acquire(blocking=False)
    except Timeout:
        raise InputError(
            f"{folder} is being written by another cinegauge command. "
            "Wait for it to end, or choose another folder."
        ) from None


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    _sweep(folder)
    try:
        yield
    except (OSError, InputError) as error:
        if (full := no_room(error, folder)) and full is not error:
            raise full from error
        raise
    finally:
        _sweep(folder)


def _sweep(folder: Path) -> None:
    """Removes what a killed process left unfinished, but not in a folder with its own lock."""
    for depth in range(3):
        for path in folder.glob("*/" * depth + ".*.part"):
            locked = any((place / _LOCK).exists() for place in path.parents[:depth])
            if UNFINISHED.fullmatch(path.name) and not locked:
                path.unlink(missing_ok=True)
