"""The stages that need no network, on a folder with one planted fault a video."""

import os
import shutil

import av
import cv2
import numpy as np
import pytest
from media.clips import greys, write_clip
from raw import SIZE, SMALL, annotations, pictures, rows, rush, there_and_back

import cinegauge
from cinegauge.curation.gates import GATES
from cinegauge.curation.records import Edit
from cinegauge.curation.store import write_dataset_store
from cinegauge.media.reader import read_frames
from cinegauge.operators.watching import vouched_frames
from cinegauge.report.dataset.glossary import Glossary
from cinegauge.report.words import ENGLISH
from cinegauge.store.cache import open_cache
from cinegauge.store.memo import Memo
from cinegauge.synthetic.idling import draw_motion_take

HOSTILE = "=1+1 <img src=x onerror=alert(1)> 雨夜.MP4"
FATES = {
    "good/walk.mp4": ("kept", "motion", ""),
    HOSTILE: ("kept", "motion", ""),
    "small.mp4": ("rejected", "statistics", "too small"),
    "short.mp4": ("rejected", "statistics", "too short"),
    "black.mp4": ("rejected", "statistics", "black frames"),
    "dark.mp4": ("rejected", "statistics", "badly exposed"),
    "burnt.mp4": ("rejected", "statistics", "badly exposed"),
    "frozen.mp4": ("rejected", "statistics", "frozen frames"),
    "blurred.mp4": ("rejected", "statistics", "blurred"),
    "later/copy.mp4": ("rejected", "statistics", "near-duplicate"),
    "again.webm": ("rejected", "statistics", "near-duplicate"),
    "edited.mp4": ("rejected", "cuts", "not one take"),
    "grainy-still.mp4": ("rejected", "motion", ""),
    "shaking.mp4": ("rejected", "motion", "chaotic motion"),
    "swaying.mp4": ("rejected", "motion", "motion without progress"),
    "empty.mp4": ("failed", "statistics", "empty.mp4"),
}


def scaled(frames, gain, lift=0):
    return [np.clip(frame * gain + lift, 0, 255).astype(np.uint8) for frame in frames]


@pytest.fixture(scope="module")
def videos(tmp_path_factory):
    folder, walk = tmp_path_factory.mktemp("raw"), pictures()
    other = pictures(there_and_back("brick_wall", "photographer"))
    films = {
        "good/walk.mp4": walk,
        HOSTILE: other,
        "small.mp4": pictures(size=(128, 72)),
        "short.mp4": walk[:24],
        "black.mp4": walk[:32] + scaled(walk[32:], 0.0),
        "dark.mp4": scaled(walk, 0.15),
        "burnt.mp4": scaled(walk, 2.0, 200),
        "frozen.mp4": walk[:8] + walk[8:9] * 48,
        "blurred.mp4": [cv2.GaussianBlur(frame, (0, 0), 4) for frame in walk],
        "again.webm": scaled(pictures(size=(192, 108))[4:], 0.85),
        "edited.mp4": pictures(there_and_back("lawn"))[:40] + walk[:8] + other[:44],
    }
    for kind in ("grainy-still", "shaking", "swaying"):
        films[f"{kind}.mp4"] = pictures(draw_motion_take(kind, 1, 6.0))
    for name, frames in films.items():
        rush(folder / name, frames)
    (folder / "later").mkdir()
    shutil.copy(folder / "good/walk.mp4", folder / "later/copy.mp4")
    for name in ("empty.mp4", "._walk.mp4", "notes.txt"):
        (folder / name).touch()
    (folder / "later/circle").symlink_to(folder)
    return folder


def sift(videos, out, limits=None, **options):
    return cinegauge.curate(videos, out, until="motion", limits=SMALL | (limits or {}), **options)


@pytest.fixture(scope="module")
def sifted(videos, tmp_path_factory):
    return sift(videos, tmp_path_factory.mktemp("sifted"))


@pytest.fixture
def opened(sifted, in_process, monkeypatch):
    """The videos that are opened from here on."""
    names, real = [], av.open
    monkeypatch.setattr(av, "open", lambda file, *a, **k: names.append(file) or real(file, *a, **k))
    return names


def fates(folder):
    return {
        file.removeprefix("'"): (row["status"], row["stage"], row["reason"])
        for file, row in rows(folder).items()
    }


@pytest.mark.parametrize("file", FATES)
def test_each_video_meets_its_fate(sifted, file):
    status, stage, reason = fates(sifted.folder)[file]
    assert (status, stage) == FATES[file][:2]
    assert reason.startswith(FATES[file][2])


def test_every_input_has_one_row_and_a_name_is_no_formula(sifted):
    assert set(fates(sifted.folder)) == set(FATES)
    assert f"'{HOSTILE}" in rows(sifted.folder)


