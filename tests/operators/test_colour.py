from dataclasses import replace

import numpy as np
import pytest
from films import LAWN, PAD, WALL, viewed
from PIL import Image

from cinegauge.operators import colour, exposure
from cinegauge.synthetic.render import render_frame


@pytest.fixture
def found(tmp_path):
    def measure(operator, rgb):
        Image.fromarray(np.asarray(rgb, np.uint8)).save(tmp_path / "still.png")
        return operator.measure(viewed(tmp_path / "still.png").shots[0])

    return measure


@pytest.mark.parametrize(
    ("paint", "hue"),
    [
        ("red", "red"),
        ("darkorange", "orange"),
        ("yellow", "yellow"),
        ("forestgreen", "green"),
        ("cyan", "cyan"),
        ("navy", "blue"),
        ("indigo", "purple"),
        ("magenta", "magenta"),
        ("pink", "pink"),
        ("saddlebrown", "brown"),
        ("white", "white"),
    ],
)
def test_a_painted_card_gets_its_hue(found, paint, hue):
    assert hue in found(colour, Image.new("RGB", (160, 90), paint)).labels[:2]


def test_orange_against_teal_is_mixed(found):
    card = Image.new("RGB", (160, 90), "teal")
    card.paste("darkorange", (0, 0, 80, 90))
    assert {"orange", "cyan", "mixed"} <= set(found(colour, card).labels)


@pytest.mark.parametrize(
    ("grade", "label", "opposite"),
    [
        ({"warmth": 1, "saturation": 0.3}, "warm", "cool"),
        ({"warmth": -1, "saturation": 0.3}, "cool", "warm"),
        ({"saturation": 0}, "monochrome", "green"),
        ({"saturation": 0.2}, "low-saturation", "high-saturation"),
        ({"saturation": 2}, "high-saturation", "low-saturation"),
    ],
)
def test_a_grade_is_named(found, grade, label, opposite):
    labels = found(colour, render_frame(replace(LAWN, **grade))).labels
    assert label in labels and opposite not in labels


def test_black_has_no_colour(found):
    assert found(colour, np.zeros((90, 160, 3))).is_unknown


def test_bars_change_neither_colour_nor_key(found):
    picture = render_frame(WALL)
    boxed = np.pad(picture, [(110, 110), (0, 0), (0, 0)])
    for operator in (colour, exposure):
        assert found(operator, boxed).labels == found(operator, picture).labels


@pytest.mark.parametrize(
    ("gain", "lift", "label"),
    [(1, 0, "normal"), (0.08, 0, "underexposed"), (3, 130, "overexposed"), (0.2, 100, "flat")],
)
def test_faults_of_exposure_are_named(found, gain, lift, label):
    picture = np.clip(render_frame(LAWN) * float(gain) + lift, 0, 255)
    assert found(exposure, picture).labels[0] == label


def test_a_lit_figure_in_the_dark_is_low_key_and_no_fault(found):
    assert found(exposure, render_frame(replace(PAD, set="starfield"))).labels == ["low-key"]
