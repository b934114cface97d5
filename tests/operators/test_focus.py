from dataclasses import replace

import pytest
from films import film, viewed
from PIL import Image

from cinegauge.operators.focus import OPERATOR
from cinegauge.synthetic.staging import Placement, Take

SHARP = Take("brick_wall", (Placement("astronaut", x=0.3, size=1.1),), duration_s=4)
SOFT = 0.015


def focus_of(tmp_path, take):
    path = film(tmp_path / "take.mp4", take, frame_rate=4, size=(512, 288))
    return OPERATOR.measure(viewed(path).shots[0])


@pytest.mark.parametrize(
    ("change", "label"),
    [({}, "deep"), ({"set_blur": (SOFT, SOFT)}, "shallow"), ({"blur": SOFT}, "out-of-focus")],
)
def test_depth_of_field(tmp_path, change, label):
    assert focus_of(tmp_path, replace(SHARP, **change)).labels == [label]


def test_a_pull_is_found_with_its_way_across_the_frame(tmp_path):
    found = focus_of(tmp_path, replace(SHARP, set_blur=(SOFT, 0), figure_blur=(0, SOFT)))
    assert found.labels == ["rack", "shallow"]
    assert found.measured["rack_from_xy"][0] < found.measured["rack_to_xy"][0]
    assert 0 < found.measured["rack_start_s"] < found.measured["rack_end_s"] < 4


def test_a_sharp_figure_crossing_a_soft_set_is_no_pull(tmp_path):
    walking = replace(SHARP.figures[0], walk=0.4)
    take = replace(SHARP, figures=(walking,), set_blur=(SOFT, SOFT))
    assert focus_of(tmp_path, take).labels == ["shallow"]


def test_a_picture_without_edges_has_no_focus(tmp_path):
    Image.new("RGB", (320, 180), "skyblue").save(tmp_path / "sky.png")
    assert OPERATOR.measure(viewed(tmp_path / "sky.png").shots[0]).is_unknown
