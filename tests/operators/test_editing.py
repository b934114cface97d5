from dataclasses import replace

import pytest
from films import LAWN, PAD, WALL, film, viewed
from PIL import Image

from cinegauge import inspect_videos
from cinegauge.operators.breakdown import FoundShot
from cinegauge.operators.cast import Appearance, Role
from cinegauge.operators.editing import OPERATOR, editing_of, rhythm_of
from cinegauge.operators.picture import Picture
from cinegauge.operators.screen_direction import break_at
from cinegauge.synthetic.staging import Placement

BLANK = Picture.of(Image.new("RGB", (16, 9)))


def role(*places):
    """A figure at these places in the three frames of each of two shots, cut at 3 s."""
    seen = [
        Appearance(shot=i // 3, time_s=i + 0.5, picture=BLANK, box=(x - 0.1, 0, x + 0.1, 1))
        for i, x in enumerate(places)
        if x is not None
    ]
    return Role(number=1, kind="person", appearances=seen, portrait=seen[0])


RIGHT, LEFT, ABSENT = (0.3, 0.5, 0.7), (0.7, 0.5, 0.3), (None,) * 3
ON_LEFT, ON_RIGHT = (0.3,) * 3, (0.7,) * 3


@pytest.mark.parametrize(
    ("roles", "breaks"),
    [
        ([role(*RIGHT, *LEFT)], True),
        ([role(*RIGHT, *RIGHT)], False),
        ([role(*RIGHT, 0.52, 0.5, 0.48)], False),
        ([role(0.3, 0.8, 0.5, *LEFT)], False),
        ([role(*RIGHT, *ABSENT), role(*ABSENT, *LEFT)], False),
        ([role(*ON_LEFT, *ON_RIGHT), role(*ON_RIGHT, *ON_LEFT)], True),
        ([role(*ON_LEFT, *ON_LEFT), role(*ON_RIGHT, *ON_RIGHT)], False),
        ([role(*ON_LEFT, *ON_RIGHT)], False),
    ],
    ids=[
        "reversed",
        "carried on",
        "stopped",
        "turned on screen",
        "someone else",
        "sides changed",
        "sides kept",
        "one figure reframed",
    ],
)
def test_screen_direction(roles, breaks):
    assert bool(break_at(roles, 1, 3.0, lambda first, last: 0.0)) == breaks


def test_a_figure_that_only_the_camera_moves_has_no_direction():
    assert not break_at([role(*RIGHT, *LEFT)], 1, 3.0, lambda a, b: b.box[0] - a.box[0])


def test_rhythm(tmp_path):
    takes = [replace(t, duration_s=s) for t, s in ((PAD, 2), (LAWN, 1), (WALL, 0.5), (PAD, 0.5))]
    rhythm = rhythm_of(viewed(film(tmp_path / "a.mp4", *takes)).breakdown)
    assert (rhythm.shots, rhythm.mean_s, rhythm.median_s, rhythm.longest_s) == (4, 1, 0.75, 2)
    assert (rhythm.cuts_per_minute, rhythm.quickening, rhythm.variation) == (45, 3, 0.612)


def test_each_shot_says_how_it_is_entered_and_what_slips_in_it(tmp_path):
    takes = PAD, replace(WALL, duration_s=1 / 12), PAD, replace(LAWN, transition="dissolve")
    first, second = map(OPERATOR.measure, viewed(film(tmp_path / "a.mp4", *takes)).shots)
    assert (first.labels, second.labels) == (["opening", "flash-frame"], ["dissolve"])
    assert "flash frame at 1.00 s" in first.summary and "length_s" in second.measured["entry"]


def test_a_still_is_not_edited(tmp_path):
    BLANK.image().save(tmp_path / "a.png")
    still = viewed(tmp_path / "a.png")
    assert OPERATOR.measure(still.shots[0]).is_unknown and editing_of(still).rhythm.shots == 1


def test_a_shot_stored_without_a_confidence_still_opens():
    assert FoundShot.model_validate({"start_s": 0, "end_s": 1, "transition": "cut"}).measured == {}


@pytest.mark.models
@pytest.mark.parametrize("panned", [False, True])
def test_a_walk_reversed_is_a_break_and_a_pan_reversed_is_not(tmp_path, panned):
    def take(way):
        view = replace(LAWN, view=way / 3, zoom=(1.3 + 0.3 * way,) * 2)
        if panned:
            return replace(view, figures=(Placement("astronaut"),), pan=(0.4 * way, 0))
        return replace(view, figures=(Placement("astronaut", 0.5 - 0.2 * way, 0.8, 0.4 * way),))

    editing = editing_of(viewed(film(tmp_path / "a.mp4", take(1), take(-1))))
    assert editing.rhythm.shots == 2
    assert [slip.time_s for slip in editing.direction_breaks] == ([] if panned else [1])


@pytest.mark.models
def test_inspect_gives_the_whole_films_editing(tmp_path):
    path = film(tmp_path / "a.mp4", PAD, replace(WALL, duration_s=1 / 12), PAD)
    (whole,), (plain,) = (inspect_videos([path], only=[name]) for name in ("editing", "cuts"))
    assert [slip.time_s for slip in whole.editing.flash_frames] == [1.0]
    assert plain.editing is None
