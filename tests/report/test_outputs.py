import csv

import pytest
from runs import stored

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
