import csv
import sqlite3
from contextlib import closing

import pyarrow.parquet as pq
import pytest
from runs import by_script, stored

from cinegauge import InputError, leaderboard, write_report


def test_the_tables_have_the_documented_columns(tmp_path):
    write_report(stored(tmp_path, {("m", "a", 0): 75}).folder)
    scores = (tmp_path / "scores.csv").read_text().splitlines()
    assert scores[0] == "model,script,sample,protocol,metric,part,value,raw,status,source"
    assert scores[-1] == "m,a,0,filmbench,sharpness,,75.0,0.5,ok,"
    assert (tmp_path / "leaderboard.csv").read_text().splitlines()[:2] == [
        "protocol,metric,model,mean,low,high,n,coverage",
        "filmbench,overall,m,75.0,,,1,1.0",
    ]


def test_a_users_names_stay_text_in_the_tables(tmp_path):
    model, script = "=1+1", '<b onclick="x">雨, 夜'
    write_report(stored(tmp_path, {(model, script, 0): 75}).folder)
    table = (tmp_path / "scores.csv").read_text(encoding="utf-8-sig").splitlines()
    assert next(csv.reader(table[1:]))[:2] == ["'=1+1", script]


def test_a_run_where_every_video_failed_still_reports(cli, tmp_path):
    result = cli("report", stored(tmp_path, {("m", "a", 0): None}).folder)
    assert "failed: m/a: empty" in result.stdout
    assert "no video was scored" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_runs_scored_alike_are_reported_as_one(tmp_path):
    one = stored(tmp_path / "one", {("x", "a", 0): 25, ("x", "b", 0): 75})
    two = stored(tmp_path / "two", {("y", "a", 0): 100})
    both = write_report([one.folder, two.folder], tmp_path / "both")
    assert [(r.model, r.mean, r.coverage) for r in leaderboard(both)[:2]] == [
        ("x", 50, 1),
        ("y", 100, 0.5),
    ]
    assert both.header.missing == [("y", "b")]


@pytest.mark.parametrize(
    ("model", "change", "cause"),
    [
        ("y", {"judge": "local"}, "judge none against local"),
        ("y", {"text": "Snow."}, "different scripts named 'a'"),
        ("x", {}, "both hold x/a"),
    ],
)
def test_runs_that_differ_are_not_merged(tmp_path, model, change, cause):
    one = stored(tmp_path / "one", {("x", "a", 0): 25})
    two = stored(tmp_path / "two", {(model, "a", 0): 100}, **change)
    with pytest.raises(InputError, match=cause):
        write_report([one.folder, two.folder], tmp_path / "both")


def test_a_reference_that_only_one_run_used_is_no_difference_and_another_picture_is(tmp_path):
    unused, first, second = (
        stored(tmp_path / name, {(name, "a", 0): 25}, references=pictures).folder
        for name, pictures in {"x": {}, "y": {"role1": "f0"}, "z": {"role1": "e1"}}.items()
    )
    assert write_report([unused, first], tmp_path / "both").header.references["a"] == {
        "role1": "f0"
    }
    with pytest.raises(InputError, match="different scripts"):
        write_report([unused, first, second], tmp_path / "all")


def test_a_report_is_not_written_over_another_runs(tmp_path):
    one, two = (stored(tmp_path / name, {(name, "a", 0): 25}) for name in ("one", "two"))
    with pytest.raises(InputError, match="has its own report"):
        write_report(one.folder, two.folder)


def test_a_report_replaces_an_earlier_report_and_no_file_of_the_users(tmp_path):
    run = stored(tmp_path / "run", {("m", "a", 0): 25})
    for _ in range(2):
        write_report(run.folder, tmp_path / "shown")
    (tmp_path / "scores.csv").write_text("mine")
    with pytest.raises(InputError, match="would be overwritten"):
        write_report(run.folder, tmp_path)
    assert (tmp_path / "scores.csv").read_text() == "mine"


