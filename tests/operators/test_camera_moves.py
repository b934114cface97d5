"""Moves with known truth: digital ones over a photograph, and real ones through rendered sets."""

from dataclasses import replace
from itertools import count

import cv2
import numpy as np
import pytest
from films import LAWN, PAD, film, viewed
from PIL import Image
from skimage import data

from cinegauge.operators import watching
from cinegauge.operators.camera import OPERATOR
from cinegauge.operators.viewing import Excerpt, Viewing
from cinegauge.protocols.filmbench.credit import OPPOSITE, RIGHT, camera_credit
from cinegauge.synthetic.locations import location, standing
from cinegauge.synthetic.pinhole import Pose, photograph
from cinegauge.synthetic.rig import MARK_M, Move, pose_at, shaken, shoot

SIZE = (320, 180)
PHOTO, PATCH = data.coffee(), data.astronaut()


@pytest.fixture
def read(tmp_path):
    names = count()

    def read(view, duration_s=2.0, frame_rate=12):
        path = shoot(view, tmp_path / f"{next(names)}.mp4", duration_s, frame_rate)
        return OPERATOR.measure(Excerpt(viewed(path, OPERATOR.watches), 0, duration_s))

    return read


def crop(right=0.0, up=0.0, clockwise_deg=0.0, zoom=1.0, size=SIZE):
    """A window on the photograph. `right` and `up` are in widths of the window."""
    scale = zoom * size[0] / 360
    matrix = cv2.getRotationMatrix2D((300, 200), clockwise_deg, scale)
    matrix[:, 2] += size[0] * (0.5 - right) - 300, size[1] / 2 + size[0] * up - 200
    return cv2.warpAffine(PHOTO, matrix, size, borderMode=cv2.BORDER_REFLECT)


def with_patch(picture, left, width=140, height=150):
    left = round(left)
    picture[-height:, left : left + width] = cv2.resize(
        PATCH, (width, height), interpolation=cv2.INTER_AREA
    )
    return picture


def on_set(place, *moves, walker=lambda t: (0.6 - 0.3 * t, MARK_M), shake_deg=0.0):
    panels = location(place, seed=2)

    def view(t):
        pose = shaken(pose_at(Pose(pitch_deg=-4, focal_mm=30), moves, t), shake_deg, t, seed=0)
        return photograph([*panels, standing("astronaut", *walker(t))], pose, SIZE)

    return view


@pytest.mark.parametrize(
    ("view", "label", "twins"),
    [
        (lambda t: crop(right=0.1 * t), "pan-right", ["truck-right"]),
        (lambda t: crop(right=-0.1 * t), "pan-left", ["truck-left"]),
        (lambda t: crop(up=0.05 * t), "tilt-up", ["pedestal-up"]),
        (lambda t: crop(up=-0.05 * t), "tilt-down", ["pedestal-down"]),
        (lambda t: crop(zoom=1.1**t), "zoom-in", ["dolly-in"]),
        (lambda t: crop(zoom=0.9**t), "zoom-out", ["dolly-out"]),
        (lambda t: crop(clockwise_deg=8 * t), "roll-cw", []),
        (lambda t: crop(clockwise_deg=-8 * t), "roll-ccw", []),
    ],
)
def test_a_flat_picture_gives_the_direction_and_leaves_the_twin_open(read, view, label, twins):
    found = read(view)
    assert (found.labels, found.alternatives) == ([label], twins)
    assert (found.confidence < 0.5) == bool(twins)


@pytest.mark.parametrize(
    ("place", "kind", "amount", "label"),
    [
        ("street", "pan", 12, "pan-right"),
        ("street", "truck", 1.2, "truck-right"),
        ("room", "tilt", 8, "tilt-up"),
        ("room", "pedestal", 0.7, "pedestal-up"),
        ("street", "dolly", 1.2, "dolly-in"),
        ("room", "roll", 12, "roll-cw"),
    ],
)
def test_depth_decides_between_twins(read, place, kind, amount, label):
    found = read(on_set(place, Move(kind, amount, 0, 2)))
    assert (found.labels, found.alternatives) == ([label], [])
    assert found.confidence > 0.8


def test_a_zoom_through_a_deep_set_is_no_dolly(read):
    assert read(on_set("room", Move("zoom", 0.25, 0, 2))).labels == ["zoom-in"]


def test_a_follow_credits_the_move_that_it_is_made_of(read):
    found = read(on_set("street", Move("truck", 2, 0, 2), walker=lambda t: (t, MARK_M)))
    assert found.labels == ["follow"]
    assert camera_credit(["truck-right"], found) == RIGHT
    assert camera_credit(["truck-left"], found) < RIGHT


def test_an_arc_travels_one_way_and_turns_the_other(read):
    found = read(on_set("room", Move("arc", 20, 0, 2), walker=lambda t: (0, MARK_M)))
    assert found.labels == ["arc"]
    borne_out = {label for label, support in found.support.items() if support >= 0.5}
    assert borne_out == {"arc", "truck-right", "pan-left"}


