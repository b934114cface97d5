from dataclasses import replace

import numpy as np
import pytest
from films import viewed
from motion import fault

from cinegauge.curation.motion import MIN_PROGRESS, motion_of, readings
from cinegauge.operators.activity import ACTIVITY, Samples
from cinegauge.operators.movement import Movement
from cinegauge.operators.viewing import Viewing
from cinegauge.synthetic.idling import MOTION_FAULTS, draw_motion_take
from cinegauge.synthetic.long_takes import render_long_take


def watched(take, folder):
    render_long_take(take, folder / "a.mp4", size=(192, 108), frame_rate=8)
    return viewed(folder / "a.mp4", [ACTIVITY])


def progress(sketches, **fields):
    step = Movement(*[0.0] * len(Movement._fields))._replace(**fields)
    times_s, steps = np.arange(len(sketches)) / 8, np.array([step] * (len(sketches) - 1))
    return readings(Samples(times_s, np.asarray(sketches, np.uint8), steps))["progress"]


def crossing(count):
    """A bright bar that goes once across a grey picture."""
    sketches = np.full((count, 18, 32), 100)
    sketches[np.arange(count), :, np.arange(count) * 32 // count] = 200
    return sketches


@pytest.mark.parametrize("kind", MOTION_FAULTS)
def test_each_planted_kind_meets_its_fate(tmp_path, kind):
    found = motion_of(watched(draw_motion_take(kind, 500, 5), tmp_path), 0, 5)
    # At this size heavy grain can pass for slow movement, which then gets nowhere.
    assert fault(found) in {MOTION_FAULTS[kind], *["progress"] * (kind == "grainy-still")}
    if MOTION_FAULTS[kind] == "chaos":
        assert ("shake" in found["chaos"].note) == (kind == "shaking")


def test_only_the_stretch_asked_for_is_measured_and_a_repeat_needs_no_file(tmp_path):
    take = draw_motion_take("quiet", 3, 8)
    start_s, end_s = take.spans[1]
    viewing = watched(take, tmp_path)
    whole = motion_of(viewing, 0, 8)
    assert start_s <= whole["speed"].at_s <= end_s
    assert fault(motion_of(viewing, 0, start_s)) == "speed"
    assert set(motion_of(viewing, 0, 1)) == {"speed", "chaos"}
    assert motion_of(viewing, 0, 0.3) == {}
    (tmp_path / "a.mp4").unlink()
    again = Viewing(replace(viewing.memo, emit=None), viewing.reel, [ACTIVITY])
    assert motion_of(again, 0, 8) == whole


def test_one_second_of_action_in_ten_minutes_is_progress():
    sketches = np.full((4800, 18, 32), 100)
    sketches[2400:2408, 5:7, 5:7] = 140
    found = progress(sketches)
    assert found.value == 40 and 300 <= found.at_s <= 301


def test_a_long_lap_is_progress_once_or_there_and_back_but_not_twice():
    lap = crossing(80)
    assert progress(lap).value > MIN_PROGRESS
    assert progress([*lap, *lap[::-1]]).value > MIN_PROGRESS
    assert progress([*lap, *lap]).value == 0


def test_a_change_of_exposure_is_no_progress():
    picture = np.random.default_rng(0).integers(40, 160, (18, 32))
    assert progress(np.linspace(1, 1.5, 48)[:, None, None] * picture).value < 2


def test_a_camera_that_travels_past_a_pattern_gets_somewhere():
    fence = np.tile(crossing(8), (8, 1, 1))
    assert progress(fence).value == 0
    assert progress(fence, camera_x=0.5).value > MIN_PROGRESS
