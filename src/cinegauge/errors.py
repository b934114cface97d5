"""The errors that users see. Each message names the file or value and the cause."""

import errno
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError

MAKE_ROOM = "Make room on that disk, and run the same command again. What is done so far is kept."
STOPPED = "Stopped. The same command goes on from here."

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class CinegaugeError(Exception):
    """Base of every error that cinegauge raises on purpose."""


class InputError(CinegaugeError):
    """A suite, folder or option cannot be used, so nothing can be scored."""


class NoRoomError(InputError):
    """A disk is full. It is no video's fault, so it ends the command."""


class VideoError(CinegaugeError):
    """One video cannot be read. The others go on."""


class ModelError(CinegaugeError):
    """A network cannot be fetched or loaded, so no video can be scored."""


def first_complaint(error: "ValidationError") -> str:
    return error.errors()[0]["msg"].removeprefix("Value error, ")


def first_fault(error: "ValidationError") -> str:
    """Where in a file it is, and what is wrong there."""
    place = ".".join(map(str, error.errors()[0]["loc"]))
    return f"{place}: {first_complaint(error)}".removeprefix(": ")


def no_room(error: BaseException, place: Path | str = "a file") -> NoRoomError | None:
    """What to raise instead, if a full disk lies behind `error`. `place` is for a nameless one."""
    cause: BaseException | None = error
    while cause is not None and not isinstance(cause, NoRoomError):
        if isinstance(cause, OSError) and cause.errno in _NO_ROOM:
            # A copy's target is its second file, and an unfinished file's name means nothing.
            named = Path(getattr(cause, "filename2", None) or cause.filename or place)
            named = named.parent if named.suffix == ".part" else named
            return NoRoomError(f"Cannot write {named}: {cause.strerror}. {MAKE_ROOM}")
        cause = cause.__cause__
    return cause
