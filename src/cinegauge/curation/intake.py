"""Finding the videos under a folder."""

from collections.abc import Iterator
from pathlib import Path

from cinegauge.curation.store import CLIPS, TAKES, is_dataset
from cinegauge.errors import InputError
from cinegauge.media.layout import VIDEO_SUFFIXES
from cinegauge.media.walking import files_under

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

    def enters(folder: Path) -> bool:
        """Once, however many links lead to it. A dataset's own clips are no candidates."""
        is_new = folder.resolve() not in seen
        seen.add(folder.resolve())
        return is_new and not is_dataset(folder)

    return (path.relative_to(root).as_posix() for path in files_under(root, _SUFFIXES, enters))
