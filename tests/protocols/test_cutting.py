from dataclasses import replace

import pytest
from films import AT_THE_PAD, PAD, PAD_CLOSE, STILL_AT_THE_PAD, WALL, film, prompt, uncut

from cinegauge.operators.breakdown import Reel
from cinegauge.operators.cuts import Slip
from cinegauge.protocols.editing import Edit
from cinegauge.protocols.filmbench.cutting import fluency, read_cutting
from cinegauge.protocols.intentions import asks_for
from cinegauge.protocols.screening import Screening
from cinegauge.script import parse_prompt
from cinegauge.store.memo import Memo


def edit(asked, missing=0, slips_s=()):
    slips = [Slip(kind="jump-cut", time_s=t, confidence=1, measured={}) for t in slips_s]
    return Edit(
        shots=[], extra=[], cuts_asked=asked, cuts_missing=missing, cuts_unasked=0, slips=slips
    )


@pytest.mark.parametrize("cuts", [1, 2, 6])
def test_an_awkward_cut_costs_something_and_less_than_leaving_it_out(cuts):
    awkward = fluency(edit(cuts, slips_s=range(cuts)))
    assert fluency(edit(cuts, 1, range(cuts - 1))) < awkward < fluency(edit(cuts)) == 1
    assert fluency(edit(cuts, missing=cuts)) == 0


def test_slips_at_one_cut_are_charged_once():
    assert fluency(edit(1, slips_s=[1, 1.1])) == fluency(edit(1, slips_s=[1]))
    assert fluency(edit(0, slips_s=[1, 2])) == 0.5


@pytest.mark.parametrize(
    ("kind", "text", "asked"),
    [
        ("jump-cut", "A series of jump cuts as she dresses.", True),
        ("jump-cut", "跳切，她已站在门口。", True),
        ("jump-cut", "One take, with no flicker or jump cuts.", False),
        ("jump-cut", "一镜到底，不要跳切。", False),
        ("jump-cut", "She jumps. Cut to her feet.", False),
        ("jump-cut", "She is not there. Jump cut to the door.", True),
        ("flash-frame", "A subliminal image of a skull.", True),
        ("flash-frame", "A flash of lightning.", False),
        ("direction-break", "He turns back towards the house.", True),
        ("direction-break", "He walks on in bright sun.", False),
    ],
)
def test_what_a_script_asks_for(kind, text, asked):
    assert asks_for(kind, text) == asked


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    memo = Memo({}, lambda record: None)

    def reading(text, *takes):
        path = film(tmp_path_factory.mktemp("film") / "a.mp4", *takes)
        return read_cutting(Screening(memo, Reel.of([path]), parse_prompt("a", text)), None)

    return reading


def moved(take, x, **changes):
    return replace(take, figures=(replace(take.figures[0], x=x, **changes),))


TWO_SHOTS = prompt(AT_THE_PAD, STILL_AT_THE_PAD)
JUMPED = moved(PAD, 0.7)


@pytest.mark.models
def test_a_jump_cut_is_worse_than_a_clean_cut_and_better_than_none(read):
    clean, jump, none = (read(TWO_SHOTS, PAD, t) for t in (PAD_CLOSE, JUMPED, uncut(JUMPED)))
    assert clean.raw == 1 > jump.raw > none.raw == 0
    assert "jump cut at 1.00 s" in jump.seen


@pytest.mark.models
def test_jump_cuts_that_are_asked_for_cost_nothing(read):
    assert read(prompt(AT_THE_PAD, "Jump cut to the woman waiting."), PAD, JUMPED).raw == 1
    assert read(f"{AT_THE_PAD} Jump cut to her waiting.", PAD, moved(PAD, 0.33)).raw == 1
    assert read(f"{AT_THE_PAD} She waits, in jump cuts.", PAD, JUMPED, PAD).raw == 1
    assert read(AT_THE_PAD, PAD, JUMPED, PAD).raw < 0.5
    assert read(f"{AT_THE_PAD} She waits, in jump cuts.", PAD, WALL).raw == 0.5


@pytest.mark.models
def test_a_flash_frame_is_charged(read):
    reading = read(AT_THE_PAD, PAD, replace(WALL, duration_s=1 / 12), PAD)
    assert reading.raw < 1 and "flash frame" in reading.seen


@pytest.mark.models
def test_a_reversed_walk_is_charged_unless_the_script_turns_it(read):
    # On another part of the set, or it would be a jump cut too.
    takes = moved(PAD, 0.3, walk=0.4), moved(replace(PAD, view=0.9), 0.7, walk=-0.4, size=1.0)
    assert "screen direction" in read(TWO_SHOTS, *takes).seen
    assert read(f"{TWO_SHOTS} She walks back.", *takes).raw == 1
