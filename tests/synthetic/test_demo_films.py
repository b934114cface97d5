"""Each of the demo's films has the fault that it claims, and no other."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace

import av
import numpy as np
import pytest

from cinegauge.synthetic.demo import DEMO_FAULTS, DEMO_SCRIPT_ID, DEMO_TAKES, write_demo

SHOT_FRAMES = 36
CODEC_NOISE = 2.5


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_demo(tmp_path_factory.mktemp("demo"))[0].parent


@pytest.fixture(scope="module")
def films(folder):
    return {model: decode(film_path(folder, model)) for model in DEMO_FAULTS}


def film_path(folder, model):
    return folder / "videos" / model / f"{DEMO_SCRIPT_ID}.mp4"


def decode(path):
    with av.open(str(path)) as film:
        assert not film.streams.audio
        frames = film.decode(video=0)
        return np.array([f.to_ndarray(format="gray")[::2, ::2] for f in frames], np.int16)


def distance(first, second):
    return np.abs(first - second).mean()


def test_the_folder_holds_one_script_and_a_film_per_model(folder):
    script = json.loads((folder / "suite.jsonl").read_text())
    assert script["id"] == DEMO_SCRIPT_ID
    assert script["prompt"].count("Shot ") == 3
    files = {path for path in (folder / "videos").rglob("*") if path.is_file()}
    assert files == {film_path(folder, model) for model in DEMO_FAULTS}


@pytest.mark.parametrize(
    ("model", "cuts", "shots"),
    [
        ("faithful", [36, 72], 3),
        ("recast", [36, 72], 3),
        ("blurred", [36, 72], 3),
        ("dropped-shot", [36], 2),
        ("no-cuts", [], 3),
    ],
)
def test_cuts_and_length(films, model, cuts, shots):
    change = np.abs(np.diff(films[model], axis=0)).mean(axis=(1, 2))
    assert list(np.flatnonzero(change > 20) + 1) == cuts
    assert len(films[model]) == shots * SHOT_FRAMES


def test_recast_changes_only_the_lead_after_the_first_cut(films):
    recast, faithful = films["recast"], films["faithful"]
    assert distance(recast[:36], faithful[:36]) < CODEC_NOISE
    assert distance(recast[36:72], faithful[36:72]) > 10
    assert distance(recast[72:], faithful[72:]) > 10
    cup = np.s_[72:, :, -80:]
    assert distance(recast[cup], faithful[cup]) < CODEC_NOISE


def test_dropped_shot_keeps_the_other_two(films):
    kept = np.delete(films["faithful"], np.s_[36:72], axis=0)
    assert distance(films["dropped-shot"], kept) < CODEC_NOISE


def test_no_cuts_is_shot_one_at_a_third_of_the_speed(films):
    assert distance(films["no-cuts"][::3], films["faithful"][:36]) < CODEC_NOISE


def test_blurred_loses_detail_and_keeps_the_layout(films):
    pair = films["blurred"], films["faithful"]
    soft, sharp = (np.abs(np.diff(film, axis=2)).mean(axis=(1, 2)) for film in pair)
    assert (soft < sharp / 2).all()
    layouts = (film.reshape(-1, 9, 16, 16, 16).mean(axis=(2, 4)) for film in pair)
    assert distance(*layouts) < CODEC_NOISE


def test_a_second_demo_loads_no_renderer(folder):
    code = (
        "import pathlib, sys; from cinegauge.synthetic.demo import write_demo;"
        "write_demo(pathlib.Path(sys.argv[1]));"
        "assert 'skimage' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code, str(folder)], check=True)


def test_only_missing_damaged_and_restaged_films_are_rendered_again(folder, tmp_path, monkeypatch):
    copy = shutil.copytree(folder, tmp_path / "demo")
    film_path(copy, "dropped-shot").unlink()
    film_path(copy, "recast").write_bytes(b"damaged")
    monkeypatch.setitem(DEMO_TAKES, "blurred", (replace(DEMO_TAKES["blurred"][0], duration_s=0.5),))
    untouched = film_path(copy, "faithful").stat().st_mtime_ns
    write_demo(copy)
    for model in ("dropped-shot", "recast"):
        assert film_path(copy, model).read_bytes() == film_path(folder, model).read_bytes()
    assert len(decode(film_path(copy, "blurred"))) == 12
    assert film_path(copy, "faithful").stat().st_mtime_ns == untouched
