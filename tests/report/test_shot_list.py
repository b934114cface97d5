"""`inspect --out`: the table, the timeline and the contact sheet."""

import csv
from dataclasses import replace

import numpy as np
import opentimelineio as otio
import pytest
from films import LAWN, PAD, film
from PIL import Image

import cinegauge


@pytest.fixture(scope="module")
def written(cli, tmp_path_factory):
    folder = tmp_path_factory.mktemp("shots")
    video = film(folder / "雨 夜.mp4", PAD, replace(LAWN, duration_s=1.5))
    Image.new("RGB", (90, 160), "red").save(folder / "still.png")
    outs = [part for name in ("a.csv", "a.otio", "a.png") for part in ("--out", folder / name)]
    result = cli("inspect", video, "=absent.mp4", folder / "still.png", "--only", "color", *outs)
    assert result.exit_code == 1
    return folder


def test_the_table_has_a_row_for_each_shot_and_each_failure(written):
    rows = list(csv.DictReader((written / "a.csv").read_text(encoding="utf-8").splitlines()))
    assert [(row["shot"], row["start_s"], row["transition"]) for row in rows[:2]] == [
        ("1", "0.0", ""),
        ("2", "1.0", "cut"),
    ]
    assert rows[2]["file"] == "'=absent.mp4"
    assert "absent.mp4" in rows[2]["error"]
    assert "red" in rows[3]["color"].split("|")
    assert float(rows[3]["color_confidence"]) > 0


def test_the_timeline_cuts_the_media_on_whole_frames(written):
    clips = list(otio.adapters.read_from_file(str(written / "a.otio")).find_clips())
    spans = [(c.source_range.start_time.value, c.source_range.duration.value) for c in clips]
    assert spans == [(0, 12), (12, 18), (0, 24)]
    assert clips[1].media_reference.target_url == (written / "雨 夜.mp4").as_uri()
    assert "red" in list(clips[2].metadata["cinegauge"]["color"])


def test_the_sheet_shows_each_shot_in_order(written):
    sheet = np.asarray(Image.open(written / "a.png")).astype(int)
    _, lawn, still = (third[100].mean(axis=0) for third in np.array_split(sheet, 3, axis=1))
    assert lawn.argmax() == 1
    assert still[0] > 3 * still[1]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("a.docx", "one of .csv"), ("still.png", "to inspect"), ("still.png/a.csv", "not a folder")],
)
def test_an_unusable_name_is_refused_before_any_work(cli, written, name, cause):
    before = (written / "still.png").read_bytes()
    result = cli("inspect", written / "still.png", "--out", written / name)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
    assert (written / "still.png").read_bytes() == before


def test_a_sheet_needs_pictures(written, tmp_path):
    found = cinegauge.inspect_videos(written / "still.png", only="cuts")
    with pytest.raises(cinegauge.InputError, match="pictures=True"):
        cinegauge.write_shot_list(found, tmp_path / "a.png")
