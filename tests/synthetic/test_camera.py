"""Each field of a take does to the picture what it says."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image

from cinegauge.synthetic.assets import FIGURES, SETS, save_reference
from cinegauge.synthetic.render import render_frame
from cinegauge.synthetic.staging import Placement, Take

SIZE = WIDTH, HEIGHT = 256, 144


def frame(take, progress=0.0):
    return render_frame(take, progress, SIZE).astype(np.float32)


def changed_box(first, second):
    """Left, top, right and bottom of what differs, as shares of the frame."""
    rows, columns = np.nonzero(np.abs(first - second).max(axis=2) > 12)
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / (SIZE * 2)


def figure_box(take, progress=0.0):
    return changed_box(frame(take, progress), frame(replace(take, figures=()), progress))


@pytest.mark.parametrize("name", [*FIGURES, *SETS])
def test_every_asset_has_descriptions_and_a_colour_reference(name, tmp_path):
    asset = {**FIGURES, **SETS}[name]
    assert asset.english.isascii()
    assert any("\u4e00" <= letter <= "\u9fff" for letter in asset.chinese)
    save_reference(name, tmp_path / "ref" / "image.png")
    pixels = np.asarray(Image.open(tmp_path / "ref" / "image.png"))
    assert np.ptp(pixels, axis=2).max() > 15


def test_a_figure_has_its_place_and_size_and_walks():
    take = Take("lawn", (Placement("cup", x=0.3, size=0.4, walk=0.25),))
    left, top, right, bottom = figure_box(take)
    assert (left + right) / 2 == pytest.approx(0.3, abs=0.01)
    assert bottom - top == pytest.approx(0.4, abs=0.02)
    assert figure_box(take, 1.0)[0] - left == pytest.approx(0.25, abs=0.01)


def test_mirroring_flips_a_figure_about_its_head():
    left, _, right, _ = figure_box(Take("lawn", (Placement("astronaut"),)))
    flipped = figure_box(Take("lawn", (Placement("astronaut", mirrored=True),)))
    assert flipped[[0, 2]] == pytest.approx([1 - right, 1 - left], abs=0.01)


@pytest.mark.parametrize("pan", [(0.1, 0.0), (-0.1, 0.0), (0.0, 0.1), (0.0, -0.1)])
def test_the_picture_slides_against_the_pan(pan):
    start, end = (frame(Take("gravel", pan=pan), at).mean(axis=2) for at in (0, 1))
    shift, _ = cv2.phaseCorrelate(start, end)
    assert shift == pytest.approx((-pan[0] * WIDTH, pan[1] * HEIGHT), abs=1)


def test_a_zoom_magnifies_the_figures():
    take = Take("lawn", (Placement("cup", size=0.5),), zoom=(1.0, 1.5))
    start, end = figure_box(take), figure_box(take, 1.0)
    assert (end[2] - end[0]) / (start[2] - start[0]) == pytest.approx(1.5, abs=0.05)


@pytest.mark.parametrize("move", [{"zoom": (1.0, 0.6)}, {"pan": (0.0, -0.2)}])
@pytest.mark.parametrize("progress", [0.0, 0.5, 1.0])
def test_no_move_shows_where_a_character_is_cut_off(move, progress):
    assert figure_box(Take("lawn", (Placement("astronaut"),), **move), progress)[3] == 1


@pytest.mark.parametrize("name", ["astronaut", "photographer"])
def test_a_new_costume_leaves_the_head_alone(name):
    before, after = (
        frame(Take("lawn", (Placement(name, size=0.9, costume_hue=hue),))) for hue in (0, 120)
    )
    assert np.abs(before - after).mean() > 2
    face = np.s_[round(0.2 * HEIGHT) : round(0.32 * HEIGHT), WIDTH // 2 - 6 : WIDTH // 2 + 6]
    assert np.array_equal(before[face], after[face])


def test_grading_and_focus():
    take = Take("gravel")
    plain = frame(take)
    assert frame(replace(take, exposure=0.5)).mean() == pytest.approx(plain.mean() / 2, abs=1)
    assert np.ptp(frame(replace(take, saturation=0.0)), axis=2).max() == 0
    red, _, blue = (frame(replace(take, warmth=1.0)) - plain).mean(axis=(0, 1))
    assert red > 10 and blue < -10
    assert frame(replace(take, blur=0.02)).std() < 0.7 * plain.std()
    assert np.abs(frame(replace(take, view=0.5)) - plain).mean() > 10


@pytest.mark.parametrize(
    ("stage", "message"),
    [
        (lambda: frame(Take("moon")), "'moon'.*launch_pad"),
        (lambda: frame(Take("lawn", (Placement("dog"),))), "'dog'.*astronaut"),
        (lambda: Take("lawn", transition="wipe"), "'wipe'.*dissolve"),
        (lambda: Take("lawn", duration_s=0), "duration_s"),
        (lambda: Take("lawn", zoom=(1, 0)), "zoom"),
        (lambda: Placement("cup", size=0), "size"),
    ],
)
def test_bad_staging_is_named(stage, message):
    with pytest.raises(ValueError, match=message):
        stage()
