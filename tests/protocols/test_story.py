"""The five dimensions of the questionnaire, on rendered films."""

from dataclasses import replace

import pytest
from films import (
    AT_THE_PAD,
    AT_THE_WALL,
    LAWN,
    ON_THE_LAWN,
    PAD,
    PAD_CLOSE,
    WALL,
    film,
    prompt,
    recast,
)
from scripted import examined, grading, saying

from cinegauge.protocols.story.examiner import Story
from cinegauge.protocols.story.styles import media_asked
from cinegauge.script import Event, Script, parse_prompt

pytestmark = pytest.mark.models


@pytest.fixture
def told(tmp_path):
    def score(text, *takes, metrics=(), judge=None):
        script = parse_prompt("film", text) if isinstance(text, str) else text
        path = film(tmp_path / "film.mp4", *(replace(take, pan=(0.1, 0)) for take in takes))
        return examined(Story(metrics), script, path, judge)[1]

    return score


def test_a_single_shot_is_scored_on_all_but_narrative(told):
    verdicts = told(AT_THE_PAD, PAD, judge=saying(0.8))
    statuses = {id: verdicts[id].status for id in Story.card.ids}
    assert statuses == dict.fromkeys(Story.card.ids, "ok") | {"narrative": "na"}
    assert verdicts["prompt_alignment"].value == pytest.approx(80)


def test_shots_out_of_order_lose_narrative(told):
    text = prompt(AT_THE_PAD, AT_THE_WALL)
    right, wrong = (told(text, *t, metrics=["narrative"]) for t in ((PAD, WALL), (WALL, PAD)))
    assert right["narrative"].value > wrong["narrative"].value + 40


def test_a_recast_character_loses_consistency(told):
    text, metric = prompt(AT_THE_PAD, ON_THE_LAWN), "character_consistency"
    same, other = (told(text, PAD, second, metrics=[metric]) for second in (LAWN, recast(LAWN)))
    assert same[metric].value > other[metric].value + 20


@pytest.mark.parametrize("words", ["Anime style. ", "日本动漫风格。"])
def test_a_style_that_was_asked_for_and_not_given_counts(told, words):
    metric = "style_consistency"
    plain, anime = (told(lead + AT_THE_PAD, PAD, metrics=[metric]) for lead in ("", words))
    assert plain[metric].value > anime[metric].value + 20
    assert "the medium asked for" in anime[metric, 1].evidence.seen


def test_a_scenes_light_that_is_already_off_can_get_worse(told):
    text, metric = prompt(AT_THE_PAD, "Close-up of the woman at the pad."), "style_consistency"
    looks = {}, {"warmth": 0.8, "exposure": 0.7}, {"warmth": 1.5, "exposure": 0.7}
    same, off, worse = (
        told(text, PAD, replace(PAD_CLOSE, **look), metrics=[metric])[metric, 2].value
        for look in looks
    )
    assert same > off + 2 > worse + 4


def test_aesthetics_falls_with_blur_and_with_the_judges_doubt(told):
    def value(take, judge=None):
        return told(AT_THE_PAD, take, metrics=["aesthetics"], judge=judge)["aesthetics"].value

    assert value(replace(PAD, blur=0.01)) < value(PAD) - 5
    assert value(PAD, saying(0.2)) < value(PAD, saying(0.9)) - 5


def test_a_grading_judge_is_asked_once_and_a_missing_shot_is_not_put_to_it(told):
    judge = grading(5)
    verdicts = told(prompt(AT_THE_PAD, AT_THE_WALL), PAD, judge=judge)
    assert [verdicts["prompt_alignment", part].value for part in (1, 2)] == [100, 0]
    [(_, questions)] = judge.calls
    assert all(question.text.startswith("Shot 1.") for question in questions)


def test_a_long_take_is_read_by_its_events(told):
    script = Script(id="take", events=[Event(text="She walks."), Event(text="She waves.")])
    verdicts = told(script, PAD, metrics=["prompt_alignment", "narrative"], judge=saying(0.7))
    assert verdicts["prompt_alignment"].value == pytest.approx(70)
    assert "event order" in verdicts["narrative"].evidence.seen


def test_a_failed_answer_fails_only_what_rests_on_it(told):
    verdicts = told(AT_THE_PAD, PAD, judge=saying(None))
    assert (verdicts["prompt_alignment"].status, verdicts["aesthetics"].status) == ("failed",) * 2
    assert verdicts["style_consistency"].status == "ok"


@pytest.mark.parametrize(
    ("text", "media"),
    [
        ("No dialogue, anime style, a fox runs.", ["anime"]),
        ("无对白的水墨风短片。", ["ink wash", "watercolour"]),
        ("Photorealistic, no cartoon or anime look. A fox runs.", ["live action"]),
        ("写实风格，不要卡通或动漫。", ["live action"]),
        ("A live-action film. Shot 1: A boy watches a cartoon. Shot 2: He naps.", ["live action"]),
        ("Photorealistic footage of a girl in an anime T-shirt.", ["live action"]),
        ("写实风格，一个男孩在看动画片。", ["live action"]),
        ("A fox runs.", []),
    ],
)
def test_a_style_is_asked_for_unless_it_is_refused_or_a_thing_in_the_story(text, media):
    assert media_asked(parse_prompt("film", text), 0) == media
