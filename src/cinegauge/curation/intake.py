"""Finding the videos under a folder, and knowing each by its content."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cinegauge.curation.store import CLIPS, TAKES, is_dataset
from cinegauge.errors import InputError, VideoError
from cinegauge.media.layout import VIDEO_SUFFIXES, is_shown
from cinegauge.operators.breakdown import Reel
from cinegauge.store.memo import Memo

# The last four cannot be read. They are listed so that they fail by name, and do not vanish.
_SUFFIXES = (*VIDEO_SUFFIXES, ".avi", ".mts", ".m2ts", ".ts", ".mpg", ".mpeg", ".flv", ".wmv")


def find_videos(place: Path, out: Path) -> tuple[Path, list[str]]:
    """The folder as an absolute path, and the videos at any depth in it. One file will do too."""
    for ours in (out / name for name in (CLIPS, TAKES)):
        if place.resolve() == out.resolve() or place.resolve().is_relative_to(ours.resolve()):
            raise InputError(f"The dataset's own files would lie among {place}. Change --out.")
    if place.is_file():
        return place.absolute().parent, [place.name]
    if not place.is_dir():
        raise InputError(f"The videos folder {place} does not exist.")
    root = place.resolve()
    if not (files := sorted(_walked(root))):
        raise InputError(f"{place} holds no videos ({', '.join(VIDEO_SUFFIXES)} or .avi).")
    return root, files


def _walked(root: Path) -> Iterator[str]:
    seen = {root}
    for folder, folders, files in os.walk(root, onerror=_refuse, followlinks=True):
        inside = [Path(folder, name) for name in sorted(folders) if is_shown(name)]
        folders.clear()
        # A link may lead in a circle, and a dataset's own clips are no candidates.
        for path in (p for p in inside if p.resolve() not in seen and not is_dataset(p)):
            seen.add(path.resolve())
            folders.append(path.name)
        for name in (n for n in files if is_shown(n) and n.lower().endswith(_SUFFIXES)):
            yield Path(folder, name).relative_to(root).as_posix()


def _refuse(error: OSError) -> None:
    raise InputError(f"The folder {error.filename} cannot be listed: {error.strerror}.")


@dataclass(frozen=True)
class HashingJob:
    """A file that has not been touched since is not read again."""

    path: Path

    @property
    def shelves(self) -> tuple[str, ...]:
        return (f"file {self.path}",)

    def __call__(self, memo: Memo) -> str:
        try:
            found = self.path.stat()
        except OSError as error:
            raise VideoError(f"{self.path}: {error.strerror}") from error
        key = ("sha256", str(self.path), found.st_size, found.st_mtime_ns, found.st_ctime_ns)
        return memo.on(self.shelves[0]).recall(key, str, partial(_hashed, self.path))


def _hashed(path: Path) -> str:
    return Reel.of([path]).sha256[0]
