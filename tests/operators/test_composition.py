import cv2
import numpy as np
import pytest
from PIL import Image, ImageOps

from cinegauge.operators.breakdown import Reel
from cinegauge.operators.composition import OPERATOR, leads
from cinegauge.operators.composition.finding import MOST_LABELS, PATTERNS, judged
from cinegauge.operators.composition.readings import readings
from cinegauge.operators.picture import Picture
from cinegauge.operators.subjects import Subject
from cinegauge.operators.viewing import Viewing
from cinegauge.store.memo import Memo
from cinegauge.synthetic.locations import location, standing
from cinegauge.synthetic.pinhole import Pose, photograph

EVEN = np.full((13, 23), 1 / (13 * 23))


def memo():
    return Memo({}, lambda record: None)


@pytest.fixture
def composed(monkeypatch):
    """The finding on one frame, with what the networks would see given by the test."""

    def compose(pixels, found=(), attention=EVEN):
        monkeypatch.setattr(leads, "attention", lambda memo, picture: attention)
        return judged([readings(memo(), Picture.of(Image.fromarray(pixels)), list(found))])

    return compose


def drawing(*strokes, ground=190, ink=40):
    pixels = np.full((360, 640, 3), ground, np.uint8)
    for start, end in strokes:
        cv2.line(pixels, start, end, (ink,) * 3, 9, cv2.LINE_AA)
    return pixels


def figure(x, y=0.6, width=0.2, height=0.7):
    box = x - width / 2, y - height / 2, x + width / 2, y + height / 2
    return Subject(label="dog", confidence=0.99, box=box)


RAYS = [(0, 20), (0, 120), (0, 330), (150, 360), (520, 360), (640, 300), (640, 30)]
DRAWINGS = {
    "horizontal": [((0, 170), (640, 172))],
    "vertical": [((x, 0), (x, 360)) for x in (40, 110, 240, 460)],
    "diagonal": [((0, 350), (640, 10))],
    "oblique": [((x, 360), (x + 200, 0)) for x in (20, 130, 380)],
    "leading-lines": [(end, ((end[0] + 1200) // 4, (end[1] + 540) // 4)) for end in RAYS],
    "triangular": [((60, 330), (230, 50)), ((230, 50), (420, 330))],
}


@pytest.mark.parametrize("pattern", DRAWINGS)
def test_lines_make_their_own_pattern_and_no_unrelated_one(composed, pattern):
    found = composed(drawing(*DRAWINGS[pattern]))
    assert pattern in found.labels
    slanting = {"diagonal", "oblique"} if pattern not in ("horizontal", "vertical") else set()
    assert set(found.labels) <= {pattern, *slanting}


@pytest.mark.parametrize(
    ("found", "labels"),
    [
        ([figure(0.52)], ["center"]),
        ([figure(0.33)], ["thirds"]),
        ([figure(0.3), figure(0.7)], ["thirds"]),
        ([figure(0.45, width=0.15), figure(0.56, width=0.15)], ["center"]),
        ([figure(0.15, 0.5, 0.3, 1.0), figure(0.5)], ["center"]),
        ([figure(0.92, width=0.12)], ["unknown"]),
        (
            [figure(x, y, 0.05, 0.15) for x in (0.1, 0.4, 0.6, 0.9) for y in (0.3, 0.7)],
            ["scattered"],
        ),
        ([figure(x, 0.6, 0.05, 0.15) for x in np.linspace(0.1, 0.9, 7)], ["unknown"]),
        (
            [figure(0.25, 0.7, 0.2, 0.5), figure(0.5, 0.45, 0.2, 0.5), figure(0.75, 0.7, 0.2, 0.5)],
            ["center", "triangular"],
        ),
        ([figure(0.33), figure(0.7, 0.4, 0.06, 0.16)], ["thirds", "depth-of-field"]),
    ],
)
def test_where_figures_stand(composed, found, labels):
    assert composed(drawing(), found).labels == labels


def test_a_subject_that_the_detector_misses_is_found_by_attention_and_is_less_sure(composed):
    attention = EVEN * 0.6
    attention[4:9, 6:10] += 0.4 / 20
    found = composed(drawing(), attention=attention)
    assert found.labels == ["thirds"]
    assert found.confidence < composed(drawing(), [figure(0.35)]).confidence


def test_a_horizon_on_a_third_is_thirds(composed):
    assert set(composed(drawing(((0, 240), (640, 240)))).labels) == {"horizontal", "thirds"}


def test_a_doorway_frames_only_someone_in_it(composed):
    pixels = drawing(ground=25)
    pixels[40:, 230:420] = 200
    assert "framing" in composed(pixels, [figure(0.5, width=0.12)]).labels
    assert "framing" not in composed(pixels, [figure(0.8, width=0.12)]).labels


def test_mirrored_halves_are_symmetric(composed):
    place = photograph(location("room", 1), Pose(yaw_deg=25), (640, 360))
    assert "symmetric" not in composed(place).labels
    assert "symmetric" in composed(np.hstack([place[:, :320], place[:, 319::-1]])).labels


def test_few_labels_are_given_and_every_pattern_has_support():
    strong = {"level_share": 1, "mirror_likeness": 1, "shallow_focus": 1, "off_centre_share": 0.06}
    found = judged([strong])
    assert len(found.labels) == MOST_LABELS
    assert "center" not in found.labels
    assert found.support["center"] > 0.5
    assert list(found.support) == PATTERNS
    assert len(PATTERNS) == 12


def test_a_pattern_that_does_not_hold_through_the_shot_earns_less():
    centred, aside = {"off_centre_share": 0.0}, {"off_centre_share": 0.3}
    assert judged([centred, centred, aside]).support["center"] == pytest.approx(2 / 3, abs=0.01)
    assert judged([centred, aside, aside]).is_unknown


def test_a_black_frame_has_no_composition(tmp_path):
    Image.new("RGB", (640, 360)).save(tmp_path / "a.png")
    found = OPERATOR.measure(Viewing(memo(), Reel.of([tmp_path / "a.png"])).shots[0])
    assert found.is_unknown
    assert not found.support


@pytest.mark.models
@pytest.mark.parametrize(
    ("name", "x", "pattern"), [("astronaut", 0.65, "thirds"), ("cup", 0, "center")]
)
def test_a_pillarboxed_still_is_measured_inside_its_bars_and_only_once(tmp_path, name, x, pattern):
    panels = [*location("field", 2), standing(name, x, 4, 1.75 if x else 0.9)]
    image = Image.fromarray(photograph(panels, Pose(height=1.0), (640, 360)))
    ImageOps.expand(image, (200, 0)).save(tmp_path / "a.png")
    first, reel = memo(), Reel.of([tmp_path / "a.png"])
    found = OPERATOR.measure(Viewing(first, reel).shots[0])
    assert pattern in found.labels
    assert OPERATOR.measure(Viewing(Memo(first.records, None), reel).shots[0]) == found
