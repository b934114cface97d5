"""Who, what and where each shot shares with the others."""

import pytest

from cinegauge.script import (
    changes_costume,
    changes_light,
    headcount,
    is_person,
    noun_of,
    parse_prompt,
    reference_kind,
    shots_with,
)


def script_of(shots, story=""):
    numbered = (f"Shot {number}: {text}" for number, text in enumerate(shots.split("|"), 1))
    return parse_prompt("x", "\n".join([story, *numbered]))


def pattern(names_by_shot):
    """Names as letters in order of appearance, so that only what is shared counts."""
    letters = {}
    return " ".join(
        "".join(sorted(letters.setdefault(n, chr(97 + len(letters))) for n in names)) or "-"
        for names in names_by_shot
    )


@pytest.mark.parametrize(
    ("shots", "expected"),
    [
        ("A potter kneels.|She smiles.|A vase dries.|The woman nods.", "a a - a"),
        (
            "A man in a red cap waits.|A man in a green cap reads.|The man in the red cap runs.",
            "a b a",
        ),
        ("A young woman types.|An elderly woman knits.|The old woman nods.", "a b b"),
        ("A boy runs.|Another boy waves.|Both boys laugh.", "a b ab"),
        ("Ines, a tall pilot, waves.|Omar pours tea.|Ines sits opposite him.", "a b ab"),
        ("A mother cooks.|Mom tastes the soup.|Her office is empty.", "a a -"),
        ("A diver, a woman with red hair, waves.|A bag lies beside her.", "a a"),
        ("A diver, a woman, and a boy wave.", "abc"),
        ("INES sits.|Ines nods.", "a a"),
        ("A guard stops a thief.|The thief glares at him.|The guard nods.|He leaves.", "ab ab a a"),
        ("A boy waits.|A man grips the rail in front of him with both hands.", "a b"),
        ("A sailor rows his boat.|His wife sells fish.", "a b"),
        ("Ines and Omar walk.|Ines points at an owl.|They hug.", "ab ac ab"),
        ("A cat sleeps.|It stretches.|A girl feeds it.|It is raining.", "a a ab -"),
        ("A cat finds a ball.|It rolls away.", "a -"),
        ("A glazier fits a pane.|The glazier wipes her brow.", "a a"),
        ("A girl looks at a photo of a soldier.", "a"),
        ("A drummer plays.|Close-up of the hands.", "a a"),
        ("一位老奶奶在浇花。|一个男孩走进花园。|老人抱着男孩。|两人坐下。", "a b ab ab"),
        ("陈峰走进书店。|店员看着他。|陈峰点头。", "a ab a"),
        ("一只松鼠在爬树。|它遇到一只猫头鹰。", "a ab"),
    ],
)
def test_characters(shots, expected):
    assert pattern(shot.characters for shot in script_of(shots).shots) == expected


@pytest.mark.parametrize(
    ("shots", "expected"),
    [
        ("A girl reads in a library.|She yawns.|In the same library, a boy waves.", "a a a"),
        (
            "A girl reads in a library.|She runs on a beach.|Back in the library, dust falls.",
            "a b a",
        ),
        ("A girl reads in a library.|The next day, she packs a bag.", "a b"),
        ("A girl reads in a library.|In a cannery, she sorts tins.", "a b"),
        ("A girl reads in a library.|She dreams of a beach.", "a a"),
        ("A girl reads in a library.|A man enters.", "a a"),
        ("A girl reads in a library.|A blimp drifts by.", "a b"),
        (
            "A girl reads in a library.|A man rows on a lake.|The girl yawns.|The man rests.",
            "a b a b",
        ),
        ("A maid walks down a hallway.|A cat waits in the corridor.", "a a"),
        ("An empty desert.|A rider approaches slowly.", "a a"),
        ("A cook works in a kitchen.|A maid works in another kitchen.", "a b"),
        ("A nurse sits in the break room.|A judge sits in the jury room.", "a b"),
        ("女孩在教室里读书。|男人在码头钓鱼。|女孩抬头。|第二天，她收拾书包。", "a b a c"),
    ],
)
def test_scenes(shots, expected):
    assert pattern([shot.scene] for shot in script_of(shots).shots) == expected


