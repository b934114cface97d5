from itertools import pairwise

import numpy as np
import pytest

from cinegauge.synthetic.blocking import Beat, Conditions, LongTake, Pose
from cinegauge.synthetic.improvising import ACTIONS, draw_long_take
from cinegauge.synthetic.long_takes import long_take_pictures, render_long_take

TAKES = [draw_long_take(seed, conditions="eased") for seed in range(200)]
DONE = {
    "walk-left": lambda a, b: b.x < a.x - 0.3,
    "walk-right": lambda a, b: b.x > a.x + 0.3,
    "approach": lambda a, b: b.size > a.size,
    "retreat": lambda a, b: b.size < a.size,
    "crouch": lambda a, b: b.lift < a.lift,
    "rise": lambda a, b: b.lift > a.lift,
    "enter": lambda a, b: abs(a.x) > 1 > abs(b.x),
    "leave": lambda a, b: abs(a.x) < 1 < abs(b.x),
}


def test_each_figure_does_what_the_caption_says_and_no_more():
    beats = [(take, beat) for take in TAKES for beat in take.events]
    assert {beat.action for _, beat in beats} == set(ACTIONS)
    for take, beat in beats:
        assert beat.figure in beat.caption and ACTIONS[beat.action] in beat.caption
        for figure in take.cast:
            poses = take.pose_at(figure, beat.start_s), take.pose_at(figure, beat.end_s)
            action = beat.action if figure == beat.figure else "stand"
            assert DONE.get(action, Pose.__eq__)(*poses)


def test_events_run_end_to_end_and_nobody_jumps_between_them():
    for take in TAKES:
        for before, after in pairwise(take.events):
            assert before.end_s == after.start_s and before.caption != after.caption
            arriving = take.pose_at(before.figure, before.end_s - 1e-4)
            assert vars(arriving) == pytest.approx(vars(before.pose), abs=0.01)


def test_a_figure_is_drawn_where_its_pose_says():
    def picture(x):
        beat = Beat(0, 1, "astronaut", "stand", "", Pose(x))
        take = LongTake("lawn", {"astronaut": Pose(x)}, (beat,), Conditions())
        return next(long_take_pictures(take, (320, 180), 1))

    rows, columns = np.nonzero((picture(0.4) != picture(1.15)).any(axis=2))
    assert (columns.min() + columns.max()) / 2 == pytest.approx(160 + 0.4 * 180, abs=3)
    assert rows.min() == pytest.approx(100, abs=3)


def test_a_seed_always_gives_the_same_bytes(tmp_path):
    def rendered(seed):
        take = draw_long_take(seed, events=2, lengths_s=(0.5, 0.5), conditions="rough")
        render_long_take(take, tmp_path / "a.mp4", size=(64, 36))
        return (tmp_path / "a.mp4").read_bytes()

    assert rendered(1) == rendered(1) != rendered(2)


@pytest.mark.parametrize(
    ("given", "cause"),
    [({"events": 0}, "events"), ({"lengths_s": (3, 2)}, "lengths_s"), ({"conditions": "x"}, "dim")],
)
def test_a_senseless_request_is_refused(given, cause):
    with pytest.raises(ValueError, match=cause):
        draw_long_take(0, **given)
