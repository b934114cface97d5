import json
import subprocess
import sys

import pytest
from films import LAWN, PAD, film, sounding


@pytest.fixture
def folder(tmp_path):
    lines = [json.dumps({"id": id, "prompt": "A woman waits."}) for id in "ab"]
    (tmp_path / "suite.jsonl").write_text("\n".join(lines))
    for id in "ab":
        film(tmp_path / f"videos/plain/{id}.mp4", PAD)
    return tmp_path


def check(cli, folder):
    return cli("check", folder / "suite.jsonl", folder / "videos")


def test_a_clean_folder_has_no_findings(cli, folder):
    result = check(cli, folder)
    assert result.exit_code == 0
    assert "Every script has a readable video" in result.stdout


def test_missing_and_extra_videos_are_named_and_do_not_fail(cli, folder):
    (folder / "videos/plain/b.mp4").rename(folder / "videos/plain/c.mp4")
    result = check(cli, folder)
    assert result.exit_code == 0
    assert "missing: plain/b" in result.stdout
    assert "c.mp4 answers no script" in result.stdout


def test_an_unreadable_video_is_named_with_its_cause(cli, folder):
    (folder / "videos/plain/b.mp4").write_bytes(b"")
    result = check(cli, folder)
    assert result.exit_code == 1
    (line,) = [line for line in result.stdout.splitlines() if line.startswith("unreadable")]
    assert "b.mp4" in line and "empty" in line


def test_differences_between_models_are_listed(cli, folder):
    film(folder / "videos/odd/a.mp4", sounding(PAD), LAWN, frame_rate=30, size=(256, 144))
    film(folder / "videos/odd/b.mp4", PAD, LAWN, frame_rate=30, size=(256, 144))
    assert check(cli, folder).stdout.splitlines()[-5:] == [
        "frame rate differs between models: 30 fps (odd); 12 fps (plain)",
        "size differs between models: 256×144 (odd); 384×216 (plain)",
        "length differs between models: 2.0 s (odd); 1.0 s (plain)",
        "sound differs between models: sound (odd); silent (plain)",
        "odd has sound, but 1 of its 2 videos are silent",
    ]


def test_a_model_with_no_video_or_fewer_samples_is_named(cli, folder):
    (folder / "videos/unfinished").mkdir()
    for name in ("a-1", "a-2", "b"):
        film(folder / f"videos/twice/{name}.mp4", PAD)
    shown = check(cli, folder).stdout
    assert "unfinished holds no .mp4" in shown
    assert "samples of a differ in number: 1 (plain); 2 (twice)" in shown


def test_a_missing_reference_is_unusable_input(cli, folder):
    record = {"id": "a", "prompt": "@prop1 spins.", "references": {"prop1": "top.png"}}
    (folder / "suite.jsonl").write_text(json.dumps(record))
    result = check(cli, folder)
    assert result.exit_code == 2
    assert "top.png" in result.stderr


def test_a_check_loads_no_torch_in_any_process(folder, empty_cache, monkeypatch):
    (folder / "trap").mkdir()
    (folder / "trap/torch.py").write_text("raise SystemExit('torch was imported')")
    monkeypatch.setenv("PYTHONPATH", str(folder / "trap"))
    command = [sys.executable, "-m", "cinegauge", "check", "suite.jsonl", "videos"]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
