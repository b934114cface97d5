import pytest
from script.samples import AVGEN, LONGLIVE, STBENCH, STORYEVAL, VISTORY, msvbench

from cinegauge.errors import InputError
from cinegauge.script import read_suite, shots_with


def picture(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    return str(path.resolve())


def test_storyeval(saved):
    (script,) = read_suite(saved(STORYEVAL))
    assert (script.id, script.story) == ("A_hen_hops_and_then_pecks", "A hen hops, and then pecks.")
    assert script.tags == ["animal", "2_events"]
    assert [(event.text, event.end_s) for event in script.events] == [
        ("A hen hops", None),
        ("And then the hen pecks", None),
    ]


def test_avgen(saved):
    teaser, plain = read_suite(saved(AVGEN))
    assert (teaser.id, teaser.genre, teaser.story) == ("FERRY_ _Who Pays__", "Mystery", "A teaser.")
    assert [shot.scale for shot in teaser.shots] == [[], ["close-up"]]
    assert (plain.id, plain.genre, len(plain.shots)) == ("Kettle", None, 1)


def test_avgen_keeps_the_first_prompt_of_a_video_name(saved, caplog):
    items = [{"content": "x" * 179 + f" {text}", "prompt": text} for text in ("Rain.", "Snow.")]
    (script,) = read_suite(saved(items, "suite.jsonl"))
    assert (script.id, script.shots[0].text) == ("x" * 179, "Rain.")
    assert "line 2: left out, since the prompt on line 1" in caplog.text


def test_longlive(saved):
    first, second = read_suite(saved(LONGLIVE, "suite.jsonl"))
    assert (first.id, second.id, second.events[0].text) == ("1", "2", "A seal dives.")
    assert [(event.start_s, event.end_s) for event in first.events] == [(0, 10), (10, 20)]


def test_stbench_joins_clips_that_no_cut_divides(saved):
    (script,) = read_suite(saved(STBENCH, "bees.json"))
    assert (script.id, script.story) == ("bees", "A woman keeps bees.")
    assert [shot.text for shot in script.shots] == [
        "A woman opens a hive.\nShe lifts a frame.",
        "Bees swarm.\nThey settle.",
        "She rests.",
    ]


def test_stbench_flags_overrule_a_cut_in_the_prose(saved):
    scene = {"video_prompts": ["Bees swarm.", "The final shot shows a hive."], "cut": [True, False]}
    (script,) = read_suite(saved({"scenes": [scene]}))
    assert [shot.cuts for shot in script.shots] == [0]


def test_msvbench_ids_may_be_numbers(saved):
    (script,) = read_suite(saved(msvbench(characters=[2.0, 1])))
    assert script.shots[0].characters == ["Bo", "Old Ana"]


def test_msvbench(saved, tmp_path):
    picture(tmp_path / "characters/07/Old_Ana/a.jpg")
    portrait = picture(tmp_path / "characters/07/Old_Ana/img.png")
    (script,) = read_suite(saved(msvbench(), "script/07.json"))
    assert (script.id, script.cast) == ("07", {"Old Ana": "old woman", "Bo": "Bo"})
    assert script.references == {"Old Ana": portrait}
    assert shots_with(script, "Old Ana") == [1]
    assert [(shot.characters, shot.scene) for shot in script.shots] == [
        (["Bo"], "mill"),
        (["Old Ana", "Bo"], "scene2"),
    ]


@pytest.mark.parametrize(
    ("distance", "angle", "labels"),
    [
        ("Long Shot", "Eye Level Shot", ["long", "eye-level"]),
        ("Full Shot", "Low Angle Shot", ["full", "low"]),
        ("Medium Long Shot", "High Angle Shot", ["medium-full", "high"]),
        ("Medium Shot", "Bird's Eye View", ["medium", "birds-eye"]),
        ("Close-Up", "Tilted Shot", ["close-up", "dutch"]),
        ("Extreme Close-Up", "Perspective Compression", ["extreme-close-up"]),
    ],
)
def test_msvbench_directions(saved, caplog, distance, angle, labels):
    (script,) = read_suite(saved(msvbench(shot_distance=distance, camera_angle=angle)))
    assert script.shots[0].scale + script.shots[0].angle == labels
    assert not caplog.text


def test_msvbench_warns_of_an_unknown_direction(saved, caplog):
    (script,) = read_suite(saved(msvbench(camera_angle="Sideways")))
    assert script.shots[0].angle == []
    assert "scene 1, clip 1: 'Sideways' is no angle" in caplog.text


def test_vistorybench_is_english_where_it_can_be(saved, tmp_path):
    portrait = picture(tmp_path / "03/image/Mina/00.jpg")
    (script,) = read_suite(saved(VISTORY, "03/story.json"))
    (shot,) = script.shots
    assert (script.id, script.genre, script.story) == ("03", "Fable", "Mina seeks her goat.")
    assert script.cast == {"Mina": "A girl in a yellow coat", "山羊": "一只白山羊"}
    assert script.references == {"Mina": portrait}
    assert shot.text == "Medium shot, low angle. Morning, a barn. Mina holds a rope."
    assert (shot.characters, shot.scale, shot.angle) == (["Mina", "山羊"], ["medium"], ["low"])


def test_vistorybench_in_chinese(saved, tmp_path):
    portrait = picture(tmp_path / "03/image/Mina/00.jpg")
    (script,) = read_suite(saved(VISTORY, "03/story.json"), language="zh")
    (shot,) = script.shots
    assert (script.genre, script.references) == ("寓言", {"米娜": portrait})
    assert (shot.characters, shot.scale, shot.angle) == (["米娜", "山羊"], ["medium"], ["low"])


def test_no_other_format_has_a_language(saved):
    with pytest.raises(InputError, match="is not a ViStoryBench story"):
        read_suite(saved(STBENCH), language="zh")


@pytest.mark.parametrize(
    ("story", "pattern"),
    [(STBENCH, "{}.json"), (msvbench(), "script/{}.json"), (VISTORY, "{}/story.json")],
)
def test_a_folder_of_stories_is_a_suite(saved, tmp_path, story, pattern):
    for name in ("02", "01"):
        saved(story, pattern.format(name))
    assert [script.id for script in read_suite(tmp_path)] == ["01", "02"]


def test_folders_that_are_no_suite(saved, tmp_path):
    with pytest.raises(InputError, match="is no suite"):
        read_suite(tmp_path)
    saved(AVGEN, "ads.json")
    saved(AVGEN, "news.json")
    with pytest.raises(InputError, match=r"news\.json, line 1: .*already used in .*ads\.json"):
        read_suite(tmp_path)


@pytest.mark.parametrize("suite", [STORYEVAL, AVGEN, LONGLIVE, STBENCH, msvbench(), VISTORY])
def test_the_native_form_reads_back_equal(saved, tmp_path, suite):
    picture(tmp_path / "03/image/Mina/00.jpg")
    scripts = read_suite(saved(suite, "03/story.json"))
    assert read_suite(saved([script.model_dump() for script in scripts], "native.jsonl")) == scripts


@pytest.mark.parametrize(
    ("suite", "message"),
    [
        (STORYEVAL | {"b.mp4": {"prompt": "Rain."}}, ", entry 'b.mp4': event_list is missing"),
        ([{"content": "Rain"}, *AVGEN], ", line 1: prompt is missing"),
        ([*AVGEN, "Rain"], ", line 1: input should be a mapping"),
        ([{"prompts": ["Rain.", " "]}], ", line 1: prompts 2: "),
        ({"scenes": [{"video_prompts": ["A", "B"], "cut": [True]}]}, ": scene 1 has 2 video_"),
        ([STBENCH, STBENCH], ": it holds several stories"),
        (msvbench(characters=["9"]), ": scene 1, clip 1 has the character '9'.* are 1, 2"),
        (VISTORY | {"Shots": [*VISTORY["Shots"], {}]}, ": Shots 2 Setting Description is missing"),
    ],
)
def test_errors_name_file_place_and_cause(saved, suite, message):
    with pytest.raises(InputError, match=rf"suite\.json{message}"):
        read_suite(saved(suite))


@pytest.mark.parametrize(
    ("record", "key"),
    [
        ({"id": "a", "prompts": ["Rain."]}, "prompts"),
        ({"ID": "a", "prompts": ["Rain."]}, "ID"),
        ({"id": "a", "content": "Rain", "prompt": "Rain."}, "content"),
        ({"id": "a", "Shots": [{"text": "Rain."}]}, "Shots"),
        ({"id": "a", "scenes": [{"text": "Rain."}]}, "scenes"),
        ({"id": "a", "script": "Rain."}, "script"),
        ({"id": "a", "event_list": ["Rain."]}, "event_list"),
        ({"id": "a", "prompt": "Rain.", "videos": ["a.mp4"]}, "videos"),
        ({"uuid": "a", "events": [{"text": "Rain."}]}, "uuid"),
        ({"id": "a", "uuid": "b", "prompt": "Rain."}, "uuid"),
    ],
)
def test_a_mistyped_native_record_is_not_taken_for_another_format(saved, record, key):
    with pytest.raises(InputError, match=f"line 1: unknown key '{key}' in a script"):
        read_suite(saved(record))
