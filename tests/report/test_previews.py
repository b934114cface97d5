import errno
import logging
import os
import shutil
from pathlib import Path
from urllib.parse import unquote

import pytest
from media.clips import greys, write_clip

from cinegauge.errors import InputError
from cinegauge.evaluation.record import VideoFile
from cinegauge.media.playable import is_playable
from cinegauge.media.probe import probe
from cinegauge.report import previews as module
from cinegauge.report.previews import Preview, previews
from cinegauge.store.memo import file_digest


@pytest.fixture
def out(tmp_path):
    return tmp_path / "report"


def scored(*paths):
    return [VideoFile(path=str(path), sha256=file_digest(path)) for path in paths]


def clip(path, frames=3):
    path.parent.mkdir(parents=True, exist_ok=True)
    return write_clip(path, greys(frames))


def held(out):
    return sorted(path.name for path in (out / "previews").iterdir())


def test_each_film_gets_a_playable_video_inside_the_report(tmp_path, out):
    plain, gif = clip(tmp_path / "a.mp4"), clip(tmp_path / "b.gif", 5)
    films = [scored(plain), scored(gif), scored(plain, gif), scored(gif, plain), scored(plain)]
    made = previews(iter(films), out, [], make=True)
    files = [out / preview.url for preview in made]
    assert [probe([file]).duration_s for file in files] == pytest.approx([0.3, 0.5, 0.8, 0.8, 0.3])
    assert all(is_playable([file]) for file in files)
    assert len(held(out)) == 4
    assert files[0].read_bytes() == plain.read_bytes()
    assert not files[0].samefile(plain)


def test_a_playable_mp4_in_the_report_is_linked_where_it_lies(tmp_path, out):
    inside = clip(out / "模型 #1" / "50%?.mp4")
    misnamed = clip(out / "b.mp4", 4).rename(out / "b.gif")
    (out / "link.mp4").symlink_to(clip(tmp_path / "outside.mp4", 5))
    films = [scored(inside), scored(misnamed), scored(out / "link.mp4")]
    here, *copied = previews(films, out, [], make=True)
    assert here == Preview("%E6%A8%A1%E5%9E%8B%20%231/50%25%3F.mp4")
    assert sorted(Path(preview.url).name for preview in copied) == held(out)
    clip(inside, 6)
    assert previews(films[:1], out, [], make=True) == [Preview(lack="changed")]


def test_previews_outlive_their_originals(tmp_path, out):
    films = [scored(clip(tmp_path / "videos" / name)) for name in ("a.mp4", "b.gif")]
    first = previews(films, out, [], make=True)
    written = [(out / preview.url).stat().st_ino for preview in first]
    shutil.rmtree(tmp_path / "videos")
    assert previews(films, out, [out], make=True) == first
    assert [(out / preview.url).stat().st_ino for preview in first] == written
    assert previews(films, tmp_path / "joined", [tmp_path / "absent", out], make=True) == first
    assert held(tmp_path / "joined") == held(out)


def test_each_lack_is_named_and_stops_nothing(tmp_path, out, caplog):
    gone, changed, good = (clip(tmp_path / f"{n}.mp4", n) for n in (2, 3, 4))
    (broken := tmp_path / "broken.mp4").write_text("<html>")
    unhashed = [VideoFile(path=str(good), sha256=None)]
    films = [scored(gone), scored(changed), scored(good, changed), scored(broken), unhashed, []]
    gone.unlink()
    clip(changed, 9)
    *lacking, last = previews([*films, scored(good)], out, [], make=True)
    lacks = ["gone", "changed", "changed", "unreadable", "unreadable", "gone"]
    assert lacking == [Preview(lack=lack) for lack in lacks]
    assert held(out) == [Path(last.url).name]
    assert "broken.mp4 is not a video" in caplog.text


def test_a_lost_original_is_shown_from_an_identical_one(tmp_path, out):
    films = [scored(clip(tmp_path / name)) for name in ("a.mp4", "b.mp4")]
    (tmp_path / "a.mp4").unlink()
    lost, twin = previews(films, out, [], make=True)
    assert lost == twin
    assert twin.url


def test_only_our_own_unused_files_are_removed(tmp_path, out):
    films = [scored(clip(tmp_path / f"{n}.mp4", n)) for n in (2, 3)]
    stays, _ = previews(films, out, [], make=True)
    theirs = ["notes.txt", f"{'0' * 32}.mp4"]
    for name in (*theirs, f".{'0' * 32}.part"):
        (out / "previews" / name).touch()
    previews(films[:1], out, [], make=True)
    assert held(out) == sorted([*theirs, Path(stays.url).name])


def test_without_making_it_links_what_exists_and_touches_nothing(tmp_path, out):
    here, there, unused = (scored(clip(tmp_path / f"{n}.gif", n)) for n in (2, 3, 4))
    [ours, _] = previews([here, unused], out, [], make=True)
    [theirs] = previews([there], tmp_path / "run", [], make=True)
    (unchecked := tmp_path / "a b.mp4").write_text("not even a video")
    original = VideoFile(path=str(unchecked), sha256="0" * 64)
    absent = VideoFile(path=str(tmp_path / "absent.mp4"), sha256=None)
    before = held(out)
    films = [here, there, [original], [original, original], [original, absent], [absent]]
    assert previews(films, out, [tmp_path / "run"], make=False) == [
        ours,
        Preview(f"../run/{theirs.url}"),
        Preview("../a%20b.mp4"),
        Preview(lack="not made"),
        Preview(lack="gone"),
        Preview(lack="gone"),
    ]
    assert held(out) == before


def test_relative_folders_work_whatever_their_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    films = [scored(clip(tmp_path / "a.gif"))]
    [made] = previews(films, Path("v1:final"), [], make=True)
    [linked] = previews(films, Path("other"), [Path("v1:final")], make=False)
    assert is_playable([Path("v1:final", made.url)])
    assert unquote(linked.url) == f"../v1:final/{made.url}"


def test_a_full_disk_is_an_error_and_leaves_no_half_video(tmp_path, out, monkeypatch):
    def fill(source, target):
        target.write_bytes(b"half")
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(shutil, "copyfile", fill)
    with pytest.raises(InputError, match=r"Cannot write .*previews: No space left"):
        previews([scored(clip(tmp_path / "a.mp4"))], out, [], make=True)
    assert held(out) == []


def test_a_long_job_reports_progress(tmp_path, out, monkeypatch, caplog):
    monkeypatch.setattr(module, "_PROGRESS_EVERY_S", 0)
    with caplog.at_level(logging.INFO, "cinegauge"):
        previews([scored(clip(tmp_path / "a.mp4"))] * 2, out, [], make=True)
    assert "Previews: 1 of 2" in caplog.messages
