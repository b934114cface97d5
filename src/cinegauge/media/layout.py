"""Match the files of a videos folder to models, scripts and samples. No file is opened."""

import os
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cinegauge.errors import InputError

VIDEO_SUFFIXES = (".mp4", ".m4v", ".mov", ".webm", ".mkv", ".gif")
_SAMPLE_NAME = re.compile(r"(.+)-([0-9]+)")


@dataclass(frozen=True)
class Film:
    """One model's answer to one script: a file, or a file per shot in playing order."""

    model: str
    script: str
    sample: int
    paths: tuple[Path, ...]


@dataclass(frozen=True)
class Layout:
    """What a videos folder holds, against what the suite asks for."""

    models: list[str]
    films: list[Film]
    missing: list[tuple[str, str]]
    """Each (model, script) that has no film."""
    extra: list[Path]
    """Videos, and folders of videos, that answer no script."""
    empty: list[Path]
    """Folders beside the models' that hold no video."""


def find_films(folder: Path, script_ids: Sequence[str]) -> Layout:
    """List the films under `folder` by model, then in the suite's order, then by sample."""
    if not folder.is_dir():
        problem = "is a file, not a folder" if folder.exists() else "does not exist"
        raise InputError(f"The videos folder {folder} {problem}.")
    ids = {_normal(script): script for script in script_ids}
    models, extra = _find_models(folder, ids)
    if not models:
        raise InputError(
            f"{folder} holds no videos ({', '.join(VIDEO_SUFFIXES)}). "
            f"Name them {folder / '<model>' / '<script id>.mp4'}."
        )
    films: list[Film] = []
    for model, model_folder in models.items():
        matched, unmatched = _match_entries(model, model_folder, ids)
        films += matched
        extra += unmatched
    present = {(film.model, film.script) for film in films}
    wanted = [(model, script) for model in models for script in ids.values()]
    beside = [] if folder in models.values() else _entries(folder)
    empty = [entry for entry in beside if entry.is_dir() and not _holds_videos(entry)]
    return Layout(list(models), films, [p for p in wanted if p not in present], extra, empty)


def _find_models(folder: Path, ids: Mapping[str, str]) -> tuple[dict[str, Path], list[Path]]:
    """Each model's folder by its name, and the videos that lie outside all of them."""
    loose = _videos(folder)
    folders = [entry for entry in _entries(folder) if entry.is_dir() and _holds_videos(entry)]
    # Go by where most films lie, so that neither a stray video beside the models' folders nor
    # an `old/` folder beside one model's videos hides the rest.
    nested = sum(_count_films(entry, ids) for entry in folders if not _identify(entry, ids))
    direct = _count_films(folder, ids)
    if direct > nested or (loose and direct == nested):
        name = Path(os.path.normpath(folder.absolute())).name  # A link keeps its own name.
        return {_normal(name): folder}, []
    return {_normal(entry.name): entry for entry in folders}, loose


def _match_entries(
    model: str, folder: Path, ids: Mapping[str, str]
) -> tuple[list[Film], list[Path]]:
    """One model's films, and its entries that answer no script."""
    sources: dict[tuple[str, int], Path] = {}
    extra: list[Path] = []
    for entry in filter(_holds_videos, _entries(folder)):
        key = _identify(entry, ids)
        if key is None or not _parts(entry):
            extra.append(entry)
        elif sources.setdefault(key, entry) != entry:
            raise InputError(
                f"{sources[key]} and {entry} are both sample {key[1]} of script {key[0]!r}. "
                f"Remove one, or number them {key[0]}-1 and {key[0]}-2."
            )
    order = {script: index for index, script in enumerate(ids.values())}
    keys = sorted(sources, key=lambda key: (order[key[0]], key[1]))
    return [Film(model, *key, _parts(sources[key])) for key in keys], extra


def _identify(entry: Path, ids: Mapping[str, str]) -> tuple[str, int] | None:
    """The script and sample that an entry is named for. An exact id wins over `<id>-<n>`."""
    name = _normal(entry.name if entry.is_dir() else entry.stem)
    if name in ids:
        return ids[name], 0
    numbered = _SAMPLE_NAME.fullmatch(name)
    if numbered and numbered[1] in ids:
        return ids[numbered[1]], int(numbered[2])
    return None


def _count_films(folder: Path, ids: Mapping[str, str]) -> int:
    return sum(1 for entry in _entries(folder) if _identify(entry, ids) and _parts(entry))


def _holds_videos(entry: Path, depth: int = 2) -> bool:
    """Whether this is a video or has one below it. The limit on depth also ends link loops."""
    if not entry.is_dir():
        return _is_video(entry)
    return depth > 0 and any(_holds_videos(child, depth - 1) for child in _entries(entry))


def _parts(entry: Path) -> tuple[Path, ...]:
    return tuple(_videos(entry) if entry.is_dir() else filter(_is_video, [entry]))


def _videos(folder: Path) -> list[Path]:
    return list(filter(_is_video, _entries(folder)))


def _is_video(path: Path) -> bool:
    # A dangling link counts, so that it is reported as unreadable rather than as missing.
    return path.suffix.lower() in VIDEO_SUFFIXES and not path.is_dir()


def _entries(folder: Path) -> list[Path]:
    try:
        entries = list(folder.iterdir())
    except OSError as error:
        raise InputError(f"The folder {folder} cannot be listed: {error.strerror}.") from error
    shown = (path for path in entries if not path.name.startswith((".", "__MACOSX")))
    return sorted(shown, key=_natural_order)


def _natural_order(path: Path) -> tuple[list[str | int], str]:
    """Sort `shot2` before `shot10`. Text and numbers alternate, so like meets like."""
    pieces = re.split(r"(\d+)", _normal(path.name).casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], path.name


def _normal(name: str) -> str:
    """macOS stores `é` as two code points, and most editors write one."""
    return unicodedata.normalize("NFC", name)
