"""The rules of measurement, on rendered films, with the real embeddings and detector."""

from dataclasses import replace

import pytest
from films import (
    AT_THE_PAD,
    AT_THE_WALL,
    LAWN,
    ON_THE_LAWN,
    PAD,
    PAD_CLOSE,
    STILL_AT_THE_PAD,
    WALL,
    film,
    moving,
    prompt,
    recast,
    sounding,
    uncut,
)
from scripted import ScriptedJudge, grading, saying

from cinegauge.judges import Answer, JudgeProfile
from cinegauge.operators.breakdown import Reel
from cinegauge.operators.catalogue import BUILT_IN
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.picture import Picture
from cinegauge.protocols.filmbench.aggregation import aggregate
from cinegauge.protocols.filmbench.grading import SoundCheck, grade_film
from cinegauge.protocols.filmbench.taxonomy import read_taxonomy
from cinegauge.protocols.screening import Screening
from cinegauge.script import parse_prompt
from cinegauge.store.memo import Memo
from cinegauge.synthetic.assets import save_reference

pytestmark = pytest.mark.models

TAXONOMY = read_taxonomy()
SAME_PLACE = prompt(AT_THE_PAD, STILL_AT_THE_PAD)
NEW_PLACE = prompt(AT_THE_PAD, ON_THE_LAWN)
SPOKEN = f'{AT_THE_PAD} She says, "Good evening." We hear distant thunder.'
SILENT_MODEL = SoundCheck("skip", model_has_sound=False, every_model_has_sound=False)
UNSURE = Operator("focus", lambda shot: Finding.unknown("fog on the lens"))


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    memo = Memo({}, lambda record: None)

    def grade(
        text, *takes, judge=None, sound=SILENT_MODEL, references=None, operators=BUILT_IN, **look
    ):
        folder = tmp_path_factory.mktemp("film")
        pictures = {}
        for slot, name in (references or {}).items():
            if name:
                save_reference(name, folder / "reference.png")
                pictures[slot] = Picture.read(folder / "reference.png")
        script = parse_prompt("s", text)
        script = script.model_copy(update={"references": dict.fromkeys(references or {}, "x")})
        reel = Reel.of([film(folder / "film.mp4", *takes, **look)])
        screening = Screening(memo, reel, script, judge, pictures, operators)
        verdicts = aggregate(grade_film(screening, TAXONOMY.metrics, sound), TAXONOMY)
        return {(v.metric, v.part) if v.part else v.metric: v for v in verdicts}

    return grade


def test_a_film_that_never_cuts_scores_lowest_on_continuity(graded):
    cut, never = graded(SAME_PLACE, PAD, PAD_CLOSE), graded(SAME_PLACE, PAD, uncut(PAD_CLOSE))
    for metric in ("identity_consistency", "spatial_consistency", "temporal_continuity"):
        assert (never[metric].status, never[metric].value) == ("ok", 0)
        assert cut[metric].value >= 50
    assert (cut["editing_fluency"].value, never["editing_fluency"].value) == (100, 0)
    assert "missing 1 of 1 cut" in never["editing_fluency"].evidence.seen


def test_a_shot_played_twice_around_a_fade_is_no_second_shot(graded):
    verdicts = graded(SAME_PLACE, PAD, replace(PAD, transition="fade"))
    assert verdicts["temporal_continuity"].value == verdicts["editing_fluency"].value == 0


def test_a_black_screen_answers_no_shot_unless_one_is_asked_for(graded):
    black = replace(LAWN, exposure=0.0)
    assert graded(AT_THE_PAD, black, judge=saying(0.9))["overall"].value == 0
    padded = graded(prompt(AT_THE_PAD, ON_THE_LAWN, AT_THE_WALL), PAD, black, WALL)
    assert padded["sharpness", 2].evidence.seen == "shot 2 is missing"
    asked = graded(prompt(AT_THE_PAD, "A black screen.", AT_THE_WALL), PAD, black, WALL)
    assert asked["editing_fluency"].value == 100