def test_a_handheld_camera_is_dynamic(read):
    found = read(on_set("room", shake_deg=0.8))
    assert found.labels == ["dynamic"]
    assert found.measured["steadiness"] in ("handheld", "shaky")


def test_a_large_subject_is_not_the_camera(read):
    held = read(lambda t: with_patch(crop(), 40 + 40 * t))
    assert (held.labels, held.measured["moves"]) == (["static"], [])
    assert camera_credit(["pan-left"], held) == OPPOSITE
    assert read(lambda t: with_patch(crop(up=0.05 * t), 40 + 40 * t)).labels == ["tilt-up"]


def test_moves_in_turn_have_their_spans_and_speeds(read):
    found = read(lambda t: crop(right=0.3 * min(t, 1.5) - 0.45, zoom=1.04 ** max(t - 2, 0)), 4.5)
    pan, zoom = found.measured["moves"]
    assert (pan["label"], pan["speed"]) == ("pan-right", "fast")
    assert (zoom["label"], zoom["speed"]) == ("zoom-in", "slow")
    spans = [move[end] for move in (pan, zoom) for end in ("start_s", "end_s")]
    assert spans == pytest.approx([0, 1.5, 2, 4.5], abs=0.2)
    assert zoom["percent_per_s"] == pytest.approx(3.9, rel=0.1)


@pytest.mark.parametrize(
    ("size", "frame_rate"), [((640, 360), 60), ((180, 320), 24), ((128, 128), 8), (SIZE, 3)]
)
def test_speed_depends_on_neither_size_nor_frame_rate(read, size, frame_rate):
    (move,) = read(lambda t: crop(right=0.1 * t, size=size), 2, frame_rate).measured["moves"]
    assert move["frame_widths_per_s"] == pytest.approx(0.1, rel=0.05)


@pytest.mark.parametrize("bars", [((30, 30), (0, 0)), ((0, 0), (240, 240))])
def test_bars_are_no_part_of_the_picture(read, bars):
    found = read(lambda t: np.pad(crop(right=0.1 * t), (*bars, (0, 0))))
    assert found.labels == ["pan-right"]
    assert found.measured["moves"][0]["frame_widths_per_s"] == pytest.approx(0.1, rel=0.05)


def test_a_caption_is_not_a_followed_subject(read):
    def view(t):
        text = "Where were you last night?"
        return cv2.putText(crop(right=0.1 * t), text, (50, 160), 0, 0.5, (255, 255, 255), 2)

    assert read(view).labels == ["pan-right"]


def test_repeated_frames_are_no_shake(read):
    found = read(lambda t: crop(right=0.2 * (t * 5 // 1) / 5 - 0.2), frame_rate=24)
    assert (found.labels, found.measured["steadiness"]) == (["pan-right"], "steady")


@pytest.mark.parametrize(
    "light", [lambda t: 0.75 + 0.2 * np.sin(23 * t), lambda t: 1 - 0.4 * t], ids=["flicker", "dusk"]
)
def test_changing_light_neither_makes_a_move_nor_hides_one(read, light):
    assert read(lambda t: np.uint8(crop() * light(t))).labels == ["static"]
    assert read(lambda t: np.uint8(crop(zoom=1.05**t) * light(t))).labels == ["zoom-in"]


def test_a_whip_pan_counts_though_it_is_brief(read):
    found = read(lambda t: crop(right=np.interp(t, (0.8, 1.2), (-0.3, 0.3))))
    assert found.labels == ["pan-right"]
    assert found.measured["moves"][0]["speed"] == "fast"


def test_what_cannot_be_tracked_is_unknown(read, tmp_path):
    rng = np.random.default_rng(0)
    assert read(lambda t: np.zeros((180, 320, 3), np.uint8)).is_unknown
    assert read(lambda t: rng.integers(0, 256, (180, 320, 3), np.uint8)).is_unknown
    assert read(lambda t: np.full((2, 2, 3), 90, np.uint8)).is_unknown
    assert read(lambda t: crop(right=t), duration_s=0.17).is_unknown
    Image.fromarray(PHOTO).save(tmp_path / "still.png")
    assert OPERATOR.measure(viewed(tmp_path / "still.png").shots[0]).is_unknown


def test_each_shot_has_its_own_move_and_a_repeat_decodes_nothing(tmp_path, monkeypatch):
    pan = replace(LAWN, figures=(), pan=(-0.15, 0), zoom=(1.4, 1.4))
    seen = viewed(film(tmp_path / "two.mp4", PAD, pan), OPERATOR.watches)
    monkeypatch.setattr(watching, "read_frames", None)
    first = [OPERATOR.measure(shot) for shot in seen.shots]
    assert [found.labels for found in first] == [["static"], ["pan-left"]]
    again = Viewing(replace(seen.memo, emit=None), seen.reel, OPERATOR.watches)
    assert [OPERATOR.measure(shot) for shot in again.shots] == first


def test_a_breath_of_the_lens_is_no_move_in_a_long_take(read):
    def breath(t):
        return crop(zoom=1 + 0.03 * np.clip(t - 1, 0, 1))

    assert read(breath, 3.0, 8).labels == ["zoom-in"]
    assert read(breath, 70.0, 8).labels == ["static"]
