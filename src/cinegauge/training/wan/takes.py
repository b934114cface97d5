"""The takes to learn from: a curated dataset's, or those of MEV's annotations or of a suite."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from cinegauge.analysis.timelines import OVERLAP_S, holds_annotations
from cinegauge.curation.schema import script_record, split_of
from cinegauge.curation.store import Dataset, read_dataset
from cinegauge.errors import InputError
from cinegauge.media.layout import VIDEO_SUFFIXES
from cinegauge.media.names import normal
from cinegauge.media.walking import files_under
from cinegauge.script import Event, Script, mev_identity, read_suite
from cinegauge.script.benchmarks import Source, mev_annotations
from cinegauge.script.files import read_records

_CLIP = re.compile(r"(.+)-[0-9.]+-[0-9.]+-(seg[0-9]+)")


class Piece(NamedTuple):
    """One event, and where it is to be seen."""

    caption: str
    path: Path
    start_s: float
    end_s: float


@dataclass(frozen=True)
class LongTake:
    id: str
    story: str
    pieces: Sequence[Piece]
    sha256: str | None = None
    """Of the file that was annotated, if that is known."""


Found = Iterator[tuple[str, LongTake | str]]
"""Each take's id, with the take or else why it cannot be used."""


def takes_of(source: Path, videos: Path | None, split: str) -> Found:
    if source.is_dir():
        return _curated(read_dataset(source), videos, split)
    values = read_records(source)
    if videos is None:
        raise InputError(f"{source} does not say where its videos are. Give their folder too.")
    shelf = _Shelf(videos)
    if holds_annotations(listed := Source(source, values)):
        return _annotated(listed, shelf)
    return ((script.id, _scripted(script, shelf)) for script in read_suite(source))


def take_id(script: Script) -> str:
    """One of MEV's records tells of a part of a take, and has an id of its own."""
    return found.uuid if (found := mev_identity(script.id)) else script.id


def timing_fault(events: Sequence[Event]) -> str | None:
    for number, (before, after) in enumerate(pairwise(events), start=1):
        if (after.start_s or 0.0) < (before.end_s or 0.0) - OVERLAP_S:
            return f"event {number + 1} starts before event {number} ends"
    return None


class _Shelf:
    """The videos under a folder, by name, and one of MEV's clips by its take and number too."""

    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise InputError(f"{folder} is no folder.")
        self.folder, self._paths = folder, defaultdict[str, list[Path]](list)
        for path in files_under(folder, VIDEO_SUFFIXES):
            self._paths[name := normal(path.stem)].append(path)
            if clip := _CLIP.fullmatch(name):
                self._paths[f"{clip[1]}/{clip[2]}"].append(path)
        if not self._paths:
            raise InputError(f"{folder} holds no videos. Unpack any shards.")

    def find(self, name: str) -> Path | None:
        match self._paths.get(normal(name), []):
            case [first, second, *_]:
                raise InputError(f"{first} and {second} are both named for {name}. Remove one.")
            case paths:
                return next(iter(paths), None)


def _curated(dataset: Dataset, videos: Path | None, split: str) -> Found:
    for found in dataset.candidates():
        path = videos / found.file if videos else dataset.path_of(found)
        for take in found.kept:
            if split not in ("all", split_of(found.sha256 or "", dataset.header.settings)):
                continue
            if (record := script_record(take, split)) is None:
                yield take.id, f"{path} has no captioned events. Run `curate` with a judge."
                continue
            pieces = [
                Piece(e["text"], path, take.start_s + e["start_s"], take.start_s + e["end_s"])
                for e in record["events"]
            ]
            yield take.id, LongTake(take.id, record["story"], pieces, found.sha256)


def _annotated(source: Source, shelf: _Shelf) -> Found:
    for place, video in mev_annotations.annotated_videos(source):
        with source.at(place):
            events = list(_timed(video))
        whole, pieces = shelf.find(video.uuid), list[Piece]()
        for event, told in zip(events, video.events, strict=True):
            start_s, end_s = event.start_s or 0.0, event.end_s or 0.0
            if whole:
                pieces.append(Piece(event.text, whole, start_s, end_s))
            elif clip := shelf.find(Path(told.filename).stem or f"{video.uuid}/seg{told.event_id}"):
                pieces.append(Piece(event.text, clip, 0.0, told.duration_s))
        story = video.global_prompt.middle_caption if video.global_prompt else ""
        fault = timing_fault(events) if all(e.text for e in events) else "an event has no caption"
        if fault:
            yield video.uuid, f"{source.path}, {place}: {fault}."
        elif len(pieces) < len(events):
            yield video.uuid, f"{shelf.folder} lacks {video.uuid}.mp4, or a clip of each event."
        else:
            yield video.uuid, LongTake(video.uuid, story, pieces)


def _timed(video: mev_annotations.AnnotatedVideo) -> Iterator[Event]:
    """At their places in the source video. One with no start follows on from the last."""
    end_s = 0.0
    for event in video.events:
        start_s = end_s if event.start_time is None else event.start_time
        if not 0 <= start_s < math.inf:
            raise InputError(f"event {event.event_id} starts at {start_s:g} s")
        end_s = start_s + event.duration_s
        yield Event(text=event.caption, start_s=start_s, end_s=end_s)


def _scripted(script: Script, shelf: _Shelf) -> LongTake | str:
    if not script.events or script.events[0].start_s is None:
        return f"The script {script.id!r} has no timed events."
    if fault := timing_fault(script.events):
        return f"In the script {script.id!r}, {fault}."
    if (path := shelf.find(script.id)) is None:
        return f"{shelf.folder} lacks {script.id}.mp4."
    pieces = [Piece(e.text, path, e.start_s or 0.0, e.end_s or 0.0) for e in script.events]
    return LongTake(script.id, script.story, pieces)
