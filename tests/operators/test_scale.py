import pytest
from films import viewed
from PIL import Image, ImageOps
from skimage import data

from cinegauge.operators.framing import HEADS_TALL, step_of
from cinegauge.operators.scale import OPERATOR, SCALES


def found(image, folder):
    image.save(folder / "still.png")
    return OPERATOR.measure(viewed(folder / "still.png").shots[0])


@pytest.mark.parametrize(
    ("heads", "label"),
    [
        (0.3, "extreme-close-up"),
        (1.2, "close-up"),
        (2.2, "close"),
        (3.4, "medium"),
        (5.7, "medium-full"),
        (HEADS_TALL / 0.85, "full"),
        (HEADS_TALL * 4, "long"),
        (HEADS_TALL * 100, "extreme-long"),
    ],
)
def test_the_frames_height_in_heads_names_the_scale(heads, label):
    assert SCALES[round(step_of(heads))] == label


@pytest.mark.models
@pytest.mark.parametrize(
    ("crop", "label"),
    [
        ((180, 80, 270, 130), "extreme-close-up"),
        ((70, 15, 380, 200), "close-up"),
        ((0, 0, 512, 340), "close"),
        ((0, 0, 512, 512), "medium"),
    ],
)
def test_one_portrait_cropped_to_each_scale(tmp_path, crop, label):
    assert found(Image.fromarray(data.astronaut()).crop(crop), tmp_path).labels == [label]


@pytest.mark.models
def test_letterbox_bars_do_not_widen_a_shot(tmp_path):
    face = Image.fromarray(data.astronaut()).crop((70, 15, 380, 200))
    assert found(ImageOps.expand(face, (0, 90)), tmp_path).labels == ["close-up"]


@pytest.mark.models
def test_a_picture_with_nobody_in_it_is_read_by_its_content(tmp_path):
    assert found(Image.fromarray(data.coffee()), tmp_path).measured["step"] < 2.5
    assert found(Image.fromarray(data.rocket()), tmp_path).measured["step"] > 5.5


def test_a_black_frame_has_no_scale(tmp_path):
    assert found(Image.new("RGB", (320, 180)), tmp_path).is_unknown
