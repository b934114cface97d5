"""Everything in a dataset's folder that is written from its store. One take is held at a time."""

import json
import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain, repeat
from typing import TextIO

from cinegauge.curation import store as names
from cinegauge.curation.funnel import funnel_of
from cinegauge.curation.handwork import adopt_handwork
from cinegauge.curation.records import Candidate, Settings
from cinegauge.curation.schema import mev_record, script_record, split_of
from cinegauge.curation.store import Dataset, DatasetStore, open_dataset_store
from cinegauge.media.writing import in_one_piece
from cinegauge.report.dataset import tables
from cinegauge.report.dataset.page import funnel_pages
from cinegauge.report.exports.parquet import parquet_file, table_of
from cinegauge.report.tables import csv_lines
from cinegauge.store.memo import file_digest

log = logging.getLogger(__name__)

_ROWS_AT_ONCE = 5000
_Writer = Callable[[Candidate], object]


def write_dataset_files(dataset: Dataset) -> None:
    """The store is read twice, since the annotations open with a count."""
    header = dataset.header
    with open_dataset_store(dataset.folder) as store:
        adopt_handwork(store)
        funnel = funnel_of(store.edited(), header.settings)
        with ExitStack() as stack:
            writers = [
                stack.enter_context(_events(dataset)),
                stack.enter_context(_videos(store, header.settings)),
                stack.enter_context(_suites(store, header.settings)),
                stack.enter_context(_annotations(store, funnel.takes)),
            ]
            for found in store.edited():
                for write in writers:
                    write(found)
        description = header.model_dump(exclude={"videos"}) | {"files": funnel.statuses}
        texts = {names.DESCRIPTION: _json(description), **funnel_pages(store, header, funnel)}
        for name, text in texts.items():
            with _text(store, name) as file:
                file.write(text)


@contextmanager
def _annotations(store: DatasetStore, total: int) -> Iterator[_Writer]:
    commas = chain([""], repeat(","))

    def write(found: Candidate) -> None:
        for take in found.kept:
            text = _json(record := mev_record(take, found.file))
            file.write(f"{next(commas)}\n{text.rstrip()}")
            store.publish(record["revision"], text)

    with _text(store, names.ANNOTATIONS) as file:
        file.write(f'{{\n  "total_videos": {total},\n  "videos": [')
        yield write
        file.write("\n  ]\n}\n")


@contextmanager
def _suites(store: DatasetStore, settings: Settings) -> Iterator[_Writer]:
    ids: dict[str, list[str]] = {"train": [], "test": []}
    waiting = 0

    def write(found: Candidate) -> None:
        nonlocal waiting
        for take in found.kept:
            ids[split := split_of(found.sha256 or "", settings)].append(take.id)
            if script := script_record(take, split):
                for key in ("", split):
                    suites[key].write(json.dumps(script, ensure_ascii=False) + "\n")
            else:
                waiting += bool(take.events)

    with ExitStack() as stack:
        suites = {key: stack.enter_context(_text(store, n)) for key, n in names.SUITES.items()}
        yield write
    if waiting:
        log.warning(
            "Takes that stay out of the suites until each event has a caption: %d.", waiting
        )
    with _text(store, names.SPLIT) as file:
        file.write(_json({"seed": settings.seed, "test_share": settings.test_share, **ids}))


@contextmanager
def _videos(store: DatasetStore, settings: Settings) -> Iterator[_Writer]:
    with _text(store, names.VIDEOS) as file:
        file.write(csv_lines([tables.VIDEO_COLUMNS]))
        yield lambda found: file.write(csv_lines([tables.video_row(found, settings)]))


@contextmanager
def _events(dataset: Dataset) -> Iterator[_Writer]:
    rows: list[list[object]] = []

    def flush() -> None:
        add(table_of(tables.EVENT_COLUMNS, rows))
        rows.clear()

    def write(found: Candidate) -> None:
        rows.extend(tables.event_rows(found, dataset))
        if len(rows) >= _ROWS_AT_ONCE:
            flush()

    with parquet_file(dataset.folder / names.EVENTS, tables.EVENT_COLUMNS) as add:
        yield write
        if rows:
            flush()


@contextmanager
def _text(store: DatasetStore, name: str) -> Iterator[TextIO]:
    """The store learns of a file before it appears, or a stop would leave it looking edited."""
    with in_one_piece(store.folder / name) as unfinished:
        with unfinished.open("w", encoding="utf-8", newline="") as file:
            yield file
        store.note_written(name, file_digest(unfinished))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2) + "\n"
