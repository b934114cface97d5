import json
from fractions import Fraction

import numpy as np
import pytest

from cinegauge import InputError
from cinegauge.errors import VideoError
from cinegauge.store.memo import Memo
from cinegauge.synthetic.encoding import encode
from cinegauge.training.wan.frames import FramesJob, allot
from cinegauge.training.wan.recipe import WanRecipe
from cinegauge.training.wan.takes import LongTake, Piece, takes_of
from cinegauge.training.wan.train import wording_of

UUID = "0a1b2c3d-0000-4000-8000-000000000001"


def pieces(*lengths_s):
    return [Piece("x", None, 5, 5 + length_s) for length_s in lengths_s]


def clock(path, start_s, end_s, rate=10):
    """The middle of the picture is 20 levels brighter each second. Its sides are white."""
    levels = 20 * (np.arange(start_s * rate, end_s * rate) + 0.5) / rate
    pictures = np.full((len(levels), 32, 96, 3), 255, np.uint8)
    pictures[:, :, 16:80] = levels.round()[:, None, None, None]
    encode(pictures, None, path, (96, 32), Fraction(rate))
    return path


def times_shown(take, frames):
    pictures = FramesJob(take.pieces, frames, 16, 16)(Memo({}, lambda record: None))
    return pictures.mean(axis=(1, 2, 3)) / 20


def annotations(path, spans):
    events = [
        {"event_id": n, "start_time": a, "end_time": b, "duration": b - a, "caption": f"事件{n}"}
        for n, (a, b) in enumerate(spans, start=1)
    ]
    video = {"uuid": UUID, "global_prompt": {"middle_caption": "A story."}, "events": events}
    path.write_text(json.dumps({"total_videos": 1, "videos": [video]}))
    return path


@pytest.mark.parametrize(
    ("lengths_s", "frames", "edges"),
    [
        ((2, 6), 8, [0, 2, 8]),
        ((3.46, 5.556, 12.908, 6.021), 81, [0, 10, 26, 64, 81]),
        ((0.01, 0.01, 9), 9, [0, 1, 2, 9]),
        ((9, 0.01, 0.01), 9, [0, 7, 8, 9]),
        ((1, 50, 1), 3, [0, 1, 2, 3]),
    ],
)
def test_frames_are_allotted_by_duration_and_no_event_goes_without(lengths_s, frames, edges):
    assert allot(pieces(*lengths_s), frames) == edges


def test_equal_slices_change_what_is_said_of_the_frames():
    take = LongTake("a", "", pieces(2, 6))
    assert wording_of(take, WanRecipe(frames=8)).spans == [(0, 0.25), (0.25, 1)]
    assert wording_of(take, WanRecipe(frames=8, timing="equal")).spans == [(0, 0.5), (0.5, 1)]


def test_the_events_reach_a_model_with_no_branch_through_its_prompt():
    wording = wording_of(LongTake("a", "Story.", pieces(1, 1)), WanRecipe())
    assert wording.texts(has_branch=True) == ["Story.", "x", "x"]
    assert wording.texts(has_branch=False) == ["Story. x x"]


def test_mevs_whole_video_and_its_clips_give_the_same_cropped_frames_without_the_gap(tmp_path):
    source = annotations(tmp_path / "mev.json", [(1, 3), (4, 10)])
    clock(tmp_path / "whole" / f"{UUID}.mp4", 0, 11)
    clock(tmp_path / "clips" / "a" / f"{UUID}-00.00.01.000-00.00.03.000-seg1.mp4", 1, 3)
    clock(tmp_path / "clips" / "b" / f"{UUID}-00.00.04.000-00.00.10.000-seg2.mp4", 4, 10, rate=24)
    for folder in ("whole", "clips"):
        ((_, take),) = takes_of(source, tmp_path / folder, "train")
        assert (take.story, [p.caption for p in take.pieces]) == ("A story.", ["事件1", "事件2"])
        expected = [1.5, 2.5, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5]
        np.testing.assert_allclose(times_shown(take, 8), expected, atol=0.15)


def test_a_video_shorter_than_its_events_is_not_stretched(tmp_path):
    clock(tmp_path / "videos" / f"{UUID}.mp4", 0, 5)
    source = annotations(tmp_path / "mev.json", [(0, 3), (3, 9)])
    ((_, take),) = takes_of(source, tmp_path / "videos", "train")
    with pytest.raises(VideoError, match=r"ends at 5\.00 s, before its events do"):
        times_shown(take, 9)


def test_a_missing_clip_is_named_and_two_of_one_name_are_refused(tmp_path):
    source = annotations(tmp_path / "mev.json", [(0, 1), (1, 2)])
    clock(tmp_path / "videos" / f"{UUID}-00.00.00.000-00.00.01.000-seg1.mp4", 0, 1)
    assert "or a clip of each event" in dict(takes_of(source, tmp_path / "videos", "train"))[UUID]
    for folder in "ab":
        clock(tmp_path / "videos" / folder / f"{UUID}.mp4", 0, 2)
    with pytest.raises(InputError, match="are both named for"):
        list(takes_of(source, tmp_path / "videos", "train"))


def test_a_clip_is_found_by_its_filename_and_through_a_link(tmp_path):
    source = annotations(tmp_path / "mev.json", [(0, 1), (1, 2)])
    names = [f"{UUID}-00.00.0{n}.000-00.00.0{n + 1}.000-seg{n}.mp4" for n in range(3)]
    told = json.loads(source.read_text())
    for event, name in zip(told["videos"][0]["events"], names, strict=False):
        event["filename"] = name
    source.write_text(json.dumps(told))
    for name in names:
        clock(tmp_path / "shard" / name, 0, 1)
    (tmp_path / "videos").mkdir()
    (tmp_path / "videos" / "shard").symlink_to(tmp_path / "shard")
    ((_, take),) = takes_of(source, tmp_path / "videos", "train")
    assert [piece.path.name for piece in take.pieces] == names[:2]


def test_overlapping_events_are_left_out_and_a_time_before_the_start_is_refused(tmp_path):
    videos = clock(tmp_path / "videos" / f"{UUID}.mp4", 0, 3).parent
    ((_, cause),) = takes_of(annotations(tmp_path / "a.json", [(0, 2), (1, 3)]), videos, "train")
    assert "event 2 starts before event 1 ends" in cause
    with pytest.raises(InputError, match=r"b\.json, video 1.*event 1 starts at -1 s"):
        list(takes_of(annotations(tmp_path / "b.json", [(-1, 2)]), videos, "train"))


def test_a_file_needs_its_videos(tmp_path):
    source = annotations(tmp_path / "mev.json", [(0, 1)])
    with pytest.raises(InputError, match="Give their folder too"):
        takes_of(source, None, "train")
    with pytest.raises(InputError, match="holds no videos"):
        takes_of(source, tmp_path, "train")
