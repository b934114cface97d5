"""MEV-Eval's arithmetic and its rules, on rendered takes, with scripted judges."""

import io
from dataclasses import replace

import numpy as np
import pytest
from films import LAWN, PAD, WALL, film
from PIL import Image
from scripted import ScriptedJudge, examined, saying

from cinegauge.judges import Answer, JudgeProfile
from cinegauge.protocols.mev.examiner import Mev
from cinegauge.protocols.mev.placing import place
from cinegauge.protocols.mev.timeline import regions
from cinegauge.script import Event, Script

pytestmark = pytest.mark.models

WALKING = replace(PAD, figures=(replace(PAD.figures[0], walk=0.3),), duration_s=3.0)
ENDS_S = np.cumsum([0, 3.46, 5.556, 12.908, 6.021])
FOUR = Script(
    id="four",
    events=[
        Event(text=f"A woman {verb}.", start_s=ENDS_S[i], end_s=ENDS_S[i + 1])
        for i, verb in enumerate(["walks", "waves", "turns", "jumps"])
    ],
)


def take_of(*texts, timed=True):
    times = [{"start_s": i, "end_s": i + 1} if timed else {} for i in range(len(texts))]
    return Script(id="take", events=[Event(text=t, **w) for t, w in zip(texts, times, strict=True)])


def watching(reply):
    return ScriptedJudge(reply, JudgeProfile("watches", ("en",), grades=True))


def agreeing(footage, question):
    return Answer(reply="yes", **{"grade": 5} if question.anchors else {"probability": 0.9})


def by_colour(footage, question):
    """It finds the lawn in frames that are green, and the wall in the others."""
    means = [np.asarray(Image.open(io.BytesIO(jpeg))).mean(axis=(0, 1)) for jpeg in footage.frames]
    green = np.mean([mean.argmax() == 1 for mean in means])
    share = green if "lawn" in question.text else 1 - green if "wall" in question.text else 0
    return Answer(probability=0.05 + 0.9 * share, reply="seen")


@pytest.fixture(scope="module")
def walk(tmp_path_factory):
    return film(tmp_path_factory.mktemp("takes") / "walk.mp4", WALKING)


@pytest.fixture(scope="module")
def lawn_then_wall(tmp_path_factory):
    takes = [replace(take, pan=(0.2, 0), duration_s=2.0) for take in (LAWN, WALL)]
    return film(tmp_path_factory.mktemp("takes") / "two.mp4", *takes)


def test_the_official_test_vector(walk):
    def reply(footage, question):
        if question.anchors:
            return Answer(grade=5 if "event 1 lead" in question.text else 1, reply="graded")
        yes = (
            "Is event 1",
            "Is event 2",
            "1 happen before event 2",
            "show event 1",
            "show event 2",
        )
        return Answer(probability=0.8 if any(y in question.text for y in yes) else 0.1, reply="so")

    judge = watching(reply)
    _, verdicts = examined(Mev(), FOUR, walk, judge)
    assert [end for _, end in regions(FOUR.events)] == [0.1238, 0.3226, 0.7845, 1]
    values = [verdicts[metric].value for metric in ("eea", "eoa", "tga", "btc")]
    assert values == pytest.approx([0.5, 1 / 6, 0.5, 7 / 15])
    assert [verdicts["eea", part].raw for part in (1, 2, 3, 4)] == [0.8, 0.8, 0.1, 0.1]
    assert [verdicts["btc", part].value for part in (1, 2, 3)] == [1, 0.2, 0.2]
    assert len(judge.calls) == 1


def test_an_event_that_is_not_seen_is_neither_in_order_nor_on_time(walk):
    def reply(footage, question):
        unseen = question.text.startswith("Is event 2")
        return Answer(probability=0.1, reply="no") if unseen else agreeing(footage, question)

    _, verdicts = examined(Mev(), take_of("She walks.", "She waves."), walk, watching(reply))
    assert (verdicts["eoa"].value, verdicts["tga", 1].value, verdicts["tga", 2].value) == (0, 1, 0)


@pytest.mark.parametrize("judge", [watching(TimeoutError("late")), saying(None)])
def test_a_failed_call_is_no_zero(walk, judge):
    _, verdicts = examined(Mev(), FOUR, walk, judge)
    assert {(verdict.status, verdict.value) for verdict in verdicts.values()} == {("failed", None)}


