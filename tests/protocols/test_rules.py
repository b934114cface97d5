from cinegauge.protocols.filmbench.grading import asks_of
from cinegauge.protocols.filmbench.taxonomy import read_taxonomy
from cinegauge.script import Script, Shot, parse_prompt

METRICS = {metric.id: metric for metric in read_taxonomy().metrics}


def shots(metric, script):
    return [ask.shots for ask in asks_of(METRICS[metric], script)]


def staged(*fields, references=None):
    return Script(
        id="s", shots=[Shot(text="Rain.", **f) for f in fields], references=references or {}
    )


def test_shots_are_compared_on_what_they_share_adjacent_or_not():
    script = staged(
        {"characters": ["Ana"], "scene": "pier", "props": ["key"]},
        {"characters": ["Bo"], "scene": "attic"},
        {"characters": ["Ana"], "scene": "attic", "props": ["key"]},
    )
    assert shots("identity_consistency", script) == [(0, 2)]
    assert shots("prop_persistence", script) == [(0, 2)]
    assert shots("spatial_consistency", script) == [(1, 2)]


def test_a_single_shot_has_no_continuity_between_shots():
    script = staged({"characters": ["Ana"], "scene": "pier"})
    assert not any(shots(id, script) for id, metric in METRICS.items() if metric.scope == "pair")


def test_a_scripted_change_of_clothes_is_not_compared():
    script = parse_prompt(
        "s", "Shot 1: A woman in a red coat waits. Shot 2: She changes into a blue dress."
    )
    assert shots("identity_consistency", script) == [(0, 1)]
    assert shots("costume_consistency", script) == []


def test_a_reference_is_scored_only_on_its_own_kind_and_shots():
    script = staged({}, {"props": ["prop1"]}, references={"prop1": "key.png"})
    assert shots("prop_fidelity", script) == [(1,)]
    assert shots("character_fidelity", script) == shots("scene_fidelity", script) == []


def test_film_terms_and_dialogue_apply_only_where_asked():
    script = staged({"scale": ["close-up"]}, {"dialogue": ["Go."]})
    assert shots("shot_scale", script) == [(0,)]
    assert shots("dialogue", script) == [(1,)]
    assert shots("camera_movement", script) == []
