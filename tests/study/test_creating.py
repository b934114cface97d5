"""`study create`: what raters will get, and what the owner is told."""

import json
import shutil

import av
import numpy as np
import pytest
from hall import Hall, grey_film, shoot
from PIL import Image
from studies import MODELS

import cinegauge
from cinegauge.media.playable import is_playable
from cinegauge.media.probe import probe
from cinegauge.media.reader import read_frames
from cinegauge.study.returns import returns_of
from cinegauge.study.store import MEDIA

PAIR = MODELS[:2]
BAKERY = {"id": "bakery", "prompt": "Shot 1: A baker opens her shop. Shot 2: The baker smiles."}


@pytest.fixture
def shot(tmp_path):
    return shoot(tmp_path, [BAKERY], PAIR)


def prints(study):
    return {clip.model: study.clip_path(clip.id) for clip in study.design.stories[0].clips}


def greys(path):
    return np.array([frame.thumbnail(96, 54).mean(axis=2) for frame in read_frames([path])])


def test_the_command_names_what_is_missing_broken_and_uneven(cli, tmp_path):
    suite, videos = shoot(tmp_path, models=MODELS[:3])
    (videos / "heron" / "bakery.mp4").unlink()
    for model in ("heron", "osprey"):
        (videos / model / "orchard.mp4").write_bytes(b"half a download")
    grey_film(videos / "kestrel" / "harbour.mp4", 100, tone=True)

    result = cli("study", "create", suite, videos, "--out", tmp_path / "study")

    assert result.exit_code == 1
    for line in ("missing: heron/bakery", "osprey/orchard.mp4", "left out: orchard", "--mute"):
        assert line in result.stdout
    design = cinegauge.open_study(tmp_path / "study").design
    assert {id: len(story.models) for id, story in design.story.items()} == {
        "bakery": 2,
        "harbour": 3,
    }
    assert len(design.dimensions) == 5


def test_prints_are_joined_made_alike_and_keep_no_word_of_their_source(shot, tmp_path):
    suite, videos = shot
    (videos / "heron" / "bakery.mp4").unlink()
    for name, level in (("1.webm", 60), ("2.gif", 180)):
        grey_film(videos / "heron" / "bakery" / name, level, size=(64, 64))
    plain = grey_film(tmp_path / "plain.mp4", 100, tone=True)
    with av.open(plain) as old, av.open(videos / "kestrel" / "bakery.mp4", "w") as new:
        new.metadata["comment"] = "made by kestrel"
        copies = {stream: new.add_stream_from_template(stream) for stream in old.streams}
        for packet in (packet for packet in old.demux() if packet.size):
            packet.stream = copies[packet.stream]
            new.mux(packet)
    assert b"kestrel" in (videos / "kestrel" / "bakery.mp4").read_bytes()

    study = cinegauge.create_study(suite, videos, out=tmp_path / "s", size=(128, 72), mute=True)

    for path in prints(study).values():
        info = probe([path])
        assert (info.width, info.height, info.has_sound) == (128, 72, False)
        assert is_playable([path])
    for path in (study.folder / MEDIA).iterdir():
        assert not any(model.encode() in path.read_bytes() + path.name.encode() for model in PAIR)
    joined = greys(prints(study)["heron"])
    assert joined[[0, -1], :, 30:66].mean(axis=(1, 2)) == pytest.approx([60, 180], abs=12)
    assert joined[:, :, :15].max() < 10, "a square gets bars"
    assert not [each for each in study.design.findings if each.startswith(("size", "sound"))]


def test_a_stopped_command_converts_only_what_is_new(shot, tmp_path):
    first = cinegauge.create_study(*shot, out=tmp_path / "a")
    shutil.copytree(first.folder / MEDIA, tmp_path / "b" / MEDIA)
    grey_film(shot[1] / "heron" / "bakery.mp4", 40)

    second = prints(cinegauge.create_study(*shot, out=tmp_path / "b"))

    assert second["kestrel"].stat().st_mtime_ns == prints(first)["kestrel"].stat().st_mtime_ns
    assert greys(second["heron"]).mean() == pytest.approx(40, abs=5)


