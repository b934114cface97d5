"""A study stored in any released format opens whole. The files in `stored/` are never edited."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest
from hall import Hall
from runs import holds
from studies import annotation, curated, stored_study, take

import cinegauge
from cinegauge.report.study import ratings_csv
from cinegauge.report.study.annotation import spreadsheets_of
from cinegauge.store.database import open_database
from cinegauge.store.outputs import save
from cinegauge.study.annotation.returns import annotation_results
from cinegauge.study.design import Task
from cinegauge.study.returns import returns_of
from cinegauge.study.store import FORMAT, STORE, frames_of

STORED = sorted((Path(__file__).parent / "stored").glob("*.sql"))


def test_each_format_and_task_has_a_stored_study():
    versions, tasks = zip(*(path.stem.split("-")[1:3] for path in STORED), strict=True)
    assert (set(map(int, versions)), set(tasks)) == ({*range(1, FORMAT + 1)}, {*get_args(Task)})


def test_a_release_that_reads_format_1_refuses_annotation_and_nothing_else(tmp_path):
    dataset = curated(tmp_path / "dataset", {"a.mp4": [take("a")]})
    annotation(tmp_path / "marking", dataset, "boundaries")
    stored_study(tmp_path / "ranking")

    with (
        open_database(tmp_path / "ranking" / STORE, "", 1),
        pytest.raises(cinegauge.InputError, match=r"has format 2.*Upgrade cinegauge"),
        open_database(tmp_path / "marking" / STORE, "", 1),
    ):
        pass


@pytest.mark.parametrize("saved", STORED, ids=lambda path: path.stem)
def test_a_stored_study_opens_whole_and_goes_on(tmp_path, saved):
    with closing(sqlite3.connect(tmp_path / STORE)) as store:
        store.executescript(saved.read_text(encoding="utf-8"))
        then = {
            table: [json.loads(row[0]) for row in store.execute(f"SELECT json FROM {table}")]
            for table in ("design", "raters", "sheets", "versions")
        }

    study = cinegauge.open_study(tmp_path)

    with study.register() as register:
        now = [study.design], register.raters(), register.sheets(), register.versions()
    for records, stored in zip(now, then.values(), strict=True):
        assert holds([record.model_dump(mode="json") for record in records], stored)
    table = annotations_of(study) if study.design.origin else ratings_csv(returns_of(study).ratings)
    assert table.encode() == saved.with_suffix(".csv").read_bytes()
    unanswered = next(sheet for sheet in then["sheets"] if sheet["answers"] is None)
    returning = Hall(study).visitor()
    secret = then["raters"][unanswered["rater"] - 1]["secret"]
    returning.cookies.set(f"rater-{study.design.id[:8]}", secret)
    assert returning.look()
    assert unanswered["id"] in returning.sheet


def annotations_of(study):
    """Its first spreadsheet, once its pieces are seen to be whole and have stand-ins for prints."""
    with closing(sqlite3.connect(study.folder / STORE)) as store:
        then = [json.loads(text) for (text,) in store.execute("SELECT json FROM pieces")]
    with study.register() as register:
        pieces = list(register.ledger.pieces())
    assert holds([piece.model_dump(mode="json") for piece in pieces], then)
    for piece in pieces:
        save(frames_of(study.clip_path(piece.clip)), b"[0, 0.1]")
    return next(iter(spreadsheets_of(annotation_results(study)).values()))
