"""Write a file so that it appears whole or not at all."""

import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import av
from av.container import OutputContainer

UNFINISHED = re.compile(r"\.[0-9a-f]{32}\.part")
"""The name of what a killed process leaves behind."""

_CONTAINERS = {".mp4": "mp4", ".mov": "mov", ".mkv": "matroska", ".webm": "webm", ".gif": "gif"}


@contextmanager
def in_one_piece(path: Path) -> Iterator[Path]:
    """A hidden file to write, which becomes `path` if the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Absolute, or FFmpeg would take a folder such as `a:b` for a protocol.
    unfinished = path.absolute().with_name(f".{uuid.uuid4().hex}.part")
    try:
        yield unfinished
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def write_whole(path: Path, content: str | bytes) -> None:
    with in_one_piece(path) as unfinished:
        unfinished.write_bytes(content.encode() if isinstance(content, str) else content)


@contextmanager
def new_film(path: Path, container: str = "", **muxer: str) -> Iterator[OutputContainer]:
    """An open container, by default the one that the suffix names."""
    container = container or _CONTAINERS[path.suffix.lower()]
    # Without bitexact, Matroska writes random identifiers.
    options = {"fflags": "+bitexact", **muxer}
    with in_one_piece(path) as file, av.open(str(file), "w", container, options=options) as film:
        yield film
