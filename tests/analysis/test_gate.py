import json

import numpy as np
import pytest
from runs import by_script, stored

OLD = np.random.default_rng(0).uniform(30, 80, 30)
NOISE = np.tile([2.0, -2.0], 15)


def checkpoints(folder, new, old=OLD, **changes):
    """Two runs whose one model has the same name."""
    return [
        stored(folder / "old", by_script(m=list(old))).folder,
        stored(folder / "new", by_script(m=list(new)), **changes).folder,
    ]


@pytest.mark.parametrize(
    ("change", "flags", "status"),
    [(-3, [], 1), (-0.2, [], 0), (3, [], 0), (-3, ["--margin", 5], 0), (-9, ["--margin", 5], 1)],
)
def test_only_a_significant_loss_beyond_the_margin_closes_it(cli, tmp_path, change, flags, status):
    result = cli("gate", *checkpoints(tmp_path, OLD + change + NOISE), *flags)
    assert result.exit_code == status
    assert ("Failed" if status else "Passed") in result.stdout


def test_two_models_of_one_run_are_named(cli, tmp_path):
    stored(tmp_path, by_script(old=list(OLD), new=list(OLD - 3 + NOISE)))
    assert "Give --baseline one of: old, new" in cli("gate", tmp_path).stderr
    result = cli("gate", tmp_path, "--baseline", "old", "--candidate", "new", "--json")
    line = json.loads(result.stdout.splitlines()[0])
    assert (result.exit_code, line["metric"], line["worse"]) == (1, "overall", True)
    assert line["gap"] == pytest.approx(-3)
    assert cli("gate", tmp_path, "--baseline", "new", "--candidate", "old").exit_code == 0
    assert cli("gate", tmp_path, "--baseline", "old", "--candidate", "old").exit_code == 2


def test_a_loss_on_one_axis_is_not_hidden_by_a_gain_on_another(cli, tmp_path):
    old = [{"sharpness": score, "action": score} for score in OLD]
    new = [{"sharpness": score + 5, "action": score - 5} for score in OLD + NOISE]
    runs = checkpoints(tmp_path, new, old)
    assert "worse on instruction_following" in cli("gate", *runs).stdout
    assert cli("gate", *runs, "--metrics", "overall").exit_code == 0


@pytest.mark.parametrize("absent", [None, ...])
def test_a_checkpoint_cannot_pass_by_breaking_its_videos(cli, tmp_path, absent):
    result = cli("gate", *checkpoints(tmp_path, [*OLD[:20], *[absent] * 10]))
    assert result.exit_code == 1
    assert "missing or failed videos: 10" in result.stderr


@pytest.mark.parametrize(
    ("count", "changes", "flags", "cause"),
    [
        (9, {}, [], "fewer than 10 scored scripts"),
        (30, {"judge": "local"}, [], "cannot be compared: judge none against local"),
        (30, {"text": "Snow."}, [], "different scripts"),
        (30, {}, ["--metrics", "overall,dialogue"], "scored scripts on dialogue"),
        (30, {}, ["--metrics", "sharp"], "no metric 'sharp'"),
        (30, {}, ["--margin", "nan"], "--margin must be"),
    ],
)
def test_a_gate_that_cannot_tell_does_not_pass(cli, tmp_path, count, changes, flags, cause):
    result = cli("gate", *checkpoints(tmp_path, OLD[:count], OLD[:count], **changes), *flags)
    assert result.exit_code == 2 and cause in result.stderr


def test_a_checkpoint_cannot_pass_on_its_one_surviving_sample(cli, tmp_path):
    grades = {("old", f"s{n}", k): score for n, score in enumerate(OLD) for k in (1, 2)}
    grades |= {("new", id, k): score if k == 1 else None for (_, id, k), score in grades.items()}
    stored(tmp_path, grades)
    result = cli("gate", tmp_path, "--baseline", "old", "--candidate", "new")
    assert result.exit_code == 1 and "missing or failed" in result.stdout


def test_a_checkpoint_cannot_pass_by_losing_its_sound(cli, tmp_path):
    old = [{"sharpness": score, "dialogue": 50} for score in OLD]
    runs = checkpoints(tmp_path, OLD, old)
    assert "lost most of its scores on dialogue" in cli("gate", *runs).stdout
    assert cli("gate", *runs, "--metrics", "sharpness").exit_code == 0
    assert cli("gate", *reversed(runs)).exit_code == 0
