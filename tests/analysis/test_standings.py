import numpy as np
import pytest
from runs import stored

from cinegauge import leaderboard
from cinegauge.protocols.verdict import Evidence, Verdict
from cinegauge.stats.bootstrap import mean_interval


def overall(run):
    return [(r.model, r.mean, r.n, r.coverage) for r in leaderboard(run) if r.metric == "overall"]


def test_samples_are_averaged_before_scripts(tmp_path):
    grades = {("m", "a", n): 100 for n in (1, 2, 3)} | {("m", "b", 0): 0}
    assert overall(stored(tmp_path, grades)) == [("m", 50, 2, 1)]


def test_a_failed_or_missing_video_lowers_coverage_and_is_no_zero(tmp_path):
    grades = {("broken", "a", 0): None, ("half", "a", 0): 75, ("half", "b", 0): None}
    assert overall(stored(tmp_path, grades)) == [("half", 75, 1, 0.5), ("broken", None, 0, 0)]


def test_lacking_the_hard_script_neither_wins_nor_reorders_the_others(cli, tmp_path):
    scores = {"lacks": [90], "uneven": [100, 0], "steady": [75, 75]}
    grades = {(m, f"s{n}", 0): value for m, own in scores.items() for n, value in enumerate(own)}
    assert [model for model, *_ in overall(stored(tmp_path, grades))] == [
        "steady",
        "uneven",
        "lacks",
    ]
    shown = cli("report", tmp_path).stdout
    assert "lacks (unranked)" in shown
    assert "it is number 2 of 3" in shown


def test_few_scripts_get_no_interval_and_a_word_on_it(cli, tmp_path):
    few, enough = (
        stored(tmp_path / str(count), {("m", f"s{n}", 0): 25 * (n % 5) for n in range(count)})
        for count in (9, 10)
    )
    assert leaderboard(few)[0].low is None
    assert "there is no interval" in cli("report", few.folder).stdout
    assert leaderboard(enough)[0].low < 50 < leaderboard(enough)[0].high


def test_the_interval_is_seeded_and_agrees_with_the_normal_one():
    values = np.random.default_rng(1).normal(60, 10, 200)
    half = 1.96 * values.std() / np.sqrt(len(values))
    assert mean_interval(values) == mean_interval(values)
    assert mean_interval(values) == pytest.approx(values.mean() + np.array([-half, half]), abs=0.1)


def test_a_model_that_escapes_a_measure_is_named(cli, tmp_path):
    seen = Evidence(asked="", seen="", start_s=0, end_s=1, frames_s=[])
    untold = Verdict(protocol="filmbench", metric="sharpness", status="unmeasured", evidence=seen)
    stored(tmp_path, {("plain", "a", 0): 50, ("foggy", "a", 0): untold, ("alone", "b", 0): untold})
    assert "flatter them: foggy (sharpness)." in " ".join(cli("report", tmp_path).stdout.split())
