import pytest

from cinegauge.script.marks import marks_in
from cinegauge.script.model import Script, Shot


def marks(text):
    return [str(mark) for mark in marks_in(Script(id="a", shots=[Shot(text=text)]), 0)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "A man in a dark coat stands on the right side of the frame, facing left.",
            ["the man, right", "the man, faces left"],
        ),
        (
            "On the left, an old man reads. On the right, a young woman pours tea.",
            ["the man, left", "the woman, right"],
        ),
        (
            "A girl sits in the foreground with her back to the camera.",
            ["the girl, foreground", "the girl, faces away"],
        ),
        (
            "A man stands on the left. He faces the camera.",
            ["the man, left", "the man, faces camera"],
        ),
        ("A woman stands to the left of a man.", ["the woman, left of another (the man)"]),
        ("A man and a woman sit face to face.", ["the man, face to face (the woman)"]),
        ("A dog stands on the left, then runs to the right.", ["the dog, travels right"]),
        ("一个男人站在画面右侧，面朝左侧。", ["男人, right", "男人, faces left"]),
        ("画面左侧是一位老人，画面右侧是一个女孩。", ["老人, left", "女孩, right"]),
        ("站在画面右侧的女孩背对镜头。", ["女孩, right", "女孩, faces away"]),
        ("女人站在男人的左边。", ["女人, left of another (男人)"]),
    ],
)
def test_a_place_or_a_facing_goes_to_whom_it_is_said_of(text, expected):
    assert marks(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "A man holds a cup in his right hand.",
        "A man sits on the left side of the bed.",
        "A man reads, a lamp on the left.",
        "A man stands in a field with mountains in the background.",
        "A man looks screen left.",
        'A man says, "Stand on the left."',
        "A man walks, and the camera moves to the right.",
        "A woman does not face the camera.",
        "A woman stands with her back to the camera, then turns to face the camera.",
        "男人举起左手。",
        "一个男人在看书，画面左侧是一盏台灯。",
        "一个男人站在田野里，背景是群山。",
    ],
)
def test_other_sides_and_passing_states_set_no_mark(text):
    assert marks(text) == []