def test_the_exports_hold_the_leaderboards_own_figures_and_marks(tmp_path):
    ease = [40 + 3 * n for n in range(12)]
    near = [score + 2 * (-1) ** n - 0.25 for n, score in enumerate(ease)]
    grades = by_script(veo3_1_fast=ease, near=near, far=[score - 20 for score in ease])
    run = write_report(stored(tmp_path, grades).folder)
    exports = tmp_path / "exports"
    rows = list(
        csv.reader((exports / "filmbench-leaderboard.csv").read_text("utf-8-sig").splitlines())
    )
    assert [row[:3] for row in rows[1:]] == [
        ["veo3_1_fast", "1–2", "56.5"],
        ["near", "1–2", "56.25"],
        ["far", "3", "36.5"],
    ]
    latex = (exports / "filmbench-leaderboard.tex").read_text("utf-8")
    assert r"\textbf{56.5}" in latex and r"\underline{56.2}" in latex
    assert (exports / "filmbench-leaderboard.pdf").read_bytes().startswith(b"%PDF")
    assert pq.read_table(exports / "scores.parquet").num_rows == 3 * len(grades)
    means = pq.read_table(exports / "leaderboard.parquet")["mean"].to_pylist()
    assert means == [row.mean for row in leaderboard(run)]


def test_exports_never_outlive_their_scores_and_a_users_file_among_them_stays(tmp_path):
    write_report(stored(tmp_path, by_script(a=[50], b=[75])).folder)
    (mine := tmp_path / "exports/filmbench-by-hand.tex").write_text("mine")
    write_report(stored(tmp_path, by_script(c=[25])).folder, exports=False)
    assert "25.0" in (tmp_path / "exports/filmbench-leaderboard.md").read_text("utf-8")
    assert not list(tmp_path.glob("exports/*gaps-*")) and mine.read_text() == "mine"
    assert sorted(path.name for path in (tmp_path / "evidence").iterdir()) == ["0.js", "index.js"]


def test_a_large_runs_worker_processes_write_the_same_files(tmp_path, monkeypatch):
    run = stored(tmp_path / "run", by_script(a=[50, None, 25], b=[75, 100, 0]))
    write_report(run.folder, tmp_path / "one", exports=False)
    monkeypatch.setattr("cinegauge.report.transcribing._MANY", 0)
    monkeypatch.setattr("cinegauge.report.transcribing._BATCH", 2)
    write_report(run.folder, tmp_path / "two", exports=False)
    one, two = (
        {path.relative_to(out): path.read_bytes() for path in out.rglob("*.*")}
        for out in (tmp_path / "one", tmp_path / "two")
    )
    assert one == two and len(one) > 10


def test_a_damaged_film_is_named_and_leaves_the_old_scores_whole(cli, tmp_path):
    write_report(stored(tmp_path, by_script(a=[50, 25])).folder, exports=False)
    before = (tmp_path / "scores.csv").read_bytes()
    with closing(sqlite3.connect(tmp_path / "store.sqlite")) as store, store:
        store.execute("UPDATE films SET json = '{' WHERE script = 's01'")
    result = cli("report", tmp_path)
    assert result.exit_code == 2 and "store.sqlite is damaged" in result.stderr
    assert (tmp_path / "scores.csv").read_bytes() == before


def test_ratings_add_agreement_by_metric_and_component(tmp_path):
    films = [{"sharpness": 25 * n, "lighting": 25 * n} for n in range(4)]
    run = stored(tmp_path / "run", by_script(**{f"m{n}": [film] for n, film in enumerate(films)}))
    rows = [f"ann,m{n},s00,{id},{4 - n}" for n in range(4) for id in ("sharpness", "lighting")]
    (tmp_path / "ratings.csv").write_text("\n".join(["rater,model,script,metric,value", *rows]))
    write_report(run.folder, ratings=tmp_path / "ratings.csv")
    table = (run.folder / "exports/filmbench-people.csv").read_text("utf-8-sig").splitlines()
    found = {row["Metric"]: row["Over models"] for row in csv.DictReader(table)}
    assert found["Sharpness"] == found["Image quality (derived)"] == "-1.0"
    assert "Agreement with people" in (run.folder / "report.html").read_text("utf-8")
