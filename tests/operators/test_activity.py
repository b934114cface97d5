from fractions import Fraction

import numpy as np
import pytest
from films import viewed

from cinegauge.operators.activity import ACTIVITY, Activity, Samples
from cinegauge.synthetic.blocking import Beat, Conditions, LongTake, Pose
from cinegauge.synthetic.encoding import encode
from cinegauge.synthetic.long_takes import long_take_pictures, render_long_take


def walk(**conditions):
    """To the right at 0.3 heights a second."""
    beat = Beat(0, 2, "astronaut", "walk-right", "", Pose(x=0.3))
    return LongTake("gravel", {"astronaut": Pose(x=-0.3)}, (beat,), Conditions(**conditions))


def samples_of(path):
    return viewed(path, [ACTIVITY]).watched(ACTIVITY).between(0, 99)


@pytest.mark.parametrize(
    ("size", "rate", "bars"), [((192, 108), 6, 0), ((480, 270), 30, 0), ((320, 180), 12, 70)]
)
def test_rate_size_and_bars_do_not_change_a_walks_speed(tmp_path, size, rate, bars):
    pictures = long_take_pictures(walk(), size, rate)
    boxed = (np.pad(picture, ((bars, bars), (0, 0), (0, 0))) for picture in pictures)
    encode(boxed, None, tmp_path / "a.mp4", (size[0], size[1] + 2 * bars), Fraction(rate))
    samples = samples_of(tmp_path / "a.mp4")
    assert len(samples.times_s) == 2 * min(rate, 8)
    assert np.median(samples["across"]) == pytest.approx(0.3, abs=0.05)
    assert np.median(samples["area"]) == pytest.approx(0.08, abs=0.025)
    assert np.abs(samples["camera_x"]).max() < 0.01


def test_a_figure_that_the_camera_follows_still_walks(tmp_path):
    render_long_take(walk(following=1.0), tmp_path / "a.mp4")
    samples = samples_of(tmp_path / "a.mp4")
    assert np.median(samples["camera_x"]) == pytest.approx(-0.3, abs=0.02)
    assert np.median(samples["across"]) == pytest.approx(0.3, abs=0.06)


@pytest.mark.parametrize("size", [(2, 2), (2000, 4), (16, 400)])
def test_black_frames_of_any_shape_do_not_move(tmp_path, size):
    render_long_take(walk(exposure=0), tmp_path / "a.mp4", size=size, frame_rate=2)
    samples = samples_of(tmp_path / "a.mp4")
    assert len(samples.steps) == 3 and not samples.steps.any()


def test_a_shot_has_its_own_samples_and_not_the_step_over_its_cut():
    sketches = np.random.default_rng(0).integers(256, size=(6, 2, 2), dtype=np.uint8)
    packed = Activity.of(Samples(np.arange(6.0), sketches, np.arange(5.0)[:, None]))
    shot = Activity.model_validate_json(packed.model_dump_json()).between(1, 4)
    assert shot.times_s.tolist() == [1, 2, 3] and shot.steps.ravel().tolist() == [1, 2]
    assert (shot.sketches == sketches[1:4]).all()
    assert len(packed.between(0, 0).steps) == len(packed.between(7, 9).steps) == 0
