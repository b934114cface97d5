import pytest

from cinegauge.script import parse_prompt
from cinegauge.script.speakers import speakers


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('The man looks at her and replies, "Out."', ["man"]),
        ('"I waited all night," she tells him.', ["woman"]),
        ('The man nods. "Fine," says the woman.', ["woman"]),
        ('He turns to her and whispers: "Sorry." She answers, "Go."', ["man", "woman"]),
        ('The man leans on the rail, repeating in a low voice: "Fine."', ["man"]),
        ('The man waits. A narrator says, "It was late."', [None]),
    ],
)
def test_each_line_has_its_speaker(text, expected):
    script = parse_prompt("s", f"Shot 1: A woman and a man sit in a kitchen. Shot 2: {text}")
    assert speakers(script, 1) == expected


def test_in_chinese_the_one_addressed_is_not_the_speaker():
    script = parse_prompt("s", "镜头1：女孩对老人说：“你好。”镜头2：老人看着女孩，回答：“你来了。”")
    assert [speakers(script, index) for index in (0, 1)] == [["女孩"], ["老人"]]
