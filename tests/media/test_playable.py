from fractions import Fraction

import av
import numpy as np
import pytest
from media.clips import greys, marked, noise, tone, write_clip
from PIL import Image

from cinegauge.errors import InputError, VideoError
from cinegauge.media.playable import is_playable, write_clips, write_playable
from cinegauge.media.probe import probe
from cinegauge.media.reader import Sound, read_frames, read_sound

UNEVEN_S = [0, 0.04, 0.5, 0.533, 1.7, 1.8, 3.2, 3.25]


def write_coded(path, codec, pixels, *, size=(64, 48), sound=None, muxer=None):
    """Half a second in a given codec. `sound` is a codec, a rate and a layout."""
    with av.open(str(path), "w", options=muxer or {}) as film:
        options = {"x265-params": "log-level=none"} if codec == "libx265" else {}
        stream = film.add_stream(codec, 10, options, width=size[0], height=size[1], pix_fmt=pixels)
        if sound:
            track = film.add_stream(sound[0], sound[1], layout=sound[2])
            wave = 0.5 * np.sin(2 * np.pi * 440 * np.arange(sound[1] // 2) / sound[1])
            packed = np.repeat(wave, track.channels).astype(np.float32)[None]
            block = av.AudioFrame.from_ndarray(packed, "flt", sound[2])
            block.sample_rate, block.pts, block.time_base = sound[1], 0, Fraction(1, sound[1])
            film.mux(track.encode(block) + track.encode(None))
        for picture in greys(5, *size):
            film.mux(stream.encode(av.VideoFrame.from_ndarray(picture)))
        film.mux(stream.encode(None))
    return path


def converted(*paths):
    out = paths[0].parent / "out" / "preview.mp4"
    write_playable(paths, out)
    assert is_playable([out])
    return out


def timeline(paths):
    return np.array([(f.time_s, f.duration_s, f.rgb().mean()) for f in read_frames(paths)])


def assert_same_film(out, paths):
    ours, theirs = timeline([out]), timeline(paths)
    assert ours[:, :2] == pytest.approx(theirs[:, :2], abs=2e-5)
    assert ours[:, 2] == pytest.approx(theirs[:, 2], abs=2)


def loud_spans(path):
    """The starts and ends of sound, to 10 ms."""
    samples = np.concatenate([s.samples for s in read_sound([path]) if isinstance(s, Sound)])
    loud = samples[: len(samples) // 160 * 160].reshape(-1, 160).std(axis=1) > 0.05
    return list(np.flatnonzero(np.diff(loud, prepend=False, append=False)) / 100)


def setting(**values):
    def prepare(stream):
        for name, value in values.items():
            setattr(stream.codec_context, name, value)

    return prepare


@pytest.mark.parametrize("sound", [None, ("aac", 44_100, "mono"), ("libmp3lame", 44_100, "stereo")])
def test_an_ordinary_mp4_is_playable_under_any_name(tmp_path, sound):
    clip = write_coded(tmp_path / "a.mp4", "libx264", "yuv420p", sound=sound)
    assert is_playable([clip.rename(tmp_path / "a.webm")])


@pytest.mark.parametrize("kind", ["mov", "mkv", "webm", "gif", "avi"])
def test_another_container_named_mp4_is_converted_on_the_same_clock(tmp_path, kind):
    clip = write_clip(tmp_path / f"a.{kind}", greys(6)).rename(tmp_path / "a.mp4")
    assert not is_playable([clip])
    assert_same_film(converted(clip), [clip])


@pytest.mark.parametrize(
    ("name", "codec", "pixels", "size"),
    [
        ("a.mp4", "libx265", "yuv420p", (64, 48)),
        ("a.mp4", "libx264", "yuv420p10le", (64, 48)),
        ("a.mp4", "libx264", "yuv444p", (65, 49)),
        ("a.mp4", "mpeg4", "yuv420p", (64, 48)),
        ("a.mp4", "libx264", "yuv420p", (4200, 16)),
        ("a.mov", "prores_ks", "yuv422p10le", (64, 48)),
    ],
)
def test_a_picture_that_some_browser_lacks_is_converted(tmp_path, name, codec, pixels, size):
    clip = write_coded(tmp_path / name, codec, pixels, size=size)
    assert not is_playable([clip])
    assert_same_film(converted(clip), [clip])


@pytest.mark.parametrize(
    "sound",
    [
        ("ac3", 48_000, "stereo"),
        ("flac", 8_000, "mono"),
        ("aac", 48_000, "5.1"),
        ("aac", 48_000, "7.1"),
    ],
)
def test_sound_that_some_browser_lacks_is_converted(tmp_path, sound):
    clip = write_coded(tmp_path / "a.mp4", "libx264", "yuv420p", sound=sound)
    assert not is_playable([clip])
    assert loud_spans(converted(clip)) == pytest.approx([0, 0.5], abs=0.021)


@pytest.mark.parametrize("start_s", [2.0, -0.2], ids=["late", "trimmed"])
def test_a_file_whose_own_clock_differs_is_moved_to_ours(tmp_path, start_s):
    times_s = [start_s + index / 10 for index in range(10)]
    clip = write_clip(tmp_path / "a.mp4", greys(10), times_s=times_s, sound=tone(1, start_s=0.5))
    assert not is_playable([clip])
    out = converted(clip)
    assert_same_film(out, [clip])
    assert loud_spans(out) == pytest.approx(loud_spans(clip), abs=0.011)


def test_sound_that_long_outlasts_the_picture_is_cut(tmp_path):
    clip = write_clip(tmp_path / "a.mp4", greys(5), sound=tone(3))
    assert not is_playable([clip])
    with av.open(str(converted(clip))) as film:
        assert film.duration / av.time_base == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize("kind", ["webm", "mkv"])
def test_a_variable_rate_is_kept(tmp_path, kind):
    clip = write_clip(tmp_path / f"a.{kind}", greys(8), times_s=UNEVEN_S)
    assert_same_film(converted(clip), [clip])


def test_shots_are_joined_in_the_first_ones_shape_with_sound_in_place(tmp_path):
    white = [np.full((96, 48, 3), 255, np.uint8)] * 12
    shots = [
        write_clip(tmp_path / "1.gif", greys(5)),
        write_clip(tmp_path / "2.webm", white, rate=24, sound=tone(2, start_s=0.2)),
        write_clip(tmp_path / "3.mp4", greys(4, 128, 96), rate=8),
        write_coded(tmp_path / "4.mp4", "libx264", "yuv420p", sound=("aac", 22_050, "mono")),
        write_clip(tmp_path / "5.mp4", greys(5)),
    ]
    assert not is_playable(shots[2:])
    out = converted(*shots)
    assert timeline([out])[:, :2] == pytest.approx(timeline(shots)[:, :2], abs=2e-5)
    assert loud_spans(out) == pytest.approx([0.7, 1.0, 1.5, 2.0], abs=0.021)
    upright = list(read_frames([out]))[8].rgb()
    assert upright.shape == (48, 64, 3)
    assert upright[:, 22:42].min() > 240
    assert max(upright[:, :18].max(), upright[:, 46:].max()) < 15


@pytest.mark.parametrize(
    "prepare",
    [
        lambda stream: stream.set_display_rotation(90),
        lambda stream: stream.set_display_rotation(0, hflip=True),
        setting(sample_aspect_ratio=Fraction(2)),
        setting(color_trc=18),
    ],
    ids=["turned", "mirrored", "wide pixels", "HLG"],
)
def test_the_picture_is_stored_as_the_reader_displays_it(tmp_path, prepare):
    clip = write_clip(tmp_path / "a.mp4", [marked()] * 2, prepare=prepare)
    assert not is_playable([clip])
    ours, theirs = (next(read_frames([path])).rgb() for path in (converted(clip), clip))
    assert ours.shape == theirs.shape
    assert np.abs(ours.astype(int) - theirs).mean() < 2


@pytest.mark.parametrize(
    ("size", "expected"),
    [((1, 1), (2, 2)), ((33, 47), (32, 48)), ((1500, 2001), (960, 1280)), ((3000, 1), (1280, 2))],
)
def test_a_still_keeps_its_colour_at_an_even_bounded_size(tmp_path, size, expected):
    Image.new("RGB", size, (200, 40, 90)).save(tmp_path / "a.png")
    [frame] = read_frames([converted(tmp_path / "a.png")])
    assert (frame.width, frame.height) == expected
    assert frame.duration_s > 0
    assert frame.rgb().mean(axis=(0, 1)) == pytest.approx([200, 40, 90], abs=3)


def test_a_still_among_shots_takes_no_time(tmp_path):
    Image.new("RGB", (64, 48)).save(tmp_path / "a.png")
    clip = write_clip(tmp_path / "b.mkv", greys(1))
    assert probe([converted(tmp_path / "a.png", clip)]).duration_s == pytest.approx(0.1)


def test_the_copy_is_tagged_seekable_and_anonymous(tmp_path):
    def sign(stream):
        stream.metadata["title"] = stream.container.metadata["comment"] = "made by Tellmodel"

    clip = write_clip(tmp_path / "Tellmodel.mkv", [marked()] * 35, prepare=sign)
    data = (out := converted(clip)).read_bytes()
    assert b"Tellmodel" in clip.read_bytes()
    assert b"Tellmodel" not in data
    assert data.index(b"moov") < data.index(b"mdat")
    with av.open(str(out)) as film:
        codec = film.streams.video[0].codec_context
        assert (codec.colorspace, codec.color_primaries, codec.color_range) == (1, 1, 1)
        assert [f.time for f in film.decode(video=0) if f.key_frame] == [0, 1, 2, 3]


def test_a_fault_midway_names_the_file_and_leaves_what_was_there(tmp_path):
    good, bad = (write_clip(tmp_path / name, noise(20)) for name in ("good.mp4", "bad.mp4"))
    data = bytearray(bad.read_bytes())
    data[len(data) // 2 : len(data) // 2 + 3000] = b"\xff" * 3000
    bad.write_bytes(data)
    before = (out := converted(good)).read_bytes()
    with pytest.raises(VideoError, match=r"bad\.mp4"):
        write_playable([good, bad], out)
    assert list(out.parent.iterdir()) == [out]
    assert out.read_bytes() == before


def test_a_broken_or_absent_file_is_not_playable(tmp_path):
    clip = write_clip(tmp_path / "a.mp4", noise(10), muxer={"movflags": "+faststart"})
    clip.write_bytes(clip.read_bytes()[:-500])
    assert not any(map(is_playable, ([clip], [tmp_path / "absent.mp4"], [])))


def test_a_place_that_cannot_be_written_is_no_fault_of_the_video(tmp_path):
    clip = write_clip(tmp_path / "a.gif", greys(2))
    with pytest.raises(InputError, match=r"Cannot write .*out\.mp4"):
        write_playable([clip], clip / "out.mp4")


def test_clips_that_meet_hold_every_frame_once(tmp_path):
    source = write_clip(tmp_path / "a.mkv", greys(8), times_s=UNEVEN_S)
    spans = [(0.0, 0.533), (0.533, 1.75), (1.75, 4.0)]
    outs = {span: tmp_path / f"{index}.mp4" for index, span in enumerate(spans)}

    write_clips(source, outs)

    clips = [timeline([out]) for out in outs.values()]
    assert list(map(len, clips)) == [3, 2, 3]
    assert clips[2][:, 0] == pytest.approx([0, 1.4, 1.45], abs=1e-3)
    assert np.concatenate(clips)[:, 2] == pytest.approx(timeline([source])[:, 2], abs=2)


def test_a_span_takes_its_own_sound(tmp_path):
    source = write_clip(tmp_path / "a.mp4", greys(30), sound=tone(3.0, start_s=1.5))

    write_playable([source], tmp_path / "cut.mp4", span=(1.0, 2.0))

    assert is_playable([tmp_path / "cut.mp4"])
    assert loud_spans(tmp_path / "cut.mp4") == pytest.approx([0.5, 1.0], abs=0.03)


def test_each_clip_of_one_pass_has_its_own_sound(tmp_path):
    source = write_clip(tmp_path / "a.mp4", greys(30), sound=tone(3.0, start_s=1.5))
    outs = {span: tmp_path / f"{span[0]}.mp4" for span in [(0.0, 0.8), (1.2, 2.0), (2.0, 3.0)]}
    write_clips(source, outs)
    heard = [time_s for out in outs.values() for time_s in loud_spans(out)]
    assert heard == pytest.approx([0.3, 0.8, 0.0, 1.0], abs=0.03)


def test_a_span_between_two_frames_is_an_error(tmp_path):
    source = write_clip(tmp_path / "a.mkv", greys(8), times_s=UNEVEN_S)
    with pytest.raises(VideoError, match=r"no frame from 2 to 3 s"):
        write_playable([source], tmp_path / "cut.mp4", span=(2.0, 3.0))
