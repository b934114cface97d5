"""For each film, a video that a browser can play, kept in the report's own folder."""

import logging
import os
import re
import shutil
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from cinegauge.errors import InputError, VideoError
from cinegauge.evaluation.record import VideoFile
from cinegauge.media.playable import is_playable, write_playable
from cinegauge.media.writing import UNFINISHED, in_one_piece
from cinegauge.store.memo import digest, file_digest
from cinegauge.store.run import PREVIEWS

log = logging.getLogger(__name__)

Lack = Literal["", "gone", "changed", "unreadable", "not made"]
_Film = Sequence[VideoFile]

_OUR_NAME = re.compile(r"film-[0-9a-f]{32}\.mp4")
_PROGRESS_EVERY_S = 5.0


@dataclass(frozen=True)
class Preview:
    url: str = ""
    """Quoted, and relative to the report's folder. Empty when there is nothing to play."""
    lack: Lack = ""
    """Why there is nothing."""


def previews(
    films: Iterable[Sequence[VideoFile]], out: Path, earlier: Sequence[Path], make: bool
) -> list[Preview]:
    """One for each film, in order. Those that `out` or an `earlier` report holds are reused.

    With `make`, every URL leads into `out`, and to the very video that was scored. Without it no
    video is opened and nothing is written, so a URL may lead outside, to a file not checked.
    """
    out, listed = out.absolute(), list(films)
    kept = {name: at for at in (*earlier, out) for name in _named(_OUR_NAME, at / PREVIEWS)}
    if not make:
        return [_linked(film, out, kept) for film in listed]
    try:
        return _make_all(listed, out, kept)
    except OSError as error:
        raise InputError(f"Cannot write {out / PREVIEWS}: {error.strerror}.") from error


def relative_url(file: Path | str, out: Path) -> str:
    """Relative, so that the link holds when a report and its videos move together."""
    try:
        return quote(os.fsencode(os.path.relpath(file, out).replace(os.sep, "/")))
    except ValueError:  # On another drive.
        return Path(file).absolute().as_uri()


def _name(film: _Film) -> str:
    """Empty if there is no telling what was scored."""
    hashes = [file.sha256 for file in film]
    return f"film-{digest(*hashes)[:32]}.mp4" if hashes and all(hashes) else ""


def _named(pattern: re.Pattern[str], folder: Path) -> list[str]:
    paths = folder.glob("*")
    return [path.name for path in paths if pattern.fullmatch(path.name) and path.is_file()]


def _is_there(film: _Film) -> bool:
    # Unlike Path.is_file, this does not raise in a folder that is closed to us.
    return bool(film) and all(os.path.isfile(file.path) for file in film)  # noqa: PTH113


def _linked(film: _Film, out: Path, kept: dict[str, Path]) -> Preview:
    if kept and (name := _name(film)) in kept:
        return Preview(relative_url(f"{kept[name]}/{PREVIEWS}/{name}", out))
    if not _is_there(film):
        return Preview(lack="gone")
    return Preview(relative_url(film[0].path, out)) if len(film) == 1 else Preview(lack="not made")


def _make_all(films: Sequence[_Film], out: Path, kept: dict[str, Path]) -> list[Preview]:
    made = [_make(film, out, kept) for film in _with_progress(films)]
    # A film whose original is gone may have had a twin further on.
    twins = {_name(film): preview for film, preview in zip(films, made, strict=True) if preview.url}
    made = [p if p.url else twins.get(_name(film), p) for film, p in zip(films, made, strict=True)]
    used, folder = {preview.url for preview in made}, out / PREVIEWS
    for name in _named(_OUR_NAME, folder) + _named(UNFINISHED, folder):
        if f"{PREVIEWS}/{name}" not in used:
            (folder / name).unlink(missing_ok=True)
    return made


def _with_progress(films: Sequence[_Film]) -> Iterator[_Film]:
    said_s = time.monotonic()
    for done, film in enumerate(films):
        if time.monotonic() - said_s >= _PROGRESS_EVERY_S:
            log.info("Previews: %d of %d", done, len(films))
            said_s = time.monotonic()
        yield film


def _make(film: _Film, out: Path, kept: dict[str, Path]) -> Preview:
    name = _name(film)
    target, preview = out / PREVIEWS / name, Preview(f"{PREVIEWS}/{name}")
    if target.is_file():
        return preview
    paths = [Path(file.path) for file in film]
    if (inside := _place_inside(paths, out)) and not _lack(film) and is_playable(paths):
        return Preview(relative_url(inside, out))
    if name in kept:
        _copy(kept[name] / PREVIEWS / name, target)
    elif lack := _lack(film):
        return Preview(lack=lack)
    elif is_playable(paths):
        _copy(paths[0], target)
    elif not _convert(paths, target):
        return Preview(lack="unreadable")
    return preview


def _place_inside(paths: Sequence[Path], out: Path) -> Path | None:
    """Where in `out` a lone .mp4 lies. A link that leads outside would not travel with it."""
    if len(paths) != 1:
        return None
    real, home = Path(os.path.realpath(paths[0])), out.resolve()
    inside = real.suffix.lower() == ".mp4" and real.is_relative_to(home)
    return out / real.relative_to(home) if inside else None


def _lack(film: _Film) -> Lack:
    """Why the originals cannot stand as evidence, if they cannot."""
    if not _is_there(film):
        return "gone"
    if not _name(film):  # They could not be read when they were scored.
        return "unreadable"
    try:
        same = all(file_digest(Path(file.path)) == file.sha256 for file in film)
    except OSError:
        return "unreadable"
    return "" if same else "changed"


def _copy(video: Path, target: Path) -> None:
    # A hard link would change when a generator overwrites the original in place.
    with in_one_piece(target) as unfinished:
        shutil.copyfile(video, unfinished)


def _convert(paths: Sequence[Path], target: Path) -> bool:
    try:
        write_playable(paths, target)
    except VideoError as error:
        log.warning("No preview: %s", error)
        return False
    return True