def test_a_rejection_gives_what_was_measured(sifted):
    table = rows(sifted.folder)
    short = table["short.mp4"]
    assert short["reason"] == "too short: length_s is 3, under 4"
    assert (short["measure"], short["value"], short["limit"]) == ("length_s", "3.0", "4.0")
    assert float(table["black.mp4"]["value"]) == pytest.approx(3 / 7, abs=0.01)
    assert "(a cut at 5.00 s, and more)" in table["edited.mp4"]["reason"]
    assert "(like good/walk.mp4)" in table["again.webm"]["reason"]


def test_a_new_threshold_decodes_nothing(videos, tmp_path, opened):
    sift(videos, tmp_path, {"max_cuts": 2, "min_difference": None, "max_length_s": 6.9})
    tight = fates(tmp_path)
    sift(videos, tmp_path, {"max_cuts": 2, "min_difference": None})
    loose = fates(tmp_path)
    assert tight["good/walk.mp4"][2].startswith("too long")
    assert loose["again.webm"][0] == "kept"
    assert loose["edited.mp4"][1] == "motion"
    assert loose["later/copy.mp4"][2].startswith("near-duplicate")
    assert not opened
    sift(videos / "short.mp4", tmp_path / "short", {"min_length_s": 1})
    assert opened, "a video that was too short to decode is decoded once it is let in"


def test_a_run_stops_at_the_stage_asked(videos, tmp_path):
    cinegauge.curate(videos, tmp_path, until="statistics", limits=SMALL)
    assert fates(tmp_path)["edited.mp4"] == ("kept", "statistics", "")


def test_an_edited_video_gives_its_long_shots_cut_on_the_frame(videos, tmp_path):
    dataset = sift(videos / "edited.mp4", tmp_path, split_shots=True, clips=True)

    takes = [take for _, take in dataset.takes()]
    assert [(take.start_s, take.end_s) for take in takes] == [(0, 5), (6, 11.5)]
    assert rows(tmp_path)["edited.mp4"]["uuid"].split() == [take.id for take in takes]
    source = [frame.rgb().astype(int) for frame in read_frames([videos / "edited.mp4"])]
    for take, own in zip(takes, (source[:40], source[48:]), strict=True):
        cut = [frame.rgb() for frame in read_frames([tmp_path / "takes" / f"{take.id}.mp4"])]
        assert cut[0].shape[1::-1] == SIZE
        assert max(np.abs(a - b).mean() for a, b in zip(own, cut, strict=True)) < 8

    mine = "ad18f033-0000-44eb-aaab-61cb19ccf790"
    (tmp_path / f"takes/{mine}.mp4").touch()
    sift(videos / "edited.mp4", tmp_path, {"min_shot_s": 5.2}, split_shots=True, clips=True)
    assert {path.stem for path in (tmp_path / "takes").iterdir()} == {takes[1].id, mine}


def test_a_video_with_no_long_shot_says_how_long_its_longest_is(videos, tmp_path):
    sift(videos / "edited.mp4", tmp_path, {"min_shot_s": 6}, split_shots=True)
    assert fates(tmp_path)["edited.mp4"][1:] == ("cuts", "no long shot: shot_s is 5.5, under 6")


def test_a_dataset_opens_without_its_cache(sifted, empty_cache):
    opened = cinegauge.open_dataset(sifted.folder)
    assert {found.file: found.status for found in opened.candidates()} == {
        file: fate[0] for file, fate in FATES.items()
    }
    assert annotations(sifted.folder)["total_videos"] == 2


def test_a_file_that_was_replaced_is_measured_again(tmp_path):
    path = rush(tmp_path / "raw/a.mp4")
    sift(path.parent, tmp_path / "raw/set", clips=True)
    rush(path, pictures()[:16])
    sift(path.parent, tmp_path / "raw/set")
    assert {file: fate[0] for file, fate in fates(tmp_path / "raw/set").items()} == {
        "a.mp4": "rejected"
    }


def test_a_frame_that_is_held_at_a_variable_rate_is_a_freeze(tmp_path):
    frames = pictures()
    times_s = [index / 8 + 20 * (index > 30) for index in range(len(frames))]
    sift(write_clip(tmp_path / "held.mkv", frames, times_s=times_s), tmp_path / "set")
    assert float(rows(tmp_path / "set")["held.mkv"]["frozen"]) == pytest.approx(20 / 27, abs=0.03)


def test_a_take_that_people_worked_on_outranks_a_finer_copy(tmp_path):
    ((_, take),) = sift(rush(tmp_path / "raw/a.mp4").parent, tmp_path / "set").takes()
    with write_dataset_store(tmp_path / "set") as store:
        store.keep_edits([Edit(take=take.id, field="theme", value="space", by="r001")])
    rush(tmp_path / "raw/b.mp4", pictures(size=(320, 180)))
    assert [path.name for path, _ in sift(tmp_path / "raw", tmp_path / "set").takes()] == ["a.mp4"]
    assert [path.name for path, _ in sift(tmp_path / "raw", tmp_path / "new").takes()] == ["b.mp4"]