def test_the_character_question_names_those_who_return(tmp_path):
    script = {
        "id": "a",
        "cast": {"Mara": "a baker in a red apron", "boy": "a small boy"},
        "shots": [
            {"text": "Mara waves to the boy.", "characters": ["Mara", "boy"]},
            {"text": "Mara bakes.", "characters": ["Mara"], "scale": ["close-up"]},
        ],
    }
    study = cinegauge.create_study(*shoot(tmp_path, [script], PAIR), out=tmp_path / "s")
    rater = Hall(study).rater()
    rater.look()

    asked = rater.text[rater.text.index("Character consistency") :]
    assert "Characters: Mara (a baker in a red apron)<" in asked
    assert study.design.stories[0].directions == {2: ["close-up"]}


def test_a_chinese_suite_opens_in_chinese(tmp_path):
    script = {"id": "a", "prompt": "第1幕：一只乌鸦飞过小路。第2幕：乌鸦落在水罐旁。"}

    study = cinegauge.create_study(*shoot(tmp_path, [script], PAIR), out=tmp_path / "s")

    assert "知情同意" in Hall(study).visitor().get("/").text
    assert "乌鸦" in study.design.stories[0].characters[0]


def test_the_owner_is_told_when_their_own_words_name_a_model(shot, tmp_path):
    (tmp_path / "own.yaml").write_text("- id: fun\n  question: Is it better than kestrel?")
    own = {"title": "Heron against the rest", "dimensions": tmp_path / "own.yaml"}

    assert cinegauge.create_study(*shot, out=tmp_path / "s", **own).design.findings == [
        "not blind: raters will read 'heron' in the title",
        "not blind: raters will read 'kestrel' in the dimension fun",
    ]


def test_a_file_replaces_the_dimensions(shot, tmp_path):
    file = tmp_path / "own.yaml"
    file.write_text(
        "- {id: fun, name: No, question: {zh: '哪段最有趣 {x}？'}}\n"
        "- {id: calm, name: {en: Calm, zh: 平静}, question: Which is calmest}",
        "utf-8-sig",
    )
    rater = Hall(cinegauge.create_study(*shot, out=tmp_path / "s", dimensions=file)).rater()
    rater.look()

    assert rater.keys == ["fun", "calm"]
    assert all(text in rater.text for text in ("<h2>No</h2>", "哪段最有趣 {x}？", "<h2>Calm</h2>"))


@pytest.mark.parametrize(
    ("text", "task", "cause"),
    [
        ("", "ranking", "holds no dimensions"),
        ("- fun", "ranking", "dimension 1 is only 'fun'"),
        ("- {id: a}", "ranking", "question: Field required"),
        ("- {id: a, question: q, qestion: r}", "ranking", "qestion"),
        ("- {id: a, question: {fr: q}}", "ranking", "'en' or 'zh'"),
        ("- {id: a, question: q}\n- {id: a, question: r}", "ranking", "used twice"),
        ("- {id: a, question: q, anchors: [bad, good]}", "rating", "5 anchors"),
        ("- id: a\n question: [", "ranking", "not valid YAML"),
    ],
)
def test_a_bad_file_of_dimensions_is_named(shot, tmp_path, text, task, cause):
    (tmp_path / "own.yaml").write_text(text)

    with pytest.raises(cinegauge.InputError, match=rf"(?s)own\.yaml.*{cause}"):
        cinegauge.create_study(
            *shot, out=tmp_path / "s", task=task, dimensions=tmp_path / "own.yaml"
        )
    assert not (tmp_path / "s").exists()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--models", "heron"], "2 to 10 models, not 1"),
        (["--models", "heron,egret"], "names 'egret'"),
        (["--metrics", "narative"], "It has narrative"),
        (["--size", "721x400"], "even sides"),
        (["--size", "big"], "1280x720"),
        (["--stories-per-rater", "0"], "1 or more"),
        (["--completion-url", "javascript:alert(1)"], "begins with https://"),
        (["--task", "checklist"], "No script has events"),
        (["--task", "rating", "--metrics", "audio_sync"], "all of sound"),
        (["--attention", "3"], "Ask for fewer"),
    ],
)
def test_unusable_options_are_refused(cli, shot, tmp_path, flags, cause):
    result = cli("study", "create", *shot, "--out", tmp_path / "s", *flags)

    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr
    assert not (tmp_path / "s" / "study.sqlite").exists()


