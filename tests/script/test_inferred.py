import pytest

from cinegauge.script import Event, Script, drama_of, medium_of, parse_prompt

SCENERY = "Pale light lies on the shelves, and dust settles over rows of old glass jars. " * 30


def take(*texts, story=""):
    return Script(id="take", story=story, events=[Event(text=text) for text in texts])


@pytest.mark.parametrize(
    ("prompt", "drama"),
    [
        ("Two monks duel on a rope bridge.", "action"),
        ("A courier runs along the roof and leaps the gap.", "action"),
        ("Children are playing volleyball.", "action"),
        ("两名刺客在屋顶打斗。", "action"),
        ("少年不停奔跑，飞身越过栏杆。", "action"),
        ('A clerk leans over and says, "We close at six."', "dialogue"),
        ("Two sisters argue over a will.", "dialogue"),
        ("A pilot asks something, and the mechanic replies.", "dialogue"),
        ("母亲放下碗，说道：“早点回来。”", "dialogue"),
        ("两位老人在树下聊天。", "dialogue"),
        ("A potter trims a bowl.", "neither"),
        ("A hare jumps into the ferns.", "neither"),
        ('A door with a sign that reads "Fight Club".', "neither"),
        ("She fights back tears, her heart racing. Crash zoom, then a jump cut.", "neither"),
        ("Two men wait. No dialogue or fighting.", "neither"),
        ("They do not fight. They sit without speaking.", "neither"),
        ("No music. Two men fight.", "action"),
        ("女孩在跑道旁读小说，没有对白。", "neither"),
    ],
)
def test_a_scene_is_named_for_what_carries_it(prompt, drama):
    assert drama_of(parse_prompt("film", prompt)) == drama


def test_a_mixed_scene_goes_by_weight():
    brawl = (
        'Shot 1: A sailor punches a guard and yells, "Back!" Shot 2: The guard dodges and flees.'
    )
    talk = 'Shot 1: A boy sprints in and says, "They took the boat." Shot 2: Ana asks, "Who did?"'
    assert [drama_of(parse_prompt("film", text)) for text in (brawl, talk)] == [
        "action",
        "dialogue",
    ]


def test_what_is_only_spoken_of_is_not_shown():
    text = 'A veteran says, "We fought, attacked, fled and chased them like in a cartoon."'
    for script in (parse_prompt("film", text), take(text)):
        assert (drama_of(script), medium_of(script)) == ("dialogue", "live-action")


def test_a_passing_mention_does_not_carry_a_long_script():
    assert drama_of(take("Far off, two gulls fight.")) == "action"
    assert drama_of(take("Far off, two gulls fight.", SCENERY)) == "neither"


def test_a_story_counts_but_not_twice():
    assert drama_of(take("A kitchen.", story="Two cooks discuss the menu.")) == "dialogue"
    assert (
        drama_of(take("A frog jumps.", "It rests.", story="A frog jumps and rests.")) == "neither"
    )


@pytest.mark.parametrize(
    "prompt",
    [
        "Anime style. A fox crosses a bridge.",
        "Shot 1: A fox wakes. Shot 2: It yawns, in stop-motion.",
        "A photorealistic 3D animated film about a snail.",
        "A heron in watercolour style.",
        "Not live action: a cartoon fox.",
        "皮克斯风格，一只蜗牛过马路。",
        "一段anime风格的短片。",
    ],
)
def test_a_drawn_style_is_animation(prompt):
    assert medium_of(parse_prompt("film", prompt)) == "animation"


@pytest.mark.parametrize(
    "prompt",
    [
        "A fox crosses a bridge.",
        "Two aunts have an animated conversation.",
        "A boy in a cartoon print T-shirt.",
        "A boy with a cartoon dinosaur backpack.",
        "A girl watches a cartoon.",
        "The television plays an old cartoon.",
        "Real footage, not a cartoon or anime.",
        "Live action, lit for an oil painting look.",
        "男孩穿着卡通T恤，正在看动画片。",
        "电影质感，不要动画风格。",
    ],
)
def test_anything_else_is_live_action(prompt):
    assert medium_of(parse_prompt("film", prompt)) == "live-action"


@pytest.mark.parametrize(
    ("genre", "medium"),
    [
        ("Animation", "animation"),
        ("Animated Comedy", "animation"),
        ("动画", "animation"),
        ("Action", "live-action"),
    ],
)
def test_the_genre_can_say_animation(genre, medium):
    assert medium_of(take("A fox naps.").model_copy(update={"genre": genre})) == medium
