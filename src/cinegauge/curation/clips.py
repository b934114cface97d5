"""Cutting a take, and each of its events, out of its file."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cinegauge.curation.records import Candidate, Span
from cinegauge.curation.schema import clip_name
from cinegauge.curation.store import CLIPS, TAKES
from cinegauge.media.playable import write_clips
from cinegauge.media.writing import UNFINISHED
from cinegauge.operators.watching import vouched_frames
from cinegauge.store.memo import Memo, NotCachedError

_OURS = re.compile(r"(.{36})(-[0-9.]+-[0-9.]+-seg[0-9]+)?\.mp4")


def clips_of(found: Candidate, folder: Path) -> list[dict[Span, Path]]:
    """The takes, then the events: a pass for each. A name says what it holds, so none is stale."""
    takes = {(take.start_s, take.end_s): folder / TAKES / f"{take.id}.mp4" for take in found.kept}
    events = {
        (round(take.start_s + e.start_s, 3), round(take.start_s + e.end_s, 3)): (
            folder / CLIPS / clip_name(take, number, e)
        )
        for take in found.kept
        for number, e in enumerate(take.events, start=1)
    }
    return [takes, events]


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
                write_clips(self.path, lacking, partial(vouched_frames, memo))
        return True


def outdated_clips(
    folder: Path, before: Iterable[Candidate], now: Iterable[Candidate]
) -> set[Path]:
    """Only files that bear the id of one of the dataset's own takes, and those left half made."""
    if not (files := [path for name in (CLIPS, TAKES) for path in (folder / name).glob("*")]):
        return set()
    ids, wanted = {take.id for found in before for take in found.takes}, set[Path]()
    for found in now:
        ids.update(take.id for take in found.takes)
        wanted.update(path for group in clips_of(found, folder) for path in group.values())
    return {
        path
        for path in files
        if UNFINISHED.fullmatch(path.name)
        or ((name := _OURS.fullmatch(path.name)) and name[1] in ids)
    } - wanted