def test_a_study_is_never_written_over(cli, shot, tmp_path):
    token = cinegauge.create_study(*shot, out=tmp_path / "s").token

    assert "a study already" in cli("study", "create", *shot, "--out", tmp_path / "s").stderr
    assert cinegauge.open_study(tmp_path / "s").token == token


def test_a_check_has_a_blurred_and_a_frozen_copy_of_a_video_that_moves(shot, tmp_path):
    grey_film(shot[1] / "kestrel" / "bakery.mp4", 200, moving=False)
    study = cinegauge.create_study(*shot, out=tmp_path / "s", attention=1)
    clips = study.design.checks[0].clips

    intact, blurred, frozen = (greys(study.clip_path(clip.id)) for clip in clips)

    assert np.abs(np.diff(frozen, axis=0)).mean() < 1 < np.abs(np.diff(intact, axis=0)).mean()
    assert np.abs(np.diff(blurred)).max() < 0.7 * np.abs(np.diff(intact)).max()
    hall = Hall(study)
    for first in (0, 1, 2):
        rater = hall.rater()
        rater.look(), rater.watch(), rater.rank(), rater.look()
        place = rater.watch().index(study.clip_path(clips[first].id).read_bytes())
        rater.rank([place, *{0, 1, 2} - {place}])
    returns = returns_of(study)
    assert [conduct.checks_failed for conduct in returns.conduct.values()] == [0, 1, 1]
    assert {rating.item.model for rating in returns.ratings} == set(PAIR)


def test_a_rating_asks_what_applies_and_shows_the_reference(tmp_path):
    exif = Image.Exif()
    exif[305] = "kestrel"
    Image.new("RGB", (40, 40), "red").save(tmp_path / "baker.jpg", exif=exif)
    prompt = "Shot 1: Close-up. [character1] bakes. Shot 2: [character1] waves."
    script = {"id": "a", "prompt": prompt, "references": {"character1": "baker.jpg"}}
    suite, videos = shoot(tmp_path, [script], PAIR)
    grey_film(videos / "heron" / "a.mp4", 100, tone=True)
    hall = Hall(cinegauge.create_study(suite, videos, out=tmp_path / "s", task="rating"))
    rater, asked = hall.rater(), []

    while rater.look():
        asked.append(set(rater.keys))
        assert "Two steps wider or tighter than asked." in rater.text
        assert b"kestrel" not in rater.get(f"{rater.sheet}/references/0").raise_for_status().content
        rater.watch()
        answers = dict.fromkeys(rater.keys, 4) | {"lighting": None}
        assert rater.send_answers(answers | {"sharpness": 6}).status_code == 422
        rater.send_answers(answers).raise_for_status()

    assert {"shot_scale", "character_fidelity", "lighting"} <= asked[0]
    assert not {"camera_movement", "dialogue", "scene_fidelity"} & (asked[0] | asked[1])
    rated = {(r.item.model, r.item.metric): r.value for r in returns_of(hall.study).ratings}
    assert rated["heron", "sound_fidelity"] == rated["kestrel", "sharpness"] == 4
    assert not {("kestrel", "sound_fidelity"), ("heron", "lighting")} & rated.keys()


def test_a_story_with_nothing_to_hear_is_left_out_of_a_study_of_sound(tmp_path):
    suite, videos = shoot(tmp_path, [BAKERY, BAKERY | {"id": "silent"}], PAIR)
    grey_film(videos / "heron" / "bakery.mp4", 100, tone=True)
    (videos / "heron" / "silent.mp4").unlink()

    study = cinegauge.create_study(
        suite, videos, out=tmp_path / "s", task="rating", metrics="sound_fidelity"
    )

    assert list(study.design.story) == ["bakery"]


