"""A run stored in any released format opens whole. The files in `runs/` are never edited."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from runs import evidence_in, holds

from cinegauge import write_report
from cinegauge.store.run import FORMAT


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_stored_run_opens_whole(tmp_path, version):
    saved = Path(__file__).parent / "runs" / f"format-{version}.sql"
    with closing(sqlite3.connect(tmp_path / "store.sqlite")) as store:
        store.executescript(saved.read_text(encoding="utf-8"))
        rows = store.execute("SELECT model, script, sample, json FROM films").fetchall()
    run = write_report(tmp_path)
    films = {film.key: film.model_dump(mode="json") for film in run.films}
    assert len(films) == len(rows) > 0
    assert all(holds(films[tuple(key)], json.loads(text)) for *key, text in rows)
    assert (tmp_path / "scores.csv").read_bytes() == saved.with_suffix(".csv").read_bytes()
    assert "log-odds" in evidence_in(tmp_path)