def test_one_of_two_characters_left_out_is_scored_lowest(graded):
    def joined(take):
        lead = replace(take.figures[0], x=0.25)
        return replace(take, figures=(lead, replace(lead, figure="photographer", x=0.7)))

    text = prompt(
        "A woman and a man stand at a launch pad.", "The woman and the man sit on a lawn."
    )
    assert graded(text, joined(PAD), joined(LAWN))["identity_consistency"].value >= 50
    assert graded(text, joined(PAD), LAWN)["identity_consistency"].value == 0


def test_nobody_smiles_in_an_empty_shot(graded):
    verdicts = graded(f"{AT_THE_PAD} She smiles.", replace(PAD, figures=()), judge=saying(0.45))
    assert verdicts["emotion"].value == 0 < verdicts["setting"].value


def test_a_scripted_change_of_scene_costs_nothing_and_an_unscripted_one_does(graded):
    asked, unasked = graded(NEW_PLACE, PAD, LAWN), graded(SAME_PLACE, PAD, LAWN)
    assert asked["spatial_consistency"].status == asked["look_continuity"].status == "na"
    assert asked["temporal_continuity"].value == 100
    assert unasked["spatial_consistency"].value <= 25


def test_another_actor_loses_identity(graded):
    assert graded(NEW_PLACE, PAD, recast(LAWN))["identity_consistency"].value <= 25


def test_other_clothes_lose_costume(graded):
    changed = replace(LAWN, figures=(replace(LAWN.figures[0], costume_hue=180),))
    assert graded(NEW_PLACE, PAD, changed)["costume_consistency"].value <= 25


def test_a_missing_shot_is_scored_lowest_and_the_next_is_not_shifted(graded):
    text = prompt(AT_THE_PAD, AT_THE_WALL, ON_THE_LAWN)
    whole = graded(text, *map(moving, (PAD, WALL, LAWN)), judge=saying(0.9))
    short = graded(text, moving(PAD), moving(LAWN), judge=saying(0.9))
    assert [short["action", part].value for part in (1, 2, 3)] == [100, 0, 100]
    assert short["action", 2].evidence.seen == "shot 2 is missing"
    assert short["action", 3].evidence.start_s == 1.0
    scored = [key for key, verdict in whole.items() if verdict.status == "ok"]
    assert all(short[key].status == "ok" and short[key].value <= whole[key].value for key in scored)


def test_a_character_who_is_left_out_is_scored_lowest(graded):
    verdicts = graded(NEW_PLACE, PAD, replace(LAWN, figures=()), judge=saying(0.1))
    assert verdicts["identity_consistency"].value == verdicts["character_count", 2].value == 0


def test_a_cut_asked_for_in_prose_is_not_an_extra_one(graded):
    asked = graded(f"{AT_THE_PAD} Cut to a close-up of her face.", PAD, PAD_CLOSE)
    unasked = graded(AT_THE_PAD, PAD, PAD_CLOSE)
    assert (asked["editing_fluency"].value, unasked["editing_fluency"].value) == (100, 50)


def test_a_scale_that_the_script_moves_away_from_counts_where_it_is_held(graded):
    wide = replace(PAD, figures=(replace(PAD.figures[0], size=0.4),))
    told, untold = (
        graded(f"Close-up of a woman at a launch pad. {then}", PAD_CLOSE, wide)["shot_scale"]
        for then in ("Cut to the rocket.", "A rocket stands there.")
    )
    assert told.raw > untold.raw


def test_frame_rate_and_size_do_not_move_the_score(graded):
    small = graded(NEW_PLACE, PAD, LAWN, size=(512, 288))
    large = graded(NEW_PLACE, PAD, LAWN, size=(1024, 576), frame_rate=60)
    assert large["overall"].value == small["overall"].value
    # SigLIP's view of a garment shifts with the detail in the crop, which is most of this.
    assert large["overall"].raw == pytest.approx(small["overall"].raw, abs=0.03)