def test_the_story_gives_the_place_and_the_cast():
    story = "[Woman 1] a tall beekeeper in a white hat. She works in an orchard."
    script = script_of("[Woman 1] lifts a frame.|A wasp lands on a pear.", story)
    assert script.cast == {"Woman 1": "a tall beekeeper in a white hat"}
    assert [shot.scene for shot in script.shots] == ["orchard", "orchard"]


@pytest.mark.parametrize(
    ("shots", "expected"),
    [
        ("A boy finds a key.|He waits.|He turns the key.", "a - a"),
        ("A boy holds a red cup.|A girl holds the blue cup.", "- -"),
        ("男孩拿起一把雨伞。|他打开雨伞。", "a a"),
    ],
)
def test_props(shots, expected):
    assert pattern(shot.props for shot in script_of(shots).shots) == expected


@pytest.mark.parametrize(
    "shots",
    [
        "In a barn @scene1, a farmer@role1 lifts a lantern @prop1.|@role2 waits in @scene2.|"
        "The farmer blows out the lantern.",
        "在仓库@scene1，农民@role1举起灯笼@prop1。|@role2在@scene2等待。|农民放下灯笼。",
    ],
    ids=["en", "zh"],
)
def test_slots(shots):
    script = script_of(shots)
    assert [(shot.characters, shot.scene, shot.props) for shot in script.shots] == [
        (["role1"], "scene1", ["prop1"]),
        (["role2"], "scene2", []),
        (["role1"], "scene1", ["prop1"]),
    ]
    slots = ["role1", "scene2", "prop1", "character7"]
    assert [shots_with(script, slot) for slot in slots] == [[0, 2], [1], [0, 2], [0, 1, 2]]
    assert [reference_kind(slot) for slot in slots] == ["character", "scene", "prop", "character"]


def test_plain_nouns_for_slots():
    script = script_of("A farmer @character1 gives a brass key @prop1 to a goat @character2.")
    names = ["character1", "prop1", "character2"]
    assert [noun_of(script, name) for name in names] == ["the farmer", "the brass key", "the goat"]
    assert [is_person(script, name) for name in names] == [True, False, False]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("A girl walks her dog.", 1),
        ("A police officer stops a taxi driver.", 2),
        ("A father and his two daughters cook.", 3),
        ("Three children skate.", 3),
        ("A waiter serves a couple.", 3),
        ("两名水手看着船长。", 3),
        ("A singer faces a crowd.", None),
        ("A girl crosses a crowded square.", None),
        ("A girl waves while two cosplayers walk in.", None),
        ("Over-the-shoulder shot of a judge.", None),
        ("A mother sings, a tall woman with a kind face.", None),
        ("A kettle boils.", None),
    ],
)
def test_headcount(text, count):
    assert headcount(script_of(text), 0) == count


def test_a_busy_place_leaves_the_count_open_until_the_scene_changes():
    script = script_of(
        "A man walks through a crowded market.|He ties his shoe.|He sits in a kitchen."
    )
    assert [headcount(script, index) for index in range(3)] == [None, None, 1]


@pytest.mark.parametrize(
    ("second", "costume", "light"),
    [
        ("She turns toward the light.", False, False),
        ("She puts on a helmet.", True, False),
        ("She puts a cup on the table.", False, False),
        ("She wears a green gown.", True, False),
        ("The lights go out.", False, True),
        ("She waits at night.", False, True),
        ("Years later, she returns.", True, True),
    ],
)
def test_scripted_changes(second, costume, light):
    script = script_of(f"At noon, a woman in a red coat stands in a garage.|{second}")
    assert (changes_costume(script, 1), changes_light(script, 1)) == (costume, light)


@pytest.mark.parametrize(
    "prompt",
    [
        "A nurse's last night. Shot 1: A tall nurse in blue scrubs waits. Shot 2: The nurse runs.",
        "一位护士的最后一夜。镜头1：一位身穿蓝色制服的短发护士在等待。镜头2：护士奔跑。",
    ],
)
def test_someone_whom_the_story_names_is_the_one_that_a_shot_then_describes(prompt):
    first, second = parse_prompt("s", prompt).shots
    assert len(first.characters) == 1
    assert first.characters == second.characters
