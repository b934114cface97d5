"""The timed events of some videos, from MEV's annotations, a dataset, a suite or a table."""

import logging
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from pathlib import Path

from cinegauge.analysis.agreement.cells import name_in, numbers_in
from cinegauge.curation.records import BOUNDARIES
from cinegauge.curation.store import Dataset, read_dataset
from cinegauge.errors import InputError
from cinegauge.script import read_suite
from cinegauge.script.benchmarks import Source, mev_annotations
from cinegauge.script.files import read_records
from cinegauge.script.tables import WORKBOOKS, Row, Sheet, as_id, column_name, read_sheet
from cinegauge.stats.segmentation import Span

log = logging.getLogger(__name__)

COLUMNS = ("video", "start_s", "end_s")
_FORM = "A table of events has the columns video, start_s and end_s, and a row for each event."
_SECONDS = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?|")
OVERLAP_S = 0.05  # Times that were rounded to a frame.


@dataclass(frozen=True)
class Timeline:
    """One video's events, in order. There are none if it was never divided."""

    name: str
    events: list[Span]
    take: str = ""
    """A dataset's id for it. Its `name` is then its file."""
    offset_s: float = 0.0
    """Where that take starts in its file. `events` count from there."""
    sha256: str = ""
    """Of that file, when it was curated."""
    checked: bool = True
    """False where a dataset says that no person has set its boundaries, or let them stand."""


def read_timelines(source: Dataset | Path) -> list[Timeline]:
    if isinstance(source, Dataset) or source.is_dir():
        dataset = source if isinstance(source, Dataset) else read_dataset(source)
        path, timelines = dataset.folder, list(_of_dataset(dataset))
    elif source.suffix.lower() in (".csv", ".tsv", ".txt", *WORKBOOKS):
        path, timelines = source, _of_table(source)
    else:
        path, timelines = source, _of_records(source)
    if not any(timeline.events for timeline in timelines):
        raise InputError(f"{path} holds no events with start and end times.")
    return timelines


def holds_annotations(source: Source) -> bool:
    recognises = mev_annotations.BENCHMARK.recognises
    return any(isinstance(value, dict) and recognises(value) for _, value in source.values)


def _of_dataset(dataset: Dataset) -> Iterator[Timeline]:
    for candidate in dataset.candidates():
        for take in candidate.kept:
            events = [event.span for event in take.events]
            checked = BOUNDARIES in take.entries and take.entries[BOUNDARIES].checked
            sha256 = candidate.sha256 or ""
            yield Timeline(candidate.file, events, take.id, take.start_s, sha256, checked)


def _of_records(path: Path) -> list[Timeline]:
    """As a suite, MEV's annotations would have their gaps closed."""
    source = Source(path, read_records(path))
    if holds_annotations(source):
        return _of_annotations(source)
    timelines = []
    for script in read_suite(path):
        times = [(event.start_s, event.end_s) for event in script.events]
        with source.at(f"script {script.id}"):
            timed = [] if all(None in pair for pair in times) else times
            timelines.append(Timeline(script.id, _in_order([_span(*pair) for pair in timed])))
    return timelines


def _of_annotations(source: Source) -> list[Timeline]:
    timelines: dict[str, Timeline] = {}
    drafts = {uuid for _, value in source.values for uuid in _drafts(value)}
    for place, video in mev_annotations.annotated_videos(source):
        with source.at(place):
            if video.uuid in timelines:
                raise InputError("an earlier video has the same uuid")
            spans = [_span(event.start_time, event.end_time) for event in video.events]
            checked = video.uuid not in drafts
            timelines[video.uuid] = Timeline(video.uuid, _in_order(spans), checked=checked)
    return list(timelines.values())


def _drafts(value: object) -> list[str]:
    """The videos whose boundaries are a model's, in annotations that `curate` wrote."""
    match value:
        case {"videos": list(videos)}:
            return [uuid for video in videos for uuid in _drafts(video)]
        case {"uuid": str(uuid), "written_by": {"boundaries": "model"}}:
            return [uuid]
    return []


def _of_table(path: Path) -> list[Timeline]:
    sheet = read_sheet(path, lambda columns: [c for c in COLUMNS if c not in columns], _FORM)
    sheet.require_once(COLUMNS)
    videos: dict[str, dict[Span, Row]] = defaultdict(dict)
    _require_seconds(sheet)
    for row, times in zip(sheet.rows, numbers_in(sheet, COLUMNS[1:]), strict=True):
        rows = videos[unicodedata.normalize("NFC", as_id(name_in(row, "video")))]
        try:
            rows.setdefault(_span(*times), row)
        except InputError as error:
            raise row.error(f"{error}.") from None
    if repeats := len(sheet.rows) - sum(map(len, videos.values())):
        log.warning("%s: repeats of an earlier row count once: %d.", path, repeats)
    _warn_of_odd_names(path, list(videos))
    for rows in videos.values():
        if clash := _clash(list(rows)):
            raise rows[clash[1]].error(f"{_overlap(*clash)}, in row {rows[clash[0]].line}.")
    return [Timeline(name, sorted(rows)) for name, rows in videos.items()]


def _require_seconds(sheet: Sheet) -> None:
    """A rating may be a word, and a time may not."""
    for row, column in product(sheet.rows, COLUMNS[1:]):
        if not _SECONDS.fullmatch(unicodedata.normalize("NFKC", row[column])):
            raise row.error(f"{column} is {row[column]!r}. Give seconds, as in 83.5.")


def _warn_of_odd_names(path: Path, names: Sequence[str]) -> None:
    """Each may be meant, so none is changed."""
    firsts: dict[str, str] = {}
    for name in names:
        plain = column_name(name).rstrip(".")
        if (first := firsts.setdefault(plain, name)) != name:
            log.warning("%s: %r and %r count as two videos.", path, first, name)
        if plain in ("total", "sum"):
            log.warning("%s: %r counts as a video. Delete its row if it is a sum.", path, name)


def _span(start_s: float | None, end_s: float | None) -> Span:
    if start_s is None or end_s is None:
        raise InputError("an event needs both a start and an end, in seconds")
    if not 0 <= start_s < end_s < math.inf:
        raise InputError(
            f"an event runs from {start_s:g} to {end_s:g} s; it must start at 0 or later, "
            "and end after it starts"
        )
    return start_s, end_s


def _in_order(spans: Sequence[Span]) -> list[Span]:
    if clash := _clash(spans):
        raise InputError(_overlap(*clash))
    return sorted(spans)


def _clash(spans: Sequence[Span]) -> tuple[Span, Span] | None:
    return next(((a, b) for a, b in pairwise(sorted(spans)) if a[1] - b[0] > OVERLAP_S), None)


def _overlap(first: Span, second: Span) -> str:
    return "the event from {:g} to {:g} s overlaps the one from {:g} to {:g} s".format(
        *second, *first
    )
