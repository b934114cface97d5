import csv
import os
import re
from collections import Counter

import pytest
from studies import MODELS, STORIES, stored_study, story
from study.surveys.survey_tools import questions_in

import cinegauge
from cinegauge import InputError
from cinegauge.script import Event, Script, Shot


def key_of(kit):
    return list(csv.DictReader(kit.key.read_text("utf-8").splitlines()))


def text_of(kit, version=1):
    return (kit.handout / f"version{version}" / "questionnaire.txt").read_text("utf-8")


def test_the_key_tells_each_file_and_the_handout_tells_nothing(tmp_path):
    stories = [story(id) for id in ("id-one", "id-two")]
    for each in stories:
        each.script = Script(id=each.script.id, shots=[Shot(text="@role1 waves.")])
    stories[1].references = {"role1": "id-two.jpg"}
    study = stored_study(tmp_path / "study", stories)
    (study.folder / "media" / "id-two.jpg").write_text("picture")
    for clip in study.design.clip.values():
        os.utime(study.clip_path(clip.id), (0, MODELS.index(clip.model)))
    kit = cinegauge.export_kit(study.folder, tmp_path / "kit")

    folder, rows = kit.handout / "version1", key_of(kit)
    assert len(rows) == 12
    for row in rows:
        assert study.design.clip[(folder / row["file"]).read_text()].model == row["model"]
        assert f"Video {row['letter']}: {row['file']}" in text_of(kit)
    times = [(folder / row["file"]).stat().st_mtime_ns for row in rows]
    assert times == sorted(times)
    assert (folder / "v1-story02-reference1.jpg").read_text() == "picture"
    shown = text_of(kit) + " ".join(path.name for path in kit.handout.rglob("*"))
    assert not [name for name in (*MODELS, "id-one", "id-two", study.design.id) if name in shown]
    assert kit.key.stat().st_mode & 0o077 == 0
    assert sorted(path.name for path in kit.key.parent.iterdir()) == ["handout", "key.csv"]


@pytest.mark.parametrize(("share", "needed"), [(3, 6), (2, 9), (1, 18)])
def test_the_advised_number_of_versions_balances_letters_and_stories(tmp_path, share, needed):
    study = stored_study(tmp_path / "study", stories_per_rater=share)
    first = cinegauge.export_kit(study, tmp_path / "first")
    assert f"--versions {needed}," in first.warnings[-1]
    assert ("in no version" in first.warnings[0]) == (share < 3)

    kit = cinegauge.export_kit(study, tmp_path / "kit", versions=needed)
    rows = key_of(kit)
    assert kit.warnings == []
    places = Counter((row["script"], row["model"], row["letter"]) for row in rows)
    assert list(places.values()) == [1] * len(STORIES) * 36
    assert set(Counter(row["version"] for row in rows).values()) == {share * 6}
    assert rows[: share * 6] == key_of(first)
    assert key_of(cinegauge.export_kit(study, tmp_path / "again")) == rows


@pytest.mark.parametrize(("language", "name"), [("en", "Character con"), ("zh", "角色一致性")])
def test_only_the_question_on_characters_names_them(tmp_path, language, name):
    study = stored_study(tmp_path / "study", [story("bakery")], consent="Our lab keeps this.")
    kit = cinegauge.export_kit(study, tmp_path / "kit", language=language)
    titles = [title for title, _ in questions_in(kit.handout / "version1")]
    assert ["the baker" in title for title in titles] == [False, False, True, False, False]
    assert name in titles[2]
    for text in ("Our lab keeps this.", "A day at the bakery.", "She smiles."):
        assert text in text_of(kit)


def test_a_users_text_cannot_break_the_import_form(tmp_path):
    awkward = "1. Rank this[排序题]\n\n2、<b>Then</b>\u2028【多选题】 ____ {number}"
    told = story("bakery", MODELS[:2])
    told.script = Script(id="bakery", story=awkward, events=[Event(text=awkward)])
    told.characters = [awkward]
    study = stored_study(tmp_path / "study", [told], title=awkward, consent=awkward)
    text = text_of(cinegauge.export_kit(study, tmp_path / "kit"))

    title, _, *blocks = map(str.splitlines, text.split("\n\n"))
    assert len(title) == 1
    assert [len(block) for block in blocks] == [2, *[1] * 5, *[3] * 5]
    assert re.findall(r"^(\d+)", text, re.MULTILINE) == list("123456")
    assert re.findall(r"[\[【<](.*?)[\]】>]", text) == [
        "单选题",
        *["段落说明"] * 5,
        *["排序题"] * 5,
    ]
    assert text.count("Rank this") == 5
    assert "__" not in text


def test_a_study_with_no_title_gets_one(tmp_path):
    kit = cinegauge.export_kit(stored_study(tmp_path / "study", title=""), tmp_path / "kit")
    assert text_of(kit).startswith("Comparing videos\n\n")


def test_a_title_that_names_a_model_is_pointed_out(tmp_path, cli):
    study = stored_study(tmp_path / "study", title="Heron against the rest")
    result = cli("study", "export", study.folder, "--out", tmp_path / "kit", "--versions", 6)
    assert result.exit_code == 0
    assert "will read 'heron' in the title" in result.output


def test_refusals_leave_everything_as_it_was(tmp_path):
    with pytest.raises(InputError, match="is a rating study"):
        cinegauge.export_kit(stored_study(tmp_path / "graded", task="rating"), tmp_path / "kit")
    study = stored_study(tmp_path / "study")
    with pytest.raises(InputError, match="1 or more"):
        cinegauge.export_kit(study, tmp_path / "kit", versions=0)
    with pytest.raises(InputError, match="is in use"):
        cinegauge.export_kit(study, tmp_path / "graded")
    study.clip_path(study.design.stories[-1].clips[0].id).unlink()
    with pytest.raises(InputError, match=r"No kit was written.*\.mp4"):
        cinegauge.export_kit(study, tmp_path / "kit")
    assert list((tmp_path / "kit").iterdir()) == []
    with study.register() as register:
        assert register.versions() == []


def test_samples_that_no_version_shows_are_counted(tmp_path):
    study = stored_study(tmp_path / "study", [story("a", MODELS[:2], samples=(0, 1, 2))])
    one, six = (cinegauge.export_kit(study, tmp_path / str(n), versions=n) for n in (1, 6))
    assert "Samples that are in no version: 4." in one.warnings[-1]
    assert six.warnings == []
