"""`eval` from end to end, with the real embeddings and detector."""

import csv
import json
import shutil
import subprocess
import sys

import pytest
from films import AT_THE_PAD, LAWN, ON_THE_LAWN, PAD, WALL, film, prompt, recast, uncut

import cinegauge
from cinegauge.models.arithmetic import USUAL_ARITHMETIC
from cinegauge.runner import LocalRunner

pytestmark = pytest.mark.models


def rows(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


def evaluate(cli, folder, *options, out="run"):
    inputs = folder / "suite.jsonl", folder / "videos"
    return cli("eval", *inputs, "--out", folder / out, "--judge", "none", *options)


@pytest.fixture(scope="module")
def first(cli, tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    scripts = {"day": prompt(AT_THE_PAD, ON_THE_LAWN), "dusk": AT_THE_PAD}
    lines = [json.dumps({"id": id, "prompt": text}) for id, text in scripts.items()]
    (folder / "suite.jsonl").write_text("\n".join(lines))
    film(folder / "videos/good/day/1.mp4", PAD)
    film(folder / "videos/good/day/2.mp4", LAWN)
    film(folder / "videos/good/dusk.mp4", PAD)
    film(folder / "videos/poor/day-1.mp4", PAD, uncut(LAWN))
    (folder / "videos/poor/day-2.mp4").write_bytes(b"")
    return folder, evaluate(cli, folder)


@pytest.fixture
def folder(first, tmp_path):
    """A copy of the first run and its inputs."""
    return shutil.copytree(first[0], tmp_path / "copy")


@pytest.fixture
def computed(monkeypatch):
    """The videos that reach the worker to be scored."""
    reels, compute = [], LocalRunner._compute

    def spy(runner, job):
        if hasattr(job, "script"):
            reels.append(job.reel.paths[0].parent.name)
        return compute(runner, job)

    monkeypatch.setattr(LocalRunner, "_compute", spy)
    return reels


def test_a_broken_video_fails_with_its_cause_and_the_rest_go_on(first):
    folder, result = first
    assert result.exit_code == 1
    overall = [row for row in rows(folder / "run/scores.csv") if row["metric"] == "overall"]
    assert [(row["model"], row["script"], row["sample"], row["status"]) for row in overall] == [
        ("good", "day", "0", "ok"),
        ("good", "dusk", "0", "ok"),
        ("poor", "day", "1", "ok"),
        ("poor", "day", "2", "failed"),
    ]
    assert overall[-1]["value"] == ""
    assert "day-2.mp4" in overall[-1]["source"] and "empty" in overall[-1]["source"]


def test_the_check_comes_first_and_progress_goes_to_stderr(first):
    log = first[1].stderr
    assert log.index("missing: poor/dusk") < log.index("[1/3]") < log.index(" left)")
    assert "[1/3]" not in first[1].stdout


def test_the_leaderboard_ranks_and_shows_coverage(first):
    board = [r for r in rows(first[0] / "run/leaderboard.csv") if r["metric"] == "overall"]
    assert [(r["model"], r["n"], r["coverage"]) for r in board] == [
        ("good", "2", "1.0"),
        ("poor", "1", "0.25"),
    ]
    assert "missing 1 of 1 cut" in first[1].stdout
    assert "reconstruction" in first[1].stdout


def test_the_run_describes_itself(first):
    described = json.loads((first[0] / "run/run.json").read_text(encoding="utf-8"))
    assert (described["format_version"], described["complete"]) == (1, True)
    assert described["package_version"] == cinegauge.__version__
    assert described["settings"]["judge"] == "none"
    assert described["networks"]["dino"].startswith("facebook/dinov2-small@")
    assert described["missing"] == [{"model": "poor", "script": "dusk"}]
    assert [len(file["sha256"]) for file in described["videos"][0]["files"]] == [64, 64]


def test_a_repeated_run_computes_nothing_and_writes_the_same_scores(cli, folder, computed):
    evaluate(cli, folder, out="one")
    evaluate(cli, folder, out="one")
    assert computed == []
    for name in ("leaderboard.csv", "scores.csv"):
        scored = [
            [r for r in rows(folder / run / name) if r.get("status") != "failed"]
            for run in ("run", "one")
        ]
        assert scored[0] == scored[1]


def test_a_new_model_costs_only_its_own_videos(cli, folder, computed):
    film(folder / "videos/new/day.mp4", PAD, recast(LAWN))
    evaluate(cli, folder)
    assert computed == ["new"]
    assert cinegauge.open_run(folder / "run").header.models == ["good", "new", "poor"]


def test_a_replaced_video_is_not_served_its_old_score(cli, folder):
    shutil.copy(folder / "videos/poor/day-1.mp4", folder / "videos/good/day.mp4")
    shutil.rmtree(folder / "videos/good/day")
    evaluate(cli, folder)
    good, _, poor, _ = cinegauge.open_run(folder / "run").films
    assert good.verdicts == poor.verdicts


def test_a_run_opens_without_the_cache_or_the_videos(cli, folder, empty_cache):
    shutil.rmtree(folder / "videos")
    assert cli("report", folder / "run", "--out", folder / "shown").exit_code == 0
    assert rows(folder / "shown/scores.csv") == rows(folder / "run/scores.csv")
    assert not empty_cache.exists()


def test_chosen_metrics_are_labelled_partial(cli, folder):
    result = evaluate(cli, folder, "--metrics", "sharpness")
    metrics = {row["metric"] for row in rows(folder / "run/scores.csv")}
    assert metrics == {"overall", "aesthetic_quality", "sharpness"}
    assert "partial" in result.stdout
    assert "scored again with new settings" in result.stderr


def test_a_run_scored_another_way_is_replaced_only_on_request(cli, folder):
    before = (folder / "run/scores.csv").read_bytes()
    refused = evaluate(cli, folder, "--precision", "bfloat16")
    assert refused.exit_code == 2
    assert f"precision {USUAL_ARITHMETIC} against bfloat16" in refused.stderr
    assert (folder / "run/scores.csv").read_bytes() == before
    evaluate(cli, folder, "--precision", "bfloat16", "--replace")
    assert cinegauge.open_run(folder / "run").header.setup.settings.precision == "bfloat16"


def test_a_long_take_is_one_shot_under_filmbench(cli, folder):
    events = [{"text": AT_THE_PAD}, {"text": "She smiles."}]
    (folder / "suite.jsonl").write_text(json.dumps({"id": "dusk", "events": events}))
    evaluate(cli, folder, "--protocol", "filmbench", "--metrics", "editing_fluency", out="take")
    run = cinegauge.open_run(folder / "take")
    assert [event.text for event in run.header.scripts[0].events] == [AT_THE_PAD, "She smiles."]
    assert run.films[0].verdicts[0].value == 100


def test_a_killed_run_resumes_with_nothing_lost(cli, folder, computed):
    shutil.rmtree(folder / "videos")
    for model, size in {"a": (320, 180), "b": (352, 198), "c": (416, 234)}.items():
        film(folder / f"videos/{model}/day.mp4", WALL, LAWN, size=size)
    command = ["eval", "suite.jsonl", "videos", "--out", "killed", "--judge", "none"]
    with subprocess.Popen(
        [sys.executable, "-m", "cinegauge", *command], cwd=folder, stderr=subprocess.PIPE, text=True
    ) as driver:
        next(line for line in driver.stderr if line.startswith("[1/3]"))
        driver.kill()
    stopped = cinegauge.open_run(folder / "killed")
    assert stopped.films and stopped.pending
    assert "unfinished" in cli("report", folder / "killed").stdout

    assert evaluate(cli, folder, out="killed").exit_code == 0
    resumed = cinegauge.open_run(folder / "killed")
    assert computed == [model for model, _, _ in stopped.pending]
    assert resumed.films[0].verdicts == stopped.films[0].verdicts
    assert not resumed.pending
