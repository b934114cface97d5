from dataclasses import replace

import numpy as np
import pytest
from films import viewed

from cinegauge.curation.changes import change_points, proposals
from cinegauge.curation.cues import look_cues, motion_cues
from cinegauge.operators.activity import ACTIVITY, Samples
from cinegauge.operators.keyframes import even_times_s
from cinegauge.operators.movement import Movement
from cinegauge.synthetic.blocking import Beat, LongTake, Pose
from cinegauge.synthetic.improvising import CONDITIONS
from cinegauge.synthetic.long_takes import render_long_take

REST = Movement(*[0.0] * len(Movement._fields))
RIGHT = REST._replace(area=0.08, pace=0.2, across=0.2)
LEFT = RIGHT._replace(across=-0.2)
THERE_AND_BACK = LongTake(
    "brick_wall",
    {"astronaut": Pose(x=-0.4)},
    (
        Beat(0, 1.7, "astronaut", "walk-right", "", Pose(x=0.3)),
        Beat(1.7, 4.4, "astronaut", "walk-left", "", Pose(x=-0.3)),
        Beat(4.4, 6.5, "astronaut", "stand", "", Pose(x=-0.3)),
    ),
)


def acted(*turns):
    """From pairs of a movement and its seconds."""
    steps = np.array([step for step, seconds in turns for _ in range(round(8 * seconds))])
    return Samples(np.arange(len(steps) + 1) / 8, np.zeros(0, np.uint8), steps)


def cuts(samples, *cues, shortest_s=1.0):
    cues = motion_cues(samples), *cues
    return [each.time_s for each in proposals(samples, cues, 0, samples.times_s[-1], shortest_s)]


def seen(samples, angles):
    """Embeddings that turn through these angles, two to a second."""
    vectors = np.column_stack([np.cos(angles), np.sin(angles)])
    return look_cues(samples, np.arange(len(angles)) / 2 + 0.25, vectors)


def watched(folder, conditions):
    take = replace(THERE_AND_BACK, conditions=CONDITIONS[conditions])
    render_long_take(take, folder / "a.mp4", size=(256, 144), frame_rate=8)
    return viewed(folder / "a.mp4", [ACTIVITY])


@pytest.mark.parametrize("conditions", ["handheld", "reframed", "followed"])
def test_a_turn_and_a_stop_are_found_whatever_the_camera_does(tmp_path, conditions):
    samples = watched(tmp_path, conditions).watched(ACTIVITY).between(0, 6.5)
    assert cuts(samples) == pytest.approx([1.7, 4.4], abs=0.25)


@pytest.mark.models
def test_times_count_from_the_start_of_the_take(tmp_path):
    viewing = watched(tmp_path, "plain")
    frames = viewing.frames_at(even_times_s(2, 6.5, 9))
    (found,) = change_points(viewing, 2, 6.5, frames, 1.0)
    assert found.time_s == pytest.approx(2.4, abs=0.2) and found.strength > 1
    assert change_points(viewing, 2, 6.5, frames, 2.5) == []
    assert change_points(viewing, 2, 6.5, frames[:1], 1.0)[0].time_s == found.time_s


def test_one_steady_action_has_no_boundary_and_nor_has_rest():
    assert cuts(acted((RIGHT, 30))) == cuts(acted((REST, 30))) == []


def test_slow_waving_is_one_event():
    waving = [(RIGHT, 1.25), (LEFT, 1.25)] * 3
    assert cuts(acted((REST, 10), *waving, (REST, 10))) == [10, 17.5]


def test_another_subject_taking_over_starts_an_event():
    assert cuts(acted((RIGHT._replace(x=-0.7), 6), (RIGHT._replace(x=0.7), 6))) == [6]


def test_a_new_look_starts_an_event_unless_the_camera_swung_to_it():
    angles = np.repeat([0, 0.6], 12)
    steady = acted((RIGHT, 12))
    assert cuts(steady, seen(steady, angles)) == pytest.approx([6], abs=0.3)
    panned = acted((RIGHT, 5.5), (RIGHT._replace(camera_x=0.5), 1), (RIGHT, 5.5))
    assert cuts(panned, seen(panned, angles)) == []


def test_no_event_is_shorter_than_asked():
    samples = acted((REST, 4), (RIGHT, 1.25), (REST, 4))
    assert cuts(samples) == [4, 5.25]
    assert np.diff([0, *cuts(samples, shortest_s=1.6), 9.25]).min() == 1.625


def test_a_sharper_change_is_stronger():
    samples = acted((REST, 4), (RIGHT._replace(area=0.01, pace=0.03, across=0.03), 4), (LEFT, 4))
    start, turn = proposals(samples, [motion_cues(samples)], 0, 12, 1.0)
    assert 1 <= start.strength < turn.strength


def test_every_event_of_a_ten_minute_take_is_found():
    turns = [(RIGHT, 3), (LEFT, 7), (REST, 50)] * 10
    assert cuts(acted(*turns)) == np.cumsum([seconds for _, seconds in turns])[:-1].tolist()
