"""A dataset stored in any released format opens whole. The files in `stored/` are never edited."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from raw import annotations, rows
from runs import holds

import cinegauge
from cinegauge.curation.store import FORMAT, STORE, open_dataset_store
from cinegauge.report.dataset.files import write_dataset_files


def restored(folder, version):
    saved = Path(__file__).parent / "stored" / f"format-{version}.sql"
    with closing(sqlite3.connect(folder / STORE)) as store:
        store.executescript(saved.read_text(encoding="utf-8"))
        orders = {"header": "id", "candidates": "file", "edits": "number"}
        return saved, [
            [json.loads(text) for (text,) in store.execute(f"SELECT json FROM {t} ORDER BY {by}")]
            for t, by in orders.items()
        ]


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_stored_dataset_opens_whole_and_is_written_as_it_was(tmp_path, version):
    saved, then = restored(tmp_path, version)

    dataset = cinegauge.open_dataset(tmp_path)
    write_dataset_files(dataset)

    with open_dataset_store(tmp_path) as store:
        now = [dataset.header], list(store.candidates()), store.edits()
    assert holds([[record.model_dump(mode="json") for record in own] for own in now], then)
    written = json.loads(saved.with_suffix(".json").read_text("utf-8"))
    del written["videos"][0]["revision"]
    assert holds(annotations(tmp_path), written)
    assert [row["status"] for row in rows(tmp_path).values()] == ["failed", "rejected", "kept"]
    assert "data:image/jpeg" in (tmp_path / "funnel.html").read_text("utf-8")


def test_a_later_format_is_refused(tmp_path):
    restored(tmp_path, FORMAT)
    with closing(sqlite3.connect(tmp_path / STORE)) as store:
        store.execute(f"PRAGMA user_version = {FORMAT + 1}")
    with pytest.raises(cinegauge.InputError, match="Upgrade cinegauge"):
        cinegauge.open_dataset(tmp_path)
