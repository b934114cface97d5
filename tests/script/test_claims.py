import random
import re

import pytest

from cinegauge.script import Script, Shot, claims, parse_prompt
from cinegauge.script.claiming import MAX_CHARACTERS, MAX_WORDS
from cinegauge.script.parse import complete


def claimed(prompt, kind=None):
    script = parse_prompt("x", prompt)
    return [c.text for c in claims(script, len(script.shots) - 1) if kind in (None, c.kind)]


SHOT = (
    "In a dusty attic, a girl in a green cardigan opens a trunk and smiles. "
    "A boy stands behind the girl. Background: a round window. A clock ticks. "
    'She whispers, "Found it." Medium shot, the camera slowly pushes in, creating a tense mood.'
)


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("appearance", ["a girl in a green cardigan", "a boy"]),
        ("action", ["a girl opens a trunk", "a boy stands behind the girl"]),
        ("emotion", ["a girl smiles"]),
        ("blocking", ["a boy stands behind the girl"]),
        ("setting", ["a dusty attic", "a clock"]),
        ("depth", ["a round window in the background"]),
        ("sound", ["a clock ticks"]),
    ],
)
def test_kinds(kind, expected):
    assert claimed(SHOT, kind) == expected


def test_film_talk_speech_and_comment_are_no_claims():
    assert not re.search("camera|shot|Found|mood", " ".join(claimed(SHOT)))


@pytest.mark.parametrize(
    ("prompt", "action"),
    [
        ("Shot 1: A potter kneels. Shot 2: She lifts a vase.", "the potter lifts a vase"),
        ("Shot 1: A cat sleeps. Shot 2: It jumps down.", "the cat jumps down"),
        ("Shot 1: Ines, a pilot, waits. Shot 2: Ines runs.", "the pilot runs"),
        ("A farmer @role1 lifts a lantern @prop1.", "a farmer lifts a lantern"),
        ("@role1 pushes @role2.", "the person pushes the other person"),
        ("A clerk sits, sipping tea.", "a clerk sips tea"),
        ("Close-up of a hand turning a key.", "a hand turning a key"),
        ("A potter creates a vase.", "a potter creates a vase"),
        ("A boy and a girl bicker.", "a boy and a girl bicker"),
        ("镜头1：渔夫@role1坐着。镜头2：他站起，拿起绳子。", "渔夫拿起绳子"),
        ("渔夫撒网捕捞。", "渔夫撒网捕捞"),
    ],
)
def test_actions_stand_alone(prompt, action):
    assert action in claimed(prompt, "action")


def test_looks_carry_over_until_the_script_changes_them():
    first = "Shot 1: A woman in a red coat waits. Shot 2: "
    assert claimed(first + "She waves.", "appearance") == ["a woman in a red coat"]
    changed = claimed(first + "She waves, now wearing a white gown.", "appearance")
    assert changed == ["the woman is now wearing a white gown"]


def test_a_thing_beside_someone_is_setting():
    assert claimed("A diver rests. A blue bag is beside her.", "setting") == [
        "a blue bag is beside her"
    ]


def test_two_claims_of_the_same_words_both_stand():
    assert len(claimed("The cat chases the dog. The dog chases the cat.", "action")) == 2


def test_a_long_sentence_is_split_and_nothing_is_lost():
    prompt = (
        "A sailor hauls a heavy rope across the slippery planks of a small trawler toward the "
        "rusty winch beside the wheelhouse under a tangle of frayed cables near the stern lantern "
        "above a stack of lobster crates"
    )
    found = claimed(prompt, "action")
    assert all(len(text.split()) <= MAX_WORDS and "sailor" in text for text in found)
    assert set(prompt.lower().split()) <= set(" ".join(found).split())


def test_a_long_chinese_sentence_is_split_and_nothing_is_lost():
    prompt = (
        "水手把一根又粗又重的绳子从堆满木箱的船尾沿着湿滑的甲板一直拉到生锈的绞盘旁边那盏灯的下面"
    )
    found = claimed(prompt, "action")
    assert all(len(text) <= MAX_CHARACTERS for text in found)
    assert set(prompt) <= set("".join(found))


@pytest.mark.parametrize("prompt", ["Glaciers calving", "Xylophone", "极光", "Ein Hund läuft."])
def test_unlisted_words_are_still_asked_for(prompt):
    assert [text.lower() for text in claimed(prompt)] == [prompt.lower().rstrip(".")]


def test_any_jumble_of_words_parses():
    words = re.findall(
        r"[\w@]+|\S", SHOT + " its both @role1 @prop1 's 他 的 在 一个 女孩 镜头 中景 ："
    )
    generator = random.Random(0)
    for _ in range(300):
        shots = (" ".join(generator.choices(words, k=generator.randint(1, 9))) for _ in range(2))
        script = complete(Script(id="x", shots=[Shot(text=text) for text in shots]))
        assert all(claim.text.strip() for index in (0, 1) for claim in claims(script, index))
