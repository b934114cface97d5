"""A draft's prose must read back, through the script parser, as what was noted."""

import re
import tomllib
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import pytest
from PIL import Image

from cinegauge.describe import phrasebook
from cinegauge.describe.captions import tidied
from cinegauge.describe.notes import Part, ShotNotes, Slot
from cinegauge.describe.writing import FIELDS, write_shots
from cinegauge.operators.interface import Finding
from cinegauge.operators.picture import Picture
from cinegauge.script import asks_for_blank, claims, headcount, is_person, language_of
from cinegauge.script.parse import complete
from cinegauge.script.records import draft_from, labels_of

PICTURE = Picture.of(Image.new("RGB", (8, 8)))
WOMAN = Slot("role1", "woman", "a young woman with curly hair and a red hat", PICTURE)
DOG = Slot("role2", "dog", "a brown dog", PICTURE)
KITCHEN = Slot("scene1", "", "a small, dimly lit kitchen", PICTURE)
CUP = Slot("prop1", "cup", "cup", PICTURE)
SHOT = ShotNotes(
    scene=KITCHEN,
    parts=[Part(WOMAN, "sitting at a wooden table, holding a cup", "left", "camera")],
    props=[CUP],
)
WORDING = tomllib.loads(files("cinegauge.describe").joinpath("wording.toml").read_text("utf-8"))

both_languages = pytest.mark.parametrize("language", ["en", "zh"])


def read_back(language, *shots):
    return complete(draft_from({"id": "s", "shots": write_shots(shots, language)}, Path()))


def found(**labels):
    return {name: Finding(labels=own, confidence=1) for name, own in labels.items()}


@both_languages
@pytest.mark.parametrize("field", FIELDS)
def test_every_label_reads_back_as_itself_and_nothing_else(language, field):
    never_found = {"tilt", "pedestal", "dolly"}
    for label in set(labels_of(field)) - never_found:
        (shot,) = read_back(language, replace(SHOT, findings=found(**{field: [label]}))).shots
        read = {name: getattr(shot, name) for name in FIELDS if getattr(shot, name)}
        assert read == {field: [label]}, shot.text


@both_languages
@pytest.mark.parametrize("speed", ["slow", "fast"])
def test_labels_in_one_header_keep_apart(language, speed):
    labels = {
        "scale": ["medium"],
        "angle": ["low", "dutch"],
        "camera": ["pan-left", "tilt-up", "dolly-out", "dynamic"],
        "composition": ["thirds", "depth-of-field"],
        "focus": ["shallow", "rack"],
        "color": ["blue", "orange", "mixed", "low-saturation"],
    }
    findings = found(**labels)
    findings["camera"].measured["moves"] = [{"label": m, "speed": speed} for m in labels["camera"]]
    (shot,) = read_back(language, replace(SHOT, findings=findings)).shots
    assert {name: getattr(shot, name) for name in FIELDS} == labels
    assert WORDING[language][speed].format("").lower() in shot.text.lower()


@both_languages
def test_what_is_unknown_is_not_asked_for(language):
    (shot,) = read_back(language, replace(SHOT, findings={"camera": Finding.unknown("")})).shots
    assert shot.camera == []


@both_languages
def test_slots_dialogue_and_claims_read_back(language):
    second = replace(SHOT, parts=[*SHOT.parts, Part(DOG, "sleeping")], lines=['Sit, "Rex"!'])
    script = read_back(language, replace(SHOT, lines=["你好。", "Pan left, please"]), second)
    assert [shot.dialogue for shot in script.shots] == [
        ["你好。", "Pan left, please"],
        ["Sit, Rex!"],
    ]
    assert [shot.camera for shot in script.shots] == [[], []]
    assert language_of(script.shots[0].text) == language
    assert [headcount(script, 0), headcount(script, 1)] == [1, 1]
    told = {(claim.kind, claim.text) for claim in claims(script, 1)}
    words = {
        "en": {
            "appearance": "red hat",
            "action": "sleeping",
            "setting": "kitchen",
            "blocking": "left",
        },
        "zh": {"appearance": "红色帽子", "action": "睡觉", "setting": "厨房", "blocking": "左侧"},
    }
    for kind, word in words[language].items():
        assert any(word in text for own, text in told if own == kind), told


@both_languages
def test_every_noun_of_the_phrasebook_is_cast_as_what_it_is(language):
    for noun in phrasebook.PEOPLE | phrasebook.ANIMALS:
        part = Part(Slot("role1", noun, f"a {noun}", PICTURE), "walking")
        script = read_back(language, ShotNotes(parts=[part]))
        assert is_person(script, "role1") == (noun in phrasebook.PEOPLE), script.shots[0].text


@both_languages
@pytest.mark.parametrize("blank", ["black", "white"])
def test_a_blank_shot_is_asked_for_as_one(language, blank):
    assert asks_for_blank(read_back(language, ShotNotes(blank=blank)), 0)


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        ("sitting at a wooden table, holding a red cup", "坐在木质的桌子旁，拿着红色的杯子"),
        ("sitting at a loom", "坐着"),
        ("holding a theodolite", ""),
        ("walking, not running", "行走"),
    ],
)
def test_chinese_says_only_what_the_english_does(english, chinese):
    assert phrasebook.action(english) == chinese


def test_a_compound_place_is_its_last_noun():
    assert phrasebook.place("a narrow city street") == "狭窄的街道"


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("a close-up of a hand.", "a hand"),
        ("walking down a road, with a small", "walking down a road"),
        ('a sign that reads "OPEN".', "a sign that reads OPEN"),
    ],
)
def test_a_caption_is_plain_prose(said, kept):
    assert tidied(said) == kept


def test_a_look_in_chinese_keeps_the_hair_and_says_each_verb_once():
    look = "a man with short black hair, wearing a gray sweater and blue jeans"
    assert phrasebook.look(look, "man") == "一位留着黑色短发、穿着灰色毛衣和蓝色牛仔裤的男人"
    assert phrasebook.look("a man with wavy hair", "man") == "一位男人"


@both_languages
def test_a_look_with_commas_casts_nobody_else_and_stays_out_of_the_action(language):
    look = "a woman with short, dark hair, wearing a white shirt"
    first = Part(Slot("role1", "woman", look, PICTURE), "holding a microphone and singing")
    look = "a bunny with a large, round body and a fluffy, white coat"
    second = Part(Slot("role2", "bunny", look, PICTURE), "sitting on a rock, looking around")
    script = read_back(language, ShotNotes(parts=[first, second]))
    assert list(script.cast) == ["role1", "role2"]
    told = [(claim.kind, claim.text) for claim in claims(script, 0)]
    shirt, who = {"en": ("shirt", "woman|bunny"), "zh": ("衬衫", "女人|兔子")}[language]
    assert {kind for kind, text in told if shirt in text or "body" in text} == {"appearance"}
    assert all(len(re.findall(who, text)) == 1 for _, text in told), told