def test_the_checklist_follows_mevs_arithmetic(tmp_path):
    texts = ["A man sits.", "He reads.", "He stands.", "He leaves."]
    events = [{"text": text, "start_s": n, "end_s": n + 1} for n, text in enumerate(texts)]
    shot = shoot(tmp_path, [{"id": "a", "events": events}, BAKERY], PAIR)
    hall = Hall(cinegauge.create_study(*shot, out=tmp_path / "s", task="checklist"))
    rater = hall.rater()
    rater.look(), rater.watch()
    answers = dict.fromkeys(rater.keys, 1) | {"eea/3": 0, "btc/1": 5, "eoa": [1, 4, 2]}

    assert rater.send_answers(answers | {"eoa": [1, 2, 3]}).status_code == 422
    assert rater.send_answers(answers | {"btc/2": None}).status_code == 422
    assert rater.send_answers(answers).status_code == 204

    rated = {(r.item.metric, r.item.part): r.value for r in returns_of(hall.study).ratings}
    assert rated["eoa", None] == pytest.approx(2 / 6)
    assert [rated["tga", part] for part in (1, 2, 3, 4)] == [1, 1, 0, 1]
    assert [rated["btc", part] for part in (1, 2, 3)] == [5, 1, 1]
    assert "left out: bakery" in hall.study.design.findings[0]


@pytest.fixture
def scored(tmp_path):
    """A run in which the brighter film flickers less, and a study of it."""
    suite, videos = shoot(tmp_path, models=MODELS[:3])
    for model, step in zip(MODELS, (0, 1, 3), strict=False):
        for path in (videos / model).iterdir():
            grey_film(path, 100, frames=8, moving=step)
    options = {"protocols": "quality", "metrics": "temporal_flickering", "previews": False}
    run = cinegauge.evaluate(suite, videos, tmp_path / "run", **options)
    (tmp_path / "own.yaml").write_text("- {id: temporal_flickering, question: Which is calmest}")
    return run, cinegauge.create_study(run, out=tmp_path / "s", dimensions=tmp_path / "own.yaml")


def test_a_run_gives_a_study_and_agrees_with_it(cli, scored):
    run, study = scored
    assert "has no answers yet" in cli("agree", run.folder, study.folder).stderr
    model_of = {study.clip_path(id).read_bytes(): c.model for id, c in study.design.clip.items()}
    hall = Hall(study)
    for careless in (False, False, True):
        rater = hall.rater()
        while rater.look():
            shown = [MODELS.index(model_of[sent]) for sent in rater.watch()]
            order = sorted(range(3), key=shown.__getitem__, reverse=careless)
            rater.rank(order, deciding_s=0.1 if careless else 30)

    everyone = cli("agree", run.folder, study.folder, "--json")
    careful = cli("agree", run.folder, study.folder, "--json", "--without-flagged")

    assert "r003" in everyone.stderr
    found = [json.loads(result.stdout) for result in (everyone, careful)]
    assert [(each["n"], each["model_spearman"]) for each in found] == [(9, 1.0), (9, 1.0)]
    assert found[0]["alpha"] < found[1]["alpha"] == 1.0
    assert cinegauge.rater_agreement(study)[0].metric == "temporal_flickering"


def test_a_video_that_changed_is_not_passed_off_as_the_one_scored(cli, scored, tmp_path):
    run, study = scored
    grey_film(tmp_path / "videos" / "heron" / "bakery.mp4", 50)

    result = cli("study", "create", run.folder, "--out", tmp_path / "again")
    options = {"protocols": "quality", "metrics": "temporal_flickering", "previews": False}
    newer = cinegauge.evaluate(tmp_path / "suite.jsonl", tmp_path / "videos", run.folder, **options)

    assert (result.exit_code, "changed since it was scored" in result.stdout) == (1, True)
    with pytest.raises(cinegauge.InputError, match=r"scored other files.*heron/bakery"):
        cinegauge.agree(newer, study)
