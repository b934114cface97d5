"""Match the files of a videos folder to models, scripts and samples. No video is opened."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.media.names import Answer, Names, normal

VIDEO_SUFFIXES = (".mp4", ".m4v", ".mov", ".webm", ".mkv", ".gif")
_NUMBERED = re.compile(r"[0-9]+(?:_[0-9]+)?")
_BY_PRODUCT = re.compile(r"|motion_frames|\D*complete.*", re.IGNORECASE)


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


def find_films(
    folder: Path, script_ids: Sequence[str], aliases: Mapping[str, str] | None = None
) -> Layout:
    """List the films under `folder` by model, then in the suite's order, then by sample.

    `aliases` gives script ids by the keys of MEV's video names, as `script.mev_aliases` does.
    Without it those names are matched only to ids of the form `<uuid>_e1-e4_v5`.
    """
    if not folder.is_dir():
        problem = "is a file, not a folder" if folder.exists() else "does not exist"
        raise InputError(f"The videos folder {folder} {problem}.")
    names = Names(script_ids, aliases or {})
    models, extra = _find_models(folder, names)
    if not models:
        raise InputError(
            f"{folder} holds no videos ({', '.join(VIDEO_SUFFIXES)}). "
            f"Name them {folder / '<model>' / '<script id>.mp4'}."
        )
    films: list[Film] = []
    for model, model_folder in models.items():
        matched, unmatched = _match_entries(model, model_folder, names)
        films += matched
        extra += unmatched
    present = {(film.model, film.script) for film in films}
    wanted = [(model, script) for model in models for script in names.scripts]
    beside = [] if folder in models.values() else _entries(folder)
    empty = [entry for entry in beside if entry.is_dir() and not _holds_videos(entry)]
    return Layout(list(models), films, [p for p in wanted if p not in present], extra, empty)


def _find_models(folder: Path, names: Names) -> tuple[dict[str, Path], list[Path]]:
    """Each model's folder by its name, and the videos that lie outside all of them."""
    loose = _videos(folder)
    folders = [entry for entry in _entries(folder) if entry.is_dir() and _holds_videos(entry)]
    # Go by where most films lie, so that neither a stray video beside the models' folders nor
    # an `old/` folder beside one model's videos hides the rest.
    unnamed = (entry for entry in folders if not names.identify(entry))
    nested = sum(_count_films(_candidates(entry, names), names) for entry in unnamed)
    direct = _count_films(_entries(folder), names)
    if direct > nested or (loose and direct == nested):
        name = Path(os.path.normpath(folder.absolute())).name  # A link keeps its own name.
        return {normal(name): folder}, []
    return {normal(entry.name): entry for entry in folders}, loose


def _match_entries(model: str, folder: Path, names: Names) -> tuple[list[Film], list[Path]]:
    """One model's films, and its entries that answer no script."""
    sources: dict[Answer, Path] = {}
    extra: list[Path] = []
    for entry in _candidates(folder, names):
        key = _answer(entry, names)
        if key is None:
            extra.append(entry)
        elif sources.setdefault(key, entry) != entry:
            raise _clash(sources[key], entry, key, names)
    order = {script: index for index, script in enumerate(names.scripts)}
    keys = sorted(sources, key=lambda key: (order[key[0]], key[1]))
    return [Film(model, *key, _parts(sources[key])) for key in keys], extra


def _clash(first: Path, second: Path, key: Answer, names: Names) -> InputError:
    script, sample = key
    if first.parent != second.parent:
        fix = "give each folder of videos as a model of its own"
    elif names.is_plain(first) and names.is_plain(second):
        fix = f"number them {script}-1 and {script}-2"
    else:
        fix = "score prompt variants against MEV's records, which tell them apart"
    return InputError(
        f"{first} and {second} are both sample {sample} of script {script!r}. Remove one, or {fix}."
    )


def _candidates(folder: Path, names: Names) -> list[Path]:
    """A model's entries. If none is a film, its films may be sorted into folders by category."""
    entries = list(filter(_holds_videos, _entries(folder)))
    if _count_films(entries, names):
        return entries
    candidates = []
    for entry in entries:
        inside = list(filter(_holds_videos, _entries(entry))) if entry.is_dir() else []
        # `other/1.mp4` is more likely a shot of some other film than the film of script 1.
        films = [each for each in inside if each.is_dir() or not _NUMBERED.fullmatch(each.stem)]
        candidates += inside if _count_films(films, names) else [entry]
    return candidates


def _answer(entry: Path, names: Names) -> Answer | None:
    answer = names.identify(entry) if entry.is_dir() or _is_video(entry) else None
    return answer if answer and _parts(entry) else None


def _count_films(entries: Sequence[Path], names: Names) -> int:
    return sum(1 for entry in entries if _answer(entry, names))


def _holds_videos(entry: Path, depth: int = 3) -> bool:
    """Whether this is a video or has one below it. The limit on depth also ends link loops."""
    if not entry.is_dir():
        return _is_video(entry)
    return depth > 0 and any(_holds_videos(child, depth - 1) for child in _entries(entry))


def _parts(entry: Path) -> tuple[Path, ...]:
    if not entry.is_dir():
        return (entry,)
    videos = _videos(entry)
    shots = [video for video in videos if not _is_by_product(video)]
    numbered = shots and all(_NUMBERED.fullmatch(shot.stem) for shot in shots)
    return tuple(shots if numbered else videos)


def _is_by_product(video: Path) -> bool:
    """Beside their numbered clips, story generators leave the joined film and working files."""
    name, story = normal(video.stem), normal(video.parent.name)
    # Story 10's tenth clip has the name of its folder too, but is numbered.
    left = any(map(_BY_PRODUCT.fullmatch, (name, name.removeprefix(story))))
    return left and not _NUMBERED.fullmatch(name)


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
    shown = (path for path in entries if is_shown(path.name))
    return sorted(shown, key=_natural_order)


def is_shown(name: str) -> bool:
    return not name.startswith((".", "__MACOSX"))


def _natural_order(path: Path) -> tuple[list[str | int], str]:
    """Sort `shot2` before `shot10`. Text and numbers alternate, so like meets like."""
    pieces = re.split(r"(\d+)", normal(path.name).casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], path.name