def test_every_measured_verdict_shows_its_evidence(graded):
    verdicts = graded(SAME_PLACE, PAD, PAD_CLOSE, judge=saying(0.7))
    parts = [v for key, v in verdicts.items() if isinstance(key, tuple)]
    assert len(parts) > 10
    for verdict in parts:
        seen = verdict.evidence
        assert seen.seen and verdict.source
        assert seen.start_s <= min(seen.frames_s) <= max(seen.frames_s) <= seen.end_s
    (exchange,) = verdicts["emotion", 2].evidence.exchanges
    assert "smiles" in exchange.question
    assert (exchange.reply, verdicts["emotion", 2].raw) == ("scripted", 0.7)


def test_a_frozen_shot_has_no_action_whatever_the_judge_says(graded):
    verdicts = graded(NEW_PLACE, PAD, moving(LAWN), judge=saying(0.9))
    assert [verdicts["action", part].value for part in (1, 2)] == [0, 100]
    assert verdicts["action", 1].evidence.seen == "nothing moves"


def test_what_nothing_can_measure_has_no_value(graded):
    verdicts = graded(AT_THE_PAD, moving(PAD))
    for metric in ("director_style", "action"):
        assert (verdicts[metric].status, verdicts[metric].value) == ("unmeasured", None)
        assert "needs a judge" in verdicts[metric].source


def test_a_camera_move_is_graded_by_its_direction(graded):
    panning = replace(LAWN, pan=(-0.3, 0), duration_s=2.0)
    left, right = (
        graded(f"{ON_THE_LAWN} The camera pans {way}.", panning)["camera_movement", 1]
        for way in ("left", "right")
    )
    held = graded(f"{ON_THE_LAWN} The camera pans left.", LAWN)["camera_movement"]
    assert (left.value, right.value, held.value) == (100, 0, 0)
    assert "-left" in left.evidence.seen
    glimpse = graded(f"{ON_THE_LAWN} The camera pans left.", replace(LAWN, duration_s=1 / 6))
    assert (glimpse["camera_movement"].status, glimpse["camera_movement"].value) == ("ok", 0)


@pytest.mark.parametrize(
    ("direction", "metric", "right", "wrong"),
    [
        ("Warm tones.", "tone_color", {"warmth": 1, "saturation": 0.3}, {"warmth": -1}),
        ("Shallow focus.", "focus", {"set_blur": (0.015, 0.015)}, {}),
        ("Shallow focus.", "focus", {"set_blur": (0.015, 0.015)}, {"blur": 0.015}),
        ("", "lighting", {}, {"exposure": 0.1}),
    ],
)
def test_a_look_is_graded_by_measurement(graded, direction, metric, right, wrong):
    text = f"{direction} {ON_THE_LAWN}"
    assert graded(text, replace(LAWN, **right))[metric].value >= 75
    assert graded(text, replace(LAWN, **wrong))[metric].value <= 25


def test_what_an_operator_cannot_tell_goes_to_a_grading_judge_or_has_no_value(graded):
    text, operators = f"Deep focus. {AT_THE_PAD}", BUILT_IN | {"focus": UNSURE}
    alone = graded(text, PAD, operators=operators)["focus"]
    assert (alone.status, alone.value) == ("unmeasured", None)
    assert "fog on the lens" in alone.source
    judged = graded(text, PAD, judge=grading(2), operators=operators)["focus"]
    assert (judged.value, judged.source) == (25, "judge, rubric")


def test_a_frame_with_no_pattern_does_not_escape_the_one_asked_for(graded):
    weighed = Finding(labels=["unknown"], confidence=0, support={"symmetric": 0.1})
    operators = BUILT_IN | {"composition": Operator("composition", lambda shot: weighed)}
    verdict = graded(f"Symmetrical composition. {AT_THE_PAD}", PAD, operators=operators)
    assert (verdict["composition"].status, verdict["composition"].value) == ("ok", 25)


@pytest.mark.parametrize("reply", [Answer(reply="Perhaps"), RuntimeError("out of memory")])
def test_a_judges_failure_is_no_score_and_is_asked_again(graded, reply):
    profile = JudgeProfile(f"flaky {reply}", ("en",))
    verdicts = graded(AT_THE_PAD, moving(PAD), judge=ScriptedJudge(reply, profile))
    assert (verdicts["action"].status, verdicts["action"].value) == ("failed", None)
    assert str(getattr(reply, "reply", reply)) in verdicts["action"].source
    assert verdicts["sharpness"].status == "ok"
    recovered = ScriptedJudge(Answer(probability=0.9, reply="yes"), profile)
    assert graded(AT_THE_PAD, moving(PAD), judge=recovered)["action"].value == 100


