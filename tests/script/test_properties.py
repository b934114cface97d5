"""What holds of the prompt parser, whatever the prompt."""

import json
from collections import Counter
from pathlib import Path

from cn2an import an2cn
from hypothesis import given
from hypothesis import strategies as st
from seeded import seeded

from cinegauge import InputError
from cinegauge.script import claims, drama_of, headcount, medium_of, parse_prompt
from cinegauge.script.parse import complete
from cinegauge.script.records import draft_from

WIDE = str.maketrans("0123456789", "０１２３４５６７８９")
MARKERS = [
    *("Shot {n}: ", "SHOT {n} - ", "Shot #{n} - ", "Shot #{n}. ", "shot{n}:", "Shot {n:02}: "),
    *("Shot {wide}：", "**Shot {n}:** ", "[Shot {n}] ", "Scene {n}: ", "Shot {n} – "),
    *("镜头{n}：", "镜头 {wide}：", "镜头{han}：", "镜头{han} ", "镜头{han}，", "【镜头{n}】"),
    *("分镜{n}、", "第 {n} 幕：", "第{han}个镜头：", "\n## Shot {n}\n", "\n- Shot {n}: "),
]
SENTENCES = [
    *("A baker opens her shop.", "Close-up, the camera pans left.", "@role1 waits in [scene1]."),
    *('She says, "Shot 2: action!"', "He shot 2 arrows.", "The same yard as in Shot 1, now empty."),
    *("3 dogs bark.", "Zoë's 2 cats nap (at 5:30).", "Cut to her hands.", "It doesn't stop!"),
    *("小猫在窗台上睡觉。", "镜头一转，母鸡走进院子。", "船长大喊：“抓紧绳子！”", "三个人走来。"),
    *("一位女孩回头。", "十字路口下着雨。"),
]
passages = st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=3).map(" ".join)

PIECES = [
    *("Shot ", "Scene ", "镜头", "第", "幕", "1", "2", "３", "一", "十", "²", "٣", "one", "First "),
    *":：.,-#*_[]()（）\"“”'「」@ \n\r\t。",
    *(
        "a ",
        "the ",
        "man ",
        "she ",
        "and ",
        "says",
        "role",
        "pans ",
        "red ",
        "女孩",
        "的",
        "İ",
        "ſ",
    ),
]
jumbles = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join)


def marked(marker, n):
    return marker.format(n=n, wide=str(n).translate(WIDE), han=an2cn(n))


@seeded(200)
@given(
    st.sampled_from(MARKERS),
    st.just("") | passages,
    st.lists(passages, min_size=1, max_size=13),
    st.sampled_from([" ", "\n", "\r\n\r\n"]),
)
def test_a_script_in_any_style_of_marker_parses_back(marker, story, shots, gap):
    written = [marked(marker, n) + text for n, text in enumerate(shots, 1)]
    script = parse_prompt("x", gap.join([story, *written]))
    assert (script.story, [shot.text for shot in script.shots]) == (story, shots)


def parsed(prompt):
    try:
        return parse_prompt("x", prompt)
    except InputError:
        return None


@seeded(500)
@given(jumbles)
def test_any_text_is_refused_or_gives_a_script_that_can_be_questioned(prompt):
    if script := parsed(prompt):
        assert script.shots
        for index, shot in enumerate(script.shots):
            assert shot.text.strip() and shot.cuts >= 0
            assert all(claim.text.strip() for claim in claims(script, index))
            headcount(script, index)
        assert drama_of(script) in ("action", "dialogue", "neither")
        assert medium_of(script) in ("animation", "live-action")


@seeded(200)
@given(
    st.lists(st.tuples(*map(st.sampled_from, ("жюя", PIECES, [*MARKERS, "镜头2（", " ", "\n"]))))
)
def test_no_word_is_lost_or_moved(pieces):
    """The Cyrillic letters stand for words, since no marker is spelt with them."""
    prompt = "".join(piece + word + marked(m, n) for n, (word, piece, m) in enumerate(pieces, 1))
    prompt += "я"
    if script := parsed(prompt):
        kept = script.story + "".join(shot.text for shot in script.shots)
        assert [c for c in kept if c in "жюя"] == [c for c in prompt if c in "жюя"]
        assert Counter("".join(kept.split())) <= Counter(prompt)


@seeded(200)
@given(jumbles | st.lists(passages, min_size=1, max_size=4).map(" Shot 9: ".join))
def test_the_printed_form_reads_back_unchanged(prompt):
    if script := parsed(prompt):
        again = complete(draft_from(json.loads(script.model_dump_json()), Path()))
        assert again == script
        shots = range(len(script.shots))
        assert [claims(again, i) for i in shots] == [claims(script, i) for i in shots]
