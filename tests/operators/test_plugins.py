"""The plug-in that the docs show, installed as a package is."""

import csv
import json
import re
import sys
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest
from films import AT_THE_PAD, LAWN, PAD, film

DOC = (Path(__file__).parents[2] / "docs/plugins.md").read_text(encoding="utf-8")
MODULE, PROJECT = (re.search(rf"```{kind}\n(.*?)```", DOC, re.S)[1] for kind in ("python", "toml"))
POINTS = tomllib.loads(PROJECT)["project"]["entry-points"]


@pytest.fixture
def install(tmp_path, monkeypatch, empty_cache):
    site = tmp_path / "site"
    info = site / "reelkit.dist-info"
    info.mkdir(parents=True)
    monkeypatch.syspath_prepend(site)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def run(module=MODULE, points=POINTS, version="1.0"):
        sys.modules.pop("reelkit", None)
        (site / "reelkit.py").write_text(module)
        (site / "studio.py").write_text("def ask(frames, text): return len(frames) / 10")
        (info / "METADATA").write_text(f"Name: reelkit\nVersion: {version}\n")
        groups = (
            f"[{group}]\n" + "".join(f"{name} = {value}\n" for name, value in own.items())
            for group, own in points.items()
        )
        (info / "entry_points.txt").write_text("".join(groups))

    yield run
    sys.modules.pop("reelkit", None)


@pytest.fixture
def video(tmp_path):
    return film(tmp_path / "videos/a.mp4", LAWN, replace(PAD, exposure=0.3))


def darkness(cli, video):
    found = json.loads(cli("inspect", video, "--only", "darkness", "--json").stdout)
    return found.get("error") or [shot["findings"]["darkness"]["labels"] for shot in found["shots"]]


def test_an_added_operator_is_run_and_cached_until_its_version_moves(cli, install, video):
    install()
    assert darkness(cli, video) == [["lit"], ["dark"]]
    renamed = MODULE.replace('"lit"', '"bright"')
    install(renamed)
    assert darkness(cli, video) == [["lit"], ["dark"]]
    install(renamed, version="1.1")
    assert darkness(cli, video) == [["bright"], ["dark"]]


def test_what_a_package_prints_and_its_numpy_numbers_leave_the_json_whole(cli, install, video):
    install(MODULE.replace(": level}", ": np.float32(level)}") + "print('loaded')")
    assert darkness(cli, video) == [["lit"], ["dark"]]


def test_an_operator_that_raises_fails_the_video_under_its_own_name(cli, install, video):
    install(MODULE.replace("/ 255", "/ (1 // 0)"))
    assert re.search("a.mp4.*'darkness'.*reelkit 1.0.*ZeroDivisionError", darkness(cli, video))


def test_a_package_that_does_not_import_troubles_only_its_users(cli, install, video):
    install("import not_there")
    assert cli("inspect", video, "--only", "cuts").exit_code == 0
    result = cli("inspect", video, "--only", "darkness")
    assert result.exit_code == 2
    assert "reelkit 1.0: ModuleNotFoundError" in result.stderr


def test_an_added_operator_cannot_pass_for_ours(cli, install, video):
    install(points={"cinegauge.operators": {"camera": "reelkit:DARKNESS"}})
    result = cli("inspect", video, "--only", "camera")
    assert result.exit_code == 2
    assert "reelkit 1.0 adds an operator 'camera'" in result.stderr


@pytest.mark.models
def test_an_added_judge_scores_a_run_that_names_it(cli, install, tmp_path):
    install()
    (tmp_path / "a.txt").write_text(AT_THE_PAD)
    videos, run = film(tmp_path / "videos/a.mp4", PAD).parent, tmp_path / "run"
    options = ["--judge", "studio:large", "--metrics", "setting"]
    assert cli("eval", tmp_path / "a.txt", videos, "--out", run, *options).exit_code == 0
    rows = csv.DictReader((run / "scores.csv").read_text().splitlines())
    assert {row["raw"] for row in rows if row["metric"] == "setting"} == {"0.3"}
    assert json.loads((run / "run.json").read_text())["networks"]["judge"] == "studio large v1"