def test_a_long_pass_gives_signs_of_life_that_are_not_stored(tmp_path, empty_cache):
    signs = []
    frames = vouched_frames(Memo({}, signs.append), [write_clip(tmp_path / "a.mp4", greys(1001))])
    assert (sum(1 for _ in frames), len(signs)) == (1001, 2)
    with open_cache() as cache:
        cache.keep(signs[0])
        assert cache.records([signs[0].shelf]) == {}


def test_a_pipe_and_a_video_past_its_time_fail_and_the_rest_are_done(one_take, tmp_path):
    shutil.copytree(one_take, tmp_path / "raw")
    sift(tmp_path / "raw", tmp_path / "set")
    os.mkfifo(tmp_path / "raw/pipe.mp4")
    write_clip(tmp_path / "raw/new.mp4", pictures(there_and_back("lawn", "photographer")))

    sift(tmp_path / "raw", tmp_path / "set", timeout_s=1e-6)

    found = fates(tmp_path / "set")
    assert found["walk.mp4"][0] == "kept"
    assert found["pipe.mp4"][2] == "pipe.mp4 is not a file."
    assert found["new.mp4"][2].startswith("new.mp4: timed out")


def test_the_funnel_shows_counts_thresholds_and_both_sides(sifted, page):
    page.goto((sifted.folder / "funnel.html").as_uri())

    steps = page.locator(".funnel li").all_inner_texts()
    assert ["6 of 16 pass" in steps[0], "5 of 6" in steps[1], "2 of 5" in steps[2]] == [True] * 3
    cuts = page.locator("#max_cuts")
    assert "edited.mp4" in cuts.locator(".outside").inner_text()
    assert cuts.locator(".inside figure").count() == 3
    assert cuts.locator(".histogram i.stopped").count() == 1
    assert page.locator("#min_lines .outside img").count() == 1
    assert page.evaluate("[...document.images].every(picture => picture.naturalWidth)")
    assert HOSTILE in page.locator("main").inner_text()
    page.click("#language")
    assert "近似重复" in page.locator(".funnel").inner_text()


def test_the_page_can_explain_every_gate():
    glossary = Glossary(ENGLISH)
    assert {gate.measure for gate in GATES} == set(glossary.measures)
    assert {gate.reason for gate in GATES} == set(glossary.reasons)


def test_the_command_prints_the_funnel_and_exits_with_1_for_a_broken_video(
    cli, videos, sifted, tmp_path
):
    limits = "--limit", "min-lines ＝ １００", "--limit", "max_cuts=OFF"
    result = cli("curate", videos, "--out", tmp_path, "--until", "cuts", *limits)
    assert result.exit_code == 1
    assert result.stdout.splitlines()[1].split() == ["cuts", "6", "of", "6"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--limit", "min_line=3"], "Did you mean min_lines?"),
        (["--limit", "max_black=20"], "from 0 to 1, not 20"),
        (["--limit", "max_black=0,2"], "a name and a number"),
        (["--limit", "min_length_s=nan"], "0 or more"),
        (["--limit", "max_length_s=2"], "min_length_s is 4, above max_length_s"),
        (["--limit", "min_shot_s=5"], "is for --split-shots"),
        (["--limit", "min_event_s=off"], "cannot be switched off"),
        (["--preset", "strict"], "Use default or mev"),
        (["--test-share", "20"], "test_share is 20"),
        (["--judge", "gpt"], "is not available"),
    ],
)
def test_a_mistyped_option_is_refused_before_anything_is_written(
    cli, one_take, tmp_path, flags, message
):
    result = cli("curate", one_take, "--out", tmp_path / "set", *flags)
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr
    assert not (tmp_path / "set").exists()


def test_nothing_of_anyones_is_written_over(videos, one_take, tmp_path):
    (tmp_path / "suite.jsonl").write_text("mine")
    with pytest.raises(cinegauge.InputError, match=r"suite\.jsonl would be overwritten"):
        sift(one_take, tmp_path)
    with pytest.raises(cinegauge.InputError, match="own files would lie among"):
        sift(tmp_path / "set/clips", tmp_path / "set")
    with pytest.raises(cinegauge.InputError, match="holds no videos"):
        sift(tmp_path, tmp_path / "set")
    sift(one_take, tmp_path / "set")
    with pytest.raises(cinegauge.InputError, match="add --replace"):
        sift(videos / "good", tmp_path / "set")
    assert sift(videos / "good", tmp_path / "set", replace=True).header.videos.endswith("good")


def test_the_mev_preset_is_stricter(videos, tmp_path):
    cinegauge.curate(videos / "good", tmp_path, until="motion", preset="mev", limits=SMALL)
    assert fates(tmp_path)["walk.mp4"][2] == "too short: length_s is 7, under 8"
