import re

import pytest

from cinegauge.operators.sound.wording import best_match, is_readable, is_wordless


def share(line, heard):
    """Whisper gives Chinese a character at a time."""
    return best_match(line, re.findall(r"[\u3400-\u9fff]|[^\s\u3400-\u9fff]+", heard)).share


@pytest.mark.parametrize(
    ("line", "heard"),
    [
        ("Eighty-seven seconds, move.", "87 seconds move!"),
        ("It was nineteen eighty-four.", "It was 1984."),
        ("You owe me forty dollars.", "You owe me $40."),
        ("The third time.", "The 3rd time"),
        ("I am not going to, Mister Lee.", "I'm not gonna, Mr. Lee."),
        ("A tea bag.", "A teabag."),
        ("Wait for the knight.", "Weight 4 the night."),
        ("Go home. (softly)", "Well, go home, then."),
        ("Go home. (回家)", "Go home."),
        ("這封信是誰寫的？", "这封信是谁写的"),
        ("她在这里。", "他再这里"),
        ("还有二十五分钟。", "还有25分钟"),
        ("还有两个人。", "还有2个人"),
        ("那是2024年。", "那是2024年"),
        ("那是一九八七年。", "那是1987年"),
    ],
)
def test_spelling_costs_nothing(line, heard):
    assert share(line, heard) == 1


@pytest.mark.parametrize(
    ("line", "heard", "expected"),
    [
        ("Shut the gate behind you.", "Shut the door behind you.", 0.8),
        ("Shut the gate behind you.", "Shut the gate.", 0.6),
        ("I did see him.", "I didn't see him.", 0.75),
        ("We have 15 left.", "We have 90 left.", 0.75),
        ("我明天回来。", "我昨天回来", 0.8),
        ("我明天回来。", "I return tomorrow.", 0),
        ("Shut the gate.", "", 0),
    ],
)
def test_other_words_cost_their_share(line, heard, expected):
    assert share(line, heard) == pytest.approx(expected)


def test_the_words_that_say_the_line_are_found():
    assert best_match("green tea", ["A", "cup", "of", "green", "tea.", "Mmm."]).words == range(3, 5)


def test_hums_and_other_writing_are_told_from_lines():
    assert all(map(is_wordless, ["Mmm.", "Oh, ah!", "嗯……", "Haha (laughing)"]))
    assert not any(map(is_wordless, ["Oh no.", "Ham.", "嗯，好。", "(Go)", "42"]))
    assert all(map(is_readable, ["Café, 2 €", "你好"]))
    assert not any(map(is_readable, ["行きましょう", "Привет"]))
