"""Everything in a dataset's folder that is written from its store. One take is held at a time."""

import json
import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from typing import TextIO

from cinegauge.curation import store as names
from cinegauge.curation.handwork import adopt_handwork
from cinegauge.curation.records import Candidate, Settings, Take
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


def write_dataset_files(dataset: Dataset) -> None:
    settings = dataset.header.settings
    with open_dataset_store(dataset.folder) as store:
        adopt_handwork(store)
        _write_annotations(store)
        _write_suites(store, settings)
        with _text(store, names.VIDEOS) as file:
            file.write(csv_lines([tables.VIDEO_COLUMNS]))
            file.writelines(csv_lines([tables.video_row(c, settings)]) for c in store.edited())
        with parquet_file(store.folder / names.EVENTS, tables.EVENT_COLUMNS) as add:
            rows = (row for found in store.edited() for row in tables.event_rows(found, dataset))
            while batch := list(islice(rows, _ROWS_AT_ONCE)):
                add(table_of(tables.EVENT_COLUMNS, batch))
        statuses = Counter(found.status for found in store.candidates())
        description = dataset.header.model_dump(exclude={"videos"}) | {"files": statuses}
        texts = {names.DESCRIPTION: _json(description), **funnel_pages(store, dataset.header)}
        for name, text in texts.items():
            with _text(store, name) as file:
                file.write(text)


def _write_annotations(store: DatasetStore) -> None:
    total = sum(len(found.kept) for found in store.candidates())
    with _text(store, names.ANNOTATIONS) as file:
        file.write(f'{{\n  "total_videos": {total},\n  "videos": [')
        for index, (found, take) in enumerate(_takes(store)):
            text = _json(record := mev_record(take, found.file))
            file.write(f"{',' if index else ''}\n{text.rstrip()}")
            store.publish(record["revision"], text)
        file.write("\n  ]\n}\n")


def _write_suites(store: DatasetStore, settings: Settings) -> None:
    ids: dict[str, list[str]] = {"train": [], "test": []}
    waiting = 0
    with ExitStack() as stack:
        suites = {key: stack.enter_context(_text(store, n)) for key, n in names.SUITES.items()}
        for found, take in _takes(store):
            ids[split := split_of(found.sha256 or "", settings)].append(take.id)
            if script := script_record(take, split):
                for key in ("", split):
                    suites[key].write(json.dumps(script, ensure_ascii=False) + "\n")
            else:
                waiting += bool(take.events)
    if waiting:
        log.warning(
            "Takes that stay out of the suites until each event has a caption: %d.", waiting
        )
    with _text(store, names.SPLIT) as file:
        file.write(_json({"seed": settings.seed, "test_share": settings.test_share, **ids}))


def _takes(store: DatasetStore) -> Iterator[tuple[Candidate, Take]]:
    return ((found, take) for found in store.edited() for take in found.kept)


@contextmanager
def _text(store: DatasetStore, name: str) -> Iterator[TextIO]:
    """The store learns of a file before it appears, or a stop would leave it looking edited."""
    with in_one_piece(store.folder / name) as unfinished:
        with unfinished.open("w", encoding="utf-8", newline="") as file:
            yield file
        store.note_written(name, file_digest(unfinished))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2) + "\n"
