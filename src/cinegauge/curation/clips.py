"""Cutting a take, and each of its events, out of its file."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from cinegauge.curation.records import Candidate, Span, Take
from cinegauge.curation.schema import clip_name
from cinegauge.curation.store import CLIPS, TAKES
from cinegauge.media.playable import write_clips
from cinegauge.media.writing import UNFINISHED
from cinegauge.store.memo import Memo, NotCachedError

_OURS = re.compile(r"[0-9a-f-]{36}(-[0-9.]+-[0-9.]+-seg[0-9]+)?\.mp4")


def clips_of(take: Take, folder: Path) -> list[dict[Span, Path]]:
    """Each group can be cut in one pass. A name says what a clip holds, so none is ever stale."""
    events = {
        (round(take.start_s + e.start_s, 3), round(take.start_s + e.end_s, 3)): (
            folder / CLIPS / clip_name(take, number, e)
        )
        for number, e in enumerate(take.events, start=1)
    }
    return [{(take.start_s, take.end_s): folder / TAKES / f"{take.id}.mp4"}, events]


@dataclass(frozen=True)
class ClippingJob:
    path: Path
    groups: list[dict[Span, Path]]
    shelves: tuple[str, ...] = ()

    def __call__(self, memo: Memo) -> bool:
        for group in self.groups:
            if lacking := {span: out for span, out in group.items() if not out.exists()}:
                if memo.emit is None:
                    raise NotCachedError
                write_clips(self.path, lacking)
        return True


def drop_outdated_clips(folder: Path, candidates: Iterable[Candidate]) -> None:
    """Only files that are named as we name ours."""
    ours = {
        path
        for name in (CLIPS, TAKES)
        for path in (folder / name).glob("*")
        if _OURS.fullmatch(path.name) or UNFINISHED.fullmatch(path.name)
    }
    for take in (take for found in (candidates if ours else ()) for take in found.kept):
        ours -= {path for group in clips_of(take, folder) for path in group.values()}
    for path in ours:
        path.unlink()
