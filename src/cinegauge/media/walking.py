"""The files under a folder, at any depth."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.media.layout import is_shown


def files_under(
    root: Path, suffixes: tuple[str, ...], enters: Callable[[Path], bool] = lambda folder: True
) -> Iterator[Path]:
    """By name, a folder's own files first. Links are followed, unless they lead in a circle."""
    above = {root: {root.resolve()}}
    for place, folders, files in os.walk(root, onerror=_refuse, followlinks=True):
        folder = Path(place)
        trail, inside = above.pop(folder), sorted(filter(is_shown, folders))
        folders.clear()
        for path in (folder / name for name in inside):
            if (real := path.resolve()) not in trail and enters(path):
                above[path] = trail | {real}
                folders.append(path.name)
        yield from (
            folder / n for n in sorted(files) if is_shown(n) and n.lower().endswith(suffixes)
        )


def _refuse(error: OSError) -> None:
    raise InputError(f"The folder {error.filename} cannot be listed: {error.strerror}.")
