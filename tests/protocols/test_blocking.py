"""The layout operator, and the blocking that is read from it."""

from functools import cache

import pytest
from films import viewed
from PIL import Image

from cinegauge.operators import layout
from cinegauge.operators.breakdown import Reel
from cinegauge.operators.facing import facing_of
from cinegauge.operators.heads import Head
from cinegauge.protocols.filmbench.blocking import read_blocking
from cinegauge.protocols.filmbench.hitting import credit
from cinegauge.protocols.filmbench.reading import UndecidedError
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.screening import Screening
from cinegauge.script.model import Script, Shot
from cinegauge.store.memo import Memo
from cinegauge.synthetic.render import render_frame
from cinegauge.synthetic.staging import Placement, Take

_MEMO = Memo({}, lambda record: None)


def head(**changes):
    usual = {"x": 0.5, "y": 0.3, "height": 0.3, "pixels": 90, "face": 0.6, "face_span": 0.2}
    return Head(**usual | {"eyes": 0.07, "mouth": 0.04, "turn": 0, "clarity": 0.9} | changes)


def figure(x=0.5, facing="camera", turn=0.0, top=0.1, head_height=0.3):
    return layout.Figure(
        kind="person",
        confidence=1,
        time_s=0,
        box=(x - 0.1, top, x + 0.1, 1),
        place="center",
        depth="foreground",
        height=1 - top,
        head_height=head_height,
        facing=facing,
        turn=turn,
        travel=None,
    )


@pytest.fixture(scope="module")
def still(tmp_path_factory):
    """The photographer, who is in profile, faces the astronaut from the left."""
    folder = tmp_path_factory.mktemp("blocking")
    pair = Placement("photographer", x=0.27, size=0.7), Placement("astronaut", x=0.72, size=0.7)

    @cache
    def make(mirrored=False, alone=False):
        rgb = render_frame(Take("lawn", pair[alone:]))
        path = folder / f"{mirrored}{alone}.png"
        Image.fromarray(rgb[:, ::-1] if mirrored else rgb).save(path)
        return path

    return make


def blocking(path, text):
    screening = Screening(_MEMO, Reel.of([path]), Script(id="a", shots=[Shot(text=text)]))
    return read_blocking(screening, Ask((0,))).raw


def test_facing_is_unknown_where_the_head_does_not_settle_it():
    assert facing_of(head(face=0.1, eyes=0, mouth=0)) == "away"
    assert facing_of(head(turn=-0.3)) == "left"
    doubtful = None, head(pixels=8), head(face=0.1), head(face=1, height=2)
    assert {facing_of(each) for each in doubtful} == {"unknown"}


def test_a_smaller_figure_is_further_back():
    assert layout.depths_of([3.0, 1.4, 0.8]) == ["foreground", "midground", "background"]


def test_a_facing_earns_credit_by_how_far_the_head_is_turned():
    turns = [("left", -0.3), ("camera", -0.085), ("camera", 0), ("right", 0.3)]
    earned = [credit("faces left", [figure(facing=way, turn=turn)]) for way, turn in turns]
    assert earned == pytest.approx([1, 0.5, 0, 0])


def test_a_head_left_out_of_the_frame_fails_and_one_we_cannot_read_does_not():
    unread = {"facing": "unknown", "turn": None, "head_height": None}
    assert credit("faces camera", [figure(top=0, **unread)]) == 0
    assert credit("faces camera", [figure(top=0.2, **unread)]) is None


def test_two_meet_over_a_shoulder_and_not_when_both_look_at_the_camera():
    assert credit("face to face", [figure(0.3), figure(0.7, "away", None)]) == 1
    assert credit("face to face", [figure(0.3), figure(0.7)]) == 0


@pytest.mark.models
def test_mirroring_turns_the_layout_round(still):
    seen, mirrored = (layout.OPERATOR.measure(viewed(still(m)).shots[0]) for m in (False, True))
    ways = [
        [(f["place"], f["facing"]) for f in each.measured["figures"]] for each in (seen, mirrored)
    ]
    assert ways[0] == [("left", "right"), ("right", "camera")]
    assert ways[1] == [("left", "camera"), ("right", "left")]
    assert "facing screen right" in seen.summary


@pytest.mark.models
@pytest.mark.parametrize(
    "text",
    [
        "A man in a dark coat stands on the left, facing right. "
        "A woman in an orange space suit stands on the right.",
        "一个穿深色大衣的男人站在画面左侧，面朝右侧。一个穿橙色宇航服的女人站在画面右侧。",
    ],
)
def test_blocking_is_lost_in_the_mirror(still, text):
    assert (blocking(still(), text), blocking(still(mirrored=True), text)) == (1, 0)


@pytest.mark.models
def test_a_character_who_is_left_out_misses_the_mark(still):
    text = "A man stands on the left. A woman in an orange space suit stands on the right."
    assert blocking(still(alone=True), text) == 0.5


@pytest.mark.models
def test_blocking_by_the_set_is_no_score(still):
    with pytest.raises(UndecidedError):
        blocking(still(), "A man sits on the left side of the bed.")