def test_a_question_is_never_asked_twice(graded):
    first, second = saying(0.42), saying(0.42)
    assert graded(AT_THE_PAD, PAD, judge=first) == graded(AT_THE_PAD, PAD, judge=second)
    assert first.calls and not second.calls


def test_a_grading_judge_gets_the_rest_of_the_rubric_in_one_call(graded):
    judge = grading(4)
    verdicts = graded(SAME_PLACE, moving(PAD), moving(PAD_CLOSE), judge=judge)
    ((footage, questions),) = judge.calls
    assert STILL_AT_THE_PAD in footage.briefing
    assert "Measured camera: static" in footage.briefing
    assert all(len(question.anchors) == 5 for question in questions)
    assert verdicts["lighting"].value == verdicts["action"].value == 75
    assert verdicts["editing_fluency"].source == "cuts and shot alignment"


@pytest.mark.parametrize(
    ("policy", "model_has_sound", "take", "expected"),
    [
        ("skip", False, PAD, ("unmeasured", None)),
        ("skip", True, sounding(PAD), ("ok", 75)),
        ("skip", True, PAD, ("ok", 0)),
        ("skip-all", False, PAD, ("unmeasured", None)),
        ("skip-all", True, sounding(PAD), ("unmeasured", None)),
        ("lowest", False, PAD, ("ok", 0)),
        ("lowest", True, sounding(PAD), ("ok", 75)),
    ],
)
def test_no_sound_policies_when_one_model_is_silent(
    graded, policy, model_has_sound, take, expected
):
    sound = SoundCheck(policy, model_has_sound, every_model_has_sound=False)
    verdicts = graded(SPOKEN, take, judge=grading(4), sound=sound)
    assert (verdicts["sound_design"].status, verdicts["sound_design"].value) == expected
    # A tone says no line, whatever a judge might make of it.
    assert (verdicts["dialogue"].status, verdicts["dialogue"].value or 0) == (expected[0], 0)
    assert verdicts["voice_consistency"].status == "na"


def test_a_judge_that_cannot_hear_is_not_asked_about_sound(graded):
    verdicts = graded(
        SPOKEN, sounding(PAD), judge=saying(0.9), sound=SoundCheck("skip", True, True)
    )
    assert verdicts["sound_design"].status == "unmeasured"
    assert "needs a judge that hears" in verdicts["sound_design"].source


def test_chinese_is_scored_by_embeddings_and_says_so(graded):
    text, judge = "一位身穿橙色宇航服的女子站在黄昏的发射台前。她微笑。", saying(0.99)
    right, wrong = graded(text, PAD, judge=judge), graded(text, WALL, judge=judge)
    assert not judge.calls
    assert "does not read Chinese" in right["character_appearance"].source
    assert right["character_appearance"].value >= 75
    assert wrong["character_appearance"].value <= 25
    assert right["emotion"].status == "unmeasured"


@pytest.mark.parametrize(
    ("slot", "reference", "metric", "unlike"),
    [
        ("character1", "astronaut", "character_fidelity", recast(PAD)),
        ("scene1", "launch_pad", "scene_fidelity", LAWN),
    ],
)
def test_a_reference_is_scored_on_its_own_kind(graded, slot, reference, metric, unlike):
    text = f"A view of @{slot}."
    like, other = (graded(text, take, references={slot: reference}) for take in (PAD, unlike))
    assert like[metric].value >= 75
    assert other[metric].value <= 25
    assert like["prop_fidelity"].status == "na"


def test_a_reference_that_was_not_fetched_is_unmeasured(graded):
    verdicts = graded("A view of @scene1.", PAD, references={"scene1": None})
    assert verdicts["scene_fidelity"].status == "unmeasured"
