"""Suites. Every format becomes records of the native form, which are checked alike."""

import hashlib
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.script.benchmarks import Source, homes_of, records_of
from cinegauge.script.files import read_records
from cinegauge.script.limits import SCRIPTS
from cinegauge.script.model import Language, Script, require_language
from cinegauge.script.parse import complete
from cinegauge.script.records import draft_from
from cinegauge.script.references import require_inside
from cinegauge.script.tables import clean

# Where the benchmarks with one story a file keep them. The first that finds any is the suite.
_STORY_FILES = ("story.json", "*/story.json", "script/*.json", "*.json")


def read_suite(
    path: Path,
    *,
    annotations: Path | None = None,
    draw: int | None = None,
    seed: int = 0,
    language: Language | None = None,
) -> list[Script]:
    """The scripts of a native suite, a benchmark's prompt file, or a folder of story files.

    `annotations` gives MEV's records their event times. `draw` keeps that many scripts, chosen
    by `seed`. `language` chooses between the two in which ViStoryBench is written.
    """
    require_language(language)
    sources = (Source(file, read_records(file), annotations, language) for file in _files(path))
    drafts = _drafts(sources)
    if not drafts:
        raise InputError(f"{path} holds no scripts")
    if draw is not None:
        if not 1 <= draw <= len(drafts):
            raise InputError(
                f"cannot draw {draw} scripts from {path}, which holds {len(drafts)}; "
                "draw at least 1, and no more than it holds"
            )
        drafts = _drawn(drafts, draw, seed)
    # Reading the prose is what takes time, so it waits for the draw.
    return [complete(draft) for draft in drafts]


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    for pattern in _STORY_FILES:
        if files := [file for file in path.glob(pattern) if not file.name.startswith(".")]:
            return sorted(files)
    raise InputError(f"the folder {path} is no suite: it holds no {' or '.join(_STORY_FILES[1:])}")


def _drafts(sources: Iterator[Source]) -> list[Script]:
    drafts: list[Script] = []
    used: dict[str, tuple[Path, str, str]] = {}
    for source in sources:
        SCRIPTS.check(len(drafts) + len(source.values), source.path)
        folder, homes = source.path.absolute().parent, homes_of(source)
        for place, record in records_of(source):
            with source.at(place):
                draft = draft_from(record, folder)
                for slot, reference in draft.references.items():
                    require_inside(slot, reference, homes)
                if (key := _as_seen(draft.id)) in used:
                    file, earlier, spelling = used[key]
                    where = f"on {earlier}" if file == source.path and earlier else f"in {file}"
                    how = f", as {spelling!a}" * (spelling != draft.id)
                    raise InputError(f"the id {draft.id!r} is already used {where}{how}")
            used[key] = source.path, place, draft.id
            drafts.append(draft)
    return drafts


def _as_seen(script_id: str) -> str:
    """Ids that look alike would name one video, or be one script in a table of ratings."""
    return " ".join(unicodedata.normalize("NFKC", clean(script_id)).split())


def _drawn(drafts: list[Script], count: int, seed: int) -> list[Script]:
    """A hash decides, since `random.sample` depends on the file's order and Python's version."""

    def lot(script_id: str) -> bytes:
        return hashlib.sha256(f"{seed}:{script_id}".encode(errors="replace")).digest()

    chosen = set(sorted((draft.id for draft in drafts), key=lot)[:count])
    return [draft for draft in drafts if draft.id in chosen]
