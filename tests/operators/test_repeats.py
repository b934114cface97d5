from dataclasses import replace
from fractions import Fraction

import pytest
from films import LAWN, PAD, PAD_CLOSE, film

from cinegauge.operators.breakdown import Reel, break_down
from cinegauge.operators.keyframes import keyframes
from cinegauge.operators.repeats import is_blank, without_repeats
from cinegauge.store.memo import Memo
from cinegauge.synthetic.encoding import encode
from cinegauge.synthetic.render import render_frame

PUSH_IN = replace(PAD, figures=(), zoom=(1.0, 1.6))


def shots_of(paths):
    memo, reel = Memo({}, lambda record: None), Reel.of(paths)
    breakdown = break_down(memo, reel)
    breakdown, frames = without_repeats(memo, breakdown, keyframes(memo, reel, breakdown))
    return [
        (shot.start_s, shot.end_s, is_blank(memo, own))
        for shot, own in zip(breakdown.shots, frames, strict=True)
    ]


@pytest.mark.parametrize(
    ("takes", "shots"),
    [
        ([PAD, PAD_CLOSE], [(0, 1, False), (1, 2, False)]),
        ([PUSH_IN, PUSH_IN], [(0, 2, False)]),
        ([PAD, LAWN, PAD], [(0, 1, False), (1, 2, False), (2, 3, False)]),
        ([PAD, replace(PAD, exposure=0.0)], [(0, 1, False), (1, 2, True)]),
    ],
    ids=["a new view", "played twice", "back to a view", "black"],
)
def test_only_a_new_view_is_a_new_shot(tmp_path, takes, shots):
    assert shots_of([film(tmp_path / f"{n}.mp4", take) for n, take in enumerate(takes)]) == shots


def test_a_move_that_runs_on_into_the_next_file_is_one_shot(tmp_path):
    paths, size = [tmp_path / "1.mp4", tmp_path / "2.mp4"], (384, 216)
    frames = [render_frame(replace(PUSH_IN, zoom=(1, 2.4)), n / 48, size) for n in range(48)]
    for path, half in zip(paths, (frames[:24], frames[24:]), strict=True):
        encode(iter(half), None, path, size, Fraction(24))
    assert shots_of(paths) == [(0, 2, False)]
