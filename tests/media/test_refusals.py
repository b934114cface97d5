"""Every command names a broken file and the cause, and makes nothing of the part that reads."""

import csv
import json
import os

import pytest
from media.clips import greys, write_clip
from media.oddities import letterboxed, write_film
from media.test_faults import picture_offsets

import cinegauge

pytestmark = pytest.mark.usefixtures("in_process")
SEEN_BY_CHECK = {
    "empty": "is empty",
    "page": "is not a video",
    "half": "is truncated",
    "playlist": "is not a video",
    "pipe": "is not a file",
    "days": "the limit is 21,600 s",
}
CAUSES = SEEN_BY_CHECK | {"damaged": "truncated or corrupt"}


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    """A suite, and the videos of a model that gave a broken file for all but one script."""
    top = tmp_path_factory.mktemp("broken")
    ids = [*CAUSES, "whole"]
    lines = (json.dumps({"id": id, "prompt": "Shot 1: A wall. Shot 2: A door."}) for id in ids)
    (top / "suite.jsonl").write_text("\n".join(lines))
    (folder := top / "videos" / "heron").mkdir(parents=True)
    whole = write_film(folder / "whole.mp4", sound=None, muxer={"movflags": "faststart"})
    data, (start, size) = whole.read_bytes(), picture_offsets(whole)[48]
    contents = {
        "empty": b"",
        "page": b"<html>Not found</html>",
        "half": data[:start],
        "playlist": b"ffconcat version 1.0\nfile whole.mp4\n",
        "damaged": data[: start + size // 2].ljust(start + size, b"\0") + data[start + size :],
    }
    for id, content in contents.items():
        (folder / f"{id}.mp4").write_bytes(content)
    os.mkfifo(folder / "pipe.mp4")
    write_clip(top / "days.webm", greys(2), times_s=[0, 200_000]).rename(folder / "days.mp4")
    return top / "suite.jsonl", top / "videos"


def assert_all_named(errors, causes=CAUSES):
    errors = list(errors)
    assert len(errors) == len(causes)
    for id, cause in causes.items():
        assert any(f"{id}.mp4" in error and cause in error for error in errors), id


def test_inspect(inputs):
    found = list(cinegauge.inspect_videos(sorted(inputs[1].glob("*/*")), only=["cuts"]))
    assert_all_named(each.error for each in found if each.error)
    assert [len(each.shots) for each in found] == [0] * len(CAUSES) + [3]


def test_check(inputs):
    assert_all_named(cinegauge.check(*inputs).unreadable, SEEN_BY_CHECK)


def test_eval(inputs, tmp_path):
    options = {"protocols": ["quality"], "metrics": ["temporal_flickering"], "judge": "none"}
    run = cinegauge.evaluate(*inputs, tmp_path, **options)
    assert_all_named(film.error for film in run.failed)
    scored = {f.script for f in run.films for verdict in f.verdicts if verdict.value is not None}
    assert scored == {"whole"}


def test_curate(inputs, tmp_path):
    limits = {"min_length_s": None, "min_lines": None}
    cinegauge.curate(inputs[1], tmp_path, until="cuts", limits=limits, judge="none")
    with (tmp_path / "videos.csv").open(encoding="utf-8-sig") as table:
        rows = list(csv.DictReader(table))
    assert_all_named(f"{r['file']} {r['reason']}" for r in rows if r["status"] == "failed")


def test_study_create(inputs, tmp_path):
    videos = tmp_path / "videos"
    (videos / "kestrel").mkdir(parents=True)
    (videos / "heron").symlink_to(inputs[1] / "heron")
    write_film(videos / "kestrel" / "whole.mp4", change=letterboxed, sound=None)
    study = cinegauge.create_study(inputs[0], videos, out=tmp_path / "study")
    assert_all_named(map(str, study.design.unreadable))
    assert list(study.design.story) == ["whole"]


@pytest.mark.models
def test_describe(inputs, tmp_path):
    broken = [inputs[1] / "heron" / f"{id}.mp4" for id in CAUSES]
    draft = cinegauge.describe_videos(broken, tmp_path / "suite.jsonl")
    assert_all_named(draft.failed.values())
    assert not draft.scripts and not list(tmp_path.iterdir())
