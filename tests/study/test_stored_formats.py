"""A study stored in any released format opens whole. The files in `stored/` are never edited."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hall import Hall
from runs import holds

import cinegauge
from cinegauge.report.study import ratings_csv
from cinegauge.study.returns import returns_of
from cinegauge.study.store import FORMAT, STORE


@pytest.mark.parametrize("task", ["ranking", "rating", "checklist"])
@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_stored_study_opens_whole_and_goes_on(tmp_path, version, task):
    saved = Path(__file__).parent / "stored" / f"format-{version}-{task}.sql"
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
    ratings = ratings_csv(returns_of(study).ratings)
    assert ratings.encode() == saved.with_suffix(".csv").read_bytes()
    unanswered = next(sheet for sheet in then["sheets"] if sheet["answers"] is None)
    returning = Hall(study).visitor()
    secret = then["raters"][unanswered["rater"] - 1]["secret"]
    returning.cookies.set(f"rater-{study.design.id[:8]}", secret)
    assert returning.look()
    assert unanswered["id"] in returning.sheet
