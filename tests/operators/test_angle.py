import numpy as np
import pytest
from PIL import Image

from cinegauge.operators.angle import OPERATOR
from cinegauge.operators.angle.finding import judged
from cinegauge.operators.angle.grain import lean
from cinegauge.operators.angle.look import USUAL
from cinegauge.operators.angle.view import View, view
from cinegauge.operators.breakdown import Reel
from cinegauge.operators.lines import BROAD, lines
from cinegauge.operators.picture import Picture
from cinegauge.operators.subjects import Subject
from cinegauge.operators.viewing import Viewing
from cinegauge.store.memo import Memo
from cinegauge.synthetic.locations import location
from cinegauge.synthetic.pinhole import Pose, photograph


def memo():
    return Memo({}, lambda record: None)


def shot(pose, place="street"):
    return Image.fromarray(photograph(location(place, 3), pose, (640, 360)))


def angle_of(image, look=USUAL, found=()):
    """By geometry, with a look that says nothing unless one is given."""
    return judged([view(memo(), Picture.of(image), list(found), np.asarray(look))])


@pytest.mark.parametrize(
    ("pose", "labels"),
    [
        (Pose(yaw_deg=20), ["eye-level"]),
        (Pose(yaw_deg=20, pitch_deg=22), ["low"]),
        (Pose(yaw_deg=60, pitch_deg=48, focal_mm=24), ["extreme-low"]),
        (Pose(yaw_deg=20, pitch_deg=-22, height=9), ["high"]),
        (Pose(yaw_deg=20, roll_deg=3), ["eye-level"]),
        (Pose(yaw_deg=20, roll_deg=15), ["eye-level", "dutch"]),
        (Pose(yaw_deg=20, pitch_deg=22, roll_deg=-15), ["low", "dutch"]),
    ],
)
def test_a_street_gives_the_cameras_pitch_and_roll(pose, labels):
    found = angle_of(shot(pose))
    assert found.labels == labels
    assert found.measured["pitch_deg"] == pytest.approx(pose.pitch_deg, abs=4)
    assert found.measured["roll_deg"] == pytest.approx(pose.roll_deg, abs=1.5)


def test_the_look_tells_a_floor_from_a_wall_and_a_floor_is_not_canted():
    floor = shot(Pose(z=4, height=3, yaw_deg=20, pitch_deg=-86), "room")
    assert angle_of(floor, [0.6, 0.1, 0.1, 0.1, 0.05, 0.05]).labels == ["birds-eye"]
    assert angle_of(floor, [0, 0, 0, 1, 0, 0]).labels[0] == "eye-level"


def test_a_level_lens_under_someones_head_is_a_low_angle():
    image = shot(Pose(yaw_deg=20, pitch_deg=6, focal_mm=18))
    towering, far = [(0.42, 0.02, 0.58, 1.0)], [(0.47, 0.55, 0.53, 0.8)]
    labels = [
        angle_of(image, found=[Subject(label="person", confidence=1, box=box)]).labels
        for [box] in (towering, far)
    ]
    assert labels == [["low"], ["eye-level"]]


def test_without_lines_the_look_decides_and_no_degrees_are_given():
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 255, (360, 640, 3), np.uint8))
    found = angle_of(noise, [0, 0, 0.8, 0.2, 0, 0])
    assert (found.labels, found.measured) == (["high"], {})
    assert angle_of(noise, np.full(6, 1 / 6)).is_unknown


def test_grain_leans_in_a_canted_place_that_is_out_of_focus():
    soft = [shot(Pose(roll_deg=roll)).reduce(6).resize((640, 360)) for roll in (0, 18)]
    level, canted = (lean(memo(), Picture.of(image)) for image in soft)
    assert level < -0.5 < 0.5 < canted


def test_an_angle_that_does_not_hold_is_less_sure_and_a_toss_up_is_named():
    level, low = View(np.array([0, 0, 0, 0.9, 0.1, 0])), View(np.array([0, 0, 0, 0.2, 0.8, 0]))
    held, mixed = judged([level, level]), judged([level, low])
    assert mixed.confidence < held.confidence
    assert (held.alternatives, mixed.alternatives) == ([], ["low"])


def test_a_horizon_is_a_line_and_what_is_left_of_a_bar_is_not():
    pixels = np.full((360, 640, 3), 200, np.uint8)
    pixels[240:], pixels[:5] = 90, 0
    found = lines(memo(), Picture.of(Image.fromarray(pixels)), BROAD)
    assert found.shares[:, :, 1].ravel() == pytest.approx([2 / 3] * 2, abs=0.01)


@pytest.mark.parametrize("size", [(640, 360), (8, 8)])
def test_a_blank_or_tiny_picture_has_no_angle(tmp_path, size):
    image = Image.new("RGB", size) if size[0] > 8 else shot(Pose()).resize(size)
    image.save(tmp_path / "a.png")
    assert OPERATOR.measure(Viewing(memo(), Reel.of([tmp_path / "a.png"])).shots[0]).is_unknown


@pytest.mark.models
def test_a_letterboxed_still_is_measured_inside_its_bars_and_only_once(tmp_path):
    boxed = Image.new("RGB", (640, 480))
    boxed.paste(shot(Pose(yaw_deg=20, pitch_deg=22, roll_deg=15)), (0, 60))
    boxed.save(tmp_path / "a.png")
    first, reel = memo(), Reel.of([tmp_path / "a.png"])
    found = OPERATOR.measure(Viewing(first, reel).shots[0])
    assert found.labels == ["low", "dutch"]
    assert OPERATOR.measure(Viewing(Memo(first.records, None), reel).shots[0]) == found