def test_one_event_has_no_order_and_no_boundary(walk):
    _, verdicts = examined(Mev(), take_of("She walks."), walk, saying(0.9))
    assert [verdicts[m].status for m in ("eea", "eoa", "tga", "btc")] == ["ok", "na", "ok", "na"]


def test_events_without_times_are_grounded_only_on_request(walk):
    script = take_of("She walks.", "She waves.", timed=False)
    scored, verdicts = examined(Mev(["tga"]), script, walk, saying(0.9))
    assert verdicts["tga"].status == "na"
    assert [event.asked for event in scored.events] == [None, None]
    _, verdicts = examined(Mev(["tga"], equal_shares=True), script, walk, saying(0.9))
    assert "not the paper's protocol" in verdicts["tga"].source


def test_a_cut_breaks_the_take_whatever_the_judge_says(walk, lawn_then_wall):
    script, judge = take_of("She walks.", "She waves."), watching(agreeing)
    assert examined(Mev(["btc"]), script, walk, judge)[1]["btc"].value == 1
    boundary = examined(Mev(["btc"]), script, lawn_then_wall, judge)[1]["btc", 1]
    assert boundary.value == 0.2
    assert "a cut at 2.00 s" in boundary.evidence.seen
    asked_for = take_of("She walks.", "Cut to a man by a wall.")
    assert examined(Mev(["btc"]), asked_for, lawn_then_wall, judge)[1]["btc"].value == 1
    assert examined(Mev(["btc"]), asked_for, lawn_then_wall)[1]["btc"].value >= 0.8


@pytest.mark.parametrize("judge", [watching(agreeing), saying(0.9), None])
def test_a_frozen_take_does_not_win_its_boundaries(tmp_path, walk, judge):
    script, frozen = take_of("She walks.", "She waves."), film(tmp_path / "frozen.mp4", PAD)
    assert examined(Mev(["btc"]), script, frozen, judge)[1]["btc"].value == 0.2
    assert examined(Mev(["btc"]), script, walk, judge)[1]["btc"].value >= 0.8


def test_a_cut_that_was_asked_for_does_not_excuse_two_stills(tmp_path):
    stills = film(tmp_path / "stills.mp4", *(replace(t, duration_s=2.0) for t in (PAD, WALL)))
    script = take_of("She walks.", "Cut to a man by a wall.")
    boundary = examined(Mev(["btc"]), script, stills, watching(agreeing))[1]["btc", 1]
    assert (boundary.value, boundary.raw) == (0.2, 0)
    assert "nothing moves" in boundary.evidence.seen


def test_a_small_judge_finds_events_where_they_are_and_not_where_they_were_asked(lawn_then_wall):
    judge = ScriptedJudge(by_colour, JudgeProfile("by colour", ("en",)))
    lawn, wall = "A woman crosses a lawn.", "A man leans on a wall."
    _, verdicts = examined(Mev(), take_of(lawn, wall), lawn_then_wall, judge)
    assert [verdicts[metric].value for metric in ("eea", "eoa", "tga")] == [1, 1, 1]
    scored, verdicts = examined(Mev(), take_of(wall, lawn), lawn_then_wall, judge)
    assert [verdicts[metric].value for metric in ("eea", "eoa", "tga")] == [1, 0, 0]
    first, second = scored.events
    assert (first.asked, second.asked) == ((0, 2), (2, 4))
    assert first.seen == pytest.approx((2, 4), abs=0.3)
    assert second.seen == pytest.approx((0, 2), abs=0.3)


def test_a_judge_that_says_yes_to_everything_earns_no_order_and_no_timing(walk):
    _, verdicts = examined(Mev(), FOUR, walk, saying(0.9))
    assert [verdicts[metric].value for metric in ("eea", "eoa", "tga")] == [1, 0, 0]


def test_a_wording_that_the_judge_likes_takes_no_window_from_another_event():
    liked, other = place(np.array([[0.99, 0.99, 0.97, 0.97], [0.3, 0.3, 0.7, 0.7]]))
    assert (list(liked.run), list(other.run)) == ([0, 1], [2, 3])
    assert liked.before(other) > 0.9


def test_a_window_that_shows_neither_event_goes_to_neither():
    sure, unsure = place(np.array([[0.95, 0.01, 0.01, 0.01], [0.01, 0.01, 0.01, 0.6]]))
    assert (list(sure.run), list(unsure.run)) == ([0], [3])
