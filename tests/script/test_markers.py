import pytest

from cinegauge.script import language_of, parse_prompt


def texts(prompt):
    return [shot.text for shot in parse_prompt("x", prompt).shots]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Shot 1: ", " Shot 2: "),
        ("SHOT 1 - ", "\nSHOT 2 - "),
        ("shot1:", " shot2:"),
        ("Shot #1. ", " Shot #2. "),
        ("Shot 01: ", "\r\nShot 02: "),
        ("Shot one: ", " Shot two: "),
        ("First shot: ", " Second shot: "),
        ("**Shot 1:** ", "\n**Shot 2:** "),
        ("## Shot 1\n", "\n## Shot 2\n"),
        ("[Shot 1] ", " [Shot 2] "),
        ("Scene 1: ", " Scene 2: "),
        ("1. ", "\n2. "),
        ("镜头1：", "镜头2："),
        ("镜头 １: ", "\n镜头 ２: "),
        ("镜头一：", "镜头二："),
        ("【镜头1】", "【镜头2】"),
        ("分镜1、", "\n分镜2、"),
        ("第 1 幕：", "\n 第 2 幕："),
        ("第一个镜头：", "第二个镜头："),
    ],
)
def test_marker_spellings(first, second):
    assert texts(f"{first}A hen walks.{second}A fox waits.") == ["A hen walks.", "A fox waits."]


@pytest.mark.parametrize(
    "prompt",
    [
        "A hen walks across a yard.",
        "He shot 2 arrows at the target.",
        'The director shouts, "Shot 2: action!"',
        "A hen walks in [scene1].",
        "镜头一转，母鸡走进院子。",
    ],
)
def test_words_that_only_look_like_markers(prompt):
    assert texts(prompt) == [prompt]


def test_a_shot_may_refer_to_an_earlier_one():
    assert texts("Shot 1: A hen. Shot 2: The same yard as in Shot 1, now empty.") == [
        "A hen.",
        "The same yard as in Shot 1, now empty.",
    ]


def test_stray_quotation_marks_hide_no_marker():
    assert texts('"Shot 1: A hen. Shot 2: A fox."') == ["A hen.", "A fox."]
    assert len(texts('Shot 1: A boy says, "Hello. Shot 2: A girl says, "Bye."')) == 2


def test_a_shot_may_open_with_a_count():
    assert texts("分镜1、下雨。分镜2、3个人走来。") == ["下雨。", "3个人走来。"]


def test_a_marker_in_a_spoken_line_begins_no_shot():
    assert texts('Shot 1: She says, "Shot 2: action!"') == ['She says, "Shot 2: action!"']


def test_more_than_nine_shots():
    numbers = [*"一二三四五六七八九十", "十一", "十二"]
    assert len(texts("".join(f"镜头{number}：下雨。" for number in numbers))) == 12


def test_the_preamble_is_the_story_and_sets_the_colour():
    script = parse_prompt("x", "A fable in warm tones. Shot 1: A hen. Shot 2: A fox. Cool tones.")
    assert script.story == "A fable in warm tones."
    assert [shot.color for shot in script.shots] == [["warm"], ["cool"]]


@pytest.mark.parametrize(
    ("text", "cuts"),
    [
        ("A hen pecks. Cut to a fox. Then cut back to the hen.", 2),
        ("A hen pecks. The final shot shows an empty yard.", 1),
        ("Cut to a fox.", 0),
        ("A tailor holds cloth that was cut to size.", 0),
        ('She says, "Then cut to the fox."', 0),
        ("母鸡在啄米，镜头切到狐狸。", 1),
    ],
)
def test_cuts_asked_for_in_prose(text, cuts):
    assert parse_prompt("x", text).shots[0].cuts == cuts


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ('A girl says, "Come here." A boy replies: "No!"', ["Come here.", "No!"]),
        ('"Hold on," the pilot whispers.', ["Hold on"]),
        ("A girl shouts, 'I can't see!'", ["I can't see!"]),
        ("A girl asks: “¿Dónde?” (Where?)", ["¿Dónde?"]),
        ('A van stops under a sign that reads "No parking."', []),
        ('A dog named "Biscuit" sleeps.', []),
        ("船长大喊：“抓紧绳子！”", ["抓紧绳子！"]),
        ("招牌上写着“面馆”。", []),
    ],
)
def test_dialogue(text, lines):
    assert parse_prompt("x", text).shots[0].dialogue == lines


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ('A cook says: "欢迎光临，请坐。"', "en"),
        ("厨师@character1说：“Come on in, everyone.”", "zh"),
    ],
)
def test_language_is_that_of_the_description(text, language):
    assert language_of(text) == language
