import av
import numpy as np
import pytest
from films import viewed
from PIL import Image
from skimage import data

from cinegauge.operators.stillness import is_frozen


def frozen(path, alter, side=256, codec="libx264"):
    picture = np.asarray(Image.fromarray(data.astronaut()).resize((side, side)))
    with av.open(path, "w") as film:
        stream = film.add_stream(codec, 12, options={"g": "12"})
        stream.width = stream.height = side
        for number in range(36):
            pixels = alter(picture.copy(), number / 36).astype(np.uint8)
            film.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, "rgb24")))
        film.mux(stream.encode())
    seen = viewed(path)
    return is_frozen(seen.memo, [frame.picture for frame in seen.keyframes[0]])


def blinking(pixels, time):
    if 0.4 < time < 0.6:
        pixels[48:53, 98:106] = pixels[48:53, 119:127] = pixels[62, 100]
    return pixels


@pytest.mark.parametrize(("side", "codec"), [(256, "libx264"), (480, "mpeg4")])
def test_a_codecs_keyframes_are_no_movement(tmp_path, side, codec):
    assert frozen(tmp_path / "held.mp4", lambda pixels, time: pixels, side, codec)


def test_a_drift_of_brightness_is_none_and_the_lights_going_down_is(tmp_path):
    assert frozen(tmp_path / "drift.mp4", lambda pixels, time: pixels * (1 - 0.08 * time))
    assert not frozen(tmp_path / "dusk.mp4", lambda pixels, time: pixels * (1 - 0.6 * time))


@pytest.mark.parametrize(
    "alter", [blinking, lambda pixels, time: np.roll(pixels, int(6 * time), 1)]
)
def test_a_blink_or_a_slow_pan_is_movement(tmp_path, alter):
    assert not frozen(tmp_path / "moving.mp4", alter)
