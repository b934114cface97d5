"""The FilmOps option, against a stand-in package with its API and its traps."""

import csv
import json
import sys

import pytest
from films import AT_THE_PAD, LAWN, PAD, film

PACKAGE = """
import json, types
from pathlib import Path
import av

FilmOpsConfig = types.SimpleNamespace

class FilmOpsPipeline:
    def __init__(self, config):
        (self.name,) = config.enabled_operators
        self.folder = Path(config.checkpoint_dir, self.name)

    def load(self):
        self.replies = json.loads((self.folder / "replies.json").read_text())

    def analyse_image(self, path):
        assert self.name != "camera_movement" and Path(path).read_bytes()[:2] == b"\\xff\\xd8"
        self.replies.append(self.replies.pop(0))
        return {self.name: self.replies[-1]}

    def analyse_video(self, path):
        with av.open(path) as video:
            frames = sum(1 for _ in video.decode(video=0))
        return {self.name: self.replies[0] if frames == 12 else {"error": f"{frames} frames"}}
"""
WEIGHTS = {
    "shot_scale": ["dinov2_shot_scale.pth"],
    "camera_angle": ["shot_angle/pytorch_model.bin", "dutch_shot/pytorch_model.bin"],
    "composition": ["dinov3_composition.pth"],
    "color_tone": ["resnet18_color_tone.pth"],
    "camera_movement": ["camera_movement_ckpt/config.json"],
}


@pytest.fixture
def checkpoints(tmp_path, monkeypatch, empty_cache):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/filmops.py").write_text(PACKAGE)
    monkeypatch.syspath_prepend(tmp_path / "site")

    def make(**replies):
        for name, said in replies.items():
            folder = tmp_path / "checkpoints" / name
            for file in WEIGHTS[name]:
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                (folder / file).touch()
            results = [
                {"labels": labels} if isinstance(labels, list) else labels for labels in said
            ]
            (folder / "replies.json").write_text(json.dumps(results))
        return tmp_path / "checkpoints"

    return make


@pytest.fixture
def video(tmp_path):
    return film(tmp_path / "videos/a.mp4", PAD, LAWN)


def test_its_labels_are_put_into_ours_and_its_frames_vote(cli, checkpoints, video):
    folder = checkpoints(
        shot_scale=[["Close Shot"], ["Medium Full Shot"], ["Medium Full Shot"]],
        camera_angle=[["Bird's Eye", "Dutch Angle"]],
        composition=[["Rule of Thirds", "Depth of Field", "Unknown"]],
        color_tone=[["Warm", "Brown"]],
        camera_movement=[["Push In", "Pan"]],
    )
    only = "scale,angle,composition,color,camera"
    result = cli("inspect", video, "--filmops", folder, "--only", only, "--json")
    shot = json.loads(result.stdout)["shots"][1]
    assert (shot["scale"], shot["findings"]["scale"]["confidence"]) == ("medium-full", 0.67)
    assert shot["angle"] == ["birds-eye", "dutch"]
    assert shot["composition"] == ["thirds", "depth-of-field"]
    assert shot["color"] == ["warm", "brown", "medium-saturation"]
    assert shot["camera"] == ["dolly-in", "pan"]
    assert shot["findings"]["camera"]["alternatives"] == ["tilt"]
    assert "no weights for layout" in result.stderr
    assert "filmops" not in sys.modules


def test_its_error_is_no_label(cli, checkpoints, video):
    folder = checkpoints(color_tone=[{"error": "out of memory"}])
    result = cli("inspect", video, "--filmops", folder, "--only", "color", "--json")
    assert result.exit_code == 1
    assert "color_tone failed: out of memory" in json.loads(result.stdout)["error"]


def test_missing_weights_are_refused_and_not_left_random(cli, checkpoints, video):
    folder = checkpoints(camera_angle=[["Eye Level"]])
    (folder / "camera_angle/dutch_shot/pytorch_model.bin").unlink()
    for given, cause in ((folder, "pytorch_model.bin is missing"), (video.parent, "holds none")):
        result = cli("inspect", video, "--filmops", given)
        assert result.exit_code == 2
        assert cause in result.stderr


def test_the_option_needs_the_package(cli, video):
    assert "is not installed" in cli("inspect", video, "--filmops", video.parent).stderr


@pytest.mark.models
def test_a_run_says_that_filmops_scored_it_and_does_not_mix_with_ours(cli, checkpoints, tmp_path):
    folder = checkpoints(shot_scale=[["Close Shot"]])
    (tmp_path / "a.txt").write_text(f"Close-up. {AT_THE_PAD}")
    videos, run = film(tmp_path / "videos/a.mp4", PAD).parent, tmp_path / "run"
    command = ["eval", tmp_path / "a.txt", videos, "--out", run, "--metrics", "shot_scale"]
    assert cli(*command, "--judge", "none", "--filmops", folder).exit_code == 0
    rows = csv.DictReader((run / "scores.csv").read_text().splitlines())
    row = next(row for row in rows if row["metric"] == "shot_scale")
    assert (row["value"], row["source"]) == ("75.0", "FilmOps")
    assert "filmops ['scale'] against unset" in cli(*command, "--judge", "none").stderr
