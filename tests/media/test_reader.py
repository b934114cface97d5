"""One contract for every container, which the reader and the probe both keep."""

import gc
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import pytest
from media.clips import CONTAINERS, greys, marked, tone, write_clip
from PIL import Image, ImageOps

from cinegauge.media.info import VideoInfo
from cinegauge.media.probe import probe
from cinegauge.media.reader import Channels, Frame, Sound, read_frames, read_sound

every_container = pytest.mark.parametrize("kind", CONTAINERS)
containers_with_sound = pytest.mark.parametrize("kind", CONTAINERS[:-1])


def first_frame(path: Path) -> Frame:
    return next(read_frames([path]))


def sounds(*paths: Path) -> list[Sound]:
    return [item for item in read_sound(paths) if isinstance(item, Sound)]


@every_container
def test_frames_come_in_order_with_their_times(tmp_path, kind):
    path = write_clip(tmp_path / f"a.{kind}", greys(5))
    frames = list(read_frames([path]))
    assert [f.time_s for f in frames] == pytest.approx([0, 0.1, 0.2, 0.3, 0.4])
    assert [f.duration_s for f in frames] == pytest.approx([0.1] * 5)
    levels = [f.rgb().mean() for f in frames]
    assert levels == pytest.approx([20, 60, 100, 140, 180], abs=12 if kind == "gif" else 2)
    assert probe([path]) == VideoInfo(
        width=64, height=48, duration_s=0.5, frame_rate=10, has_sound=False, is_still=False
    )


@every_container
def test_variable_rate_and_late_start(tmp_path, kind):
    times_s = [0, 0.1, 0.14, 0.9, 1.0]
    path = write_clip(tmp_path / f"a.{kind}", greys(5), times_s=[t + 3 for t in times_s])
    frames = list(read_frames([path]))
    assert [f.time_s for f in frames] == pytest.approx(times_s)
    assert frames[2].duration_s == pytest.approx(0.76)
    info = probe([path])
    assert info.duration_s == pytest.approx(frames[-1].time_s + frames[-1].duration_s)
    assert info.frame_rate == 4


@every_container
def test_a_single_frame_is_a_still(tmp_path, kind):
    path = write_clip(tmp_path / f"a.{kind}", greys(1))
    assert len(list(read_frames([path]))) == 1
    assert probe([path]).is_still


@every_container
@pytest.mark.parametrize("name", ["pipe:0.mp4", "take %03d.png", "第 1 幕.gif", "no suffix"])
def test_the_name_does_not_matter(tmp_path, monkeypatch, kind, name):
    write_clip(tmp_path / f"a.{kind}", greys(3)).rename(tmp_path / name)
    monkeypatch.chdir(tmp_path)
    assert len(list(read_frames([Path(name)]))) == 3


@pytest.mark.parametrize("kind", ["avi", "ts"])
def test_an_older_container_named_mp4_reads(tmp_path, kind):
    path = write_clip(tmp_path / f"a.{kind}", greys(10)).rename(tmp_path / "a.mp4")
    assert [f.time_s for f in read_frames([path])] == pytest.approx(np.arange(10) / 10)
    assert probe([path]).frame_rate == 10


def test_a_streamed_webm_states_no_length(tmp_path):
    path = write_clip(tmp_path / "a.webm", greys(24), rate=24, muxer={"live": "1"})
    with av.open(str(path)) as container:
        assert not container.duration and not container.streams.video[0].frames
    info = probe([path])
    assert (info.duration_s, info.frame_rate) == (pytest.approx(1, abs=0.002), 24)


def test_frames_that_an_edit_list_trims_do_not_count(tmp_path):
    path = write_clip(tmp_path / "a.mp4", greys(10), times_s=[i / 10 - 0.3 for i in range(10)])
    assert len(list(read_frames([path]))) == 7
    assert (probe([path]).duration_s, probe([path]).frame_rate) == (0.7, 10)


def test_gif_delays_and_partial_frames_agree_with_pillow(tmp_path):
    pictures = [marked(), marked()[::-1], marked()[:, ::-1]]
    first, *rest = map(Image.fromarray, pictures)
    first.save(tmp_path / "a.gif", save_all=True, append_images=rest, duration=[50, 300, 700])
    frames = list(read_frames([tmp_path / "a.gif"]))
    assert [f.duration_s for f in frames] == pytest.approx([0.05, 0.3, 0.7])
    np.testing.assert_array_equal([f.rgb() for f in frames], pictures)
    assert probe([tmp_path / "a.gif"]).duration_s == 1.05


def test_a_gif_without_delays_plays_as_in_a_browser(tmp_path):
    first, *rest = map(Image.fromarray, greys(4))
    first.save(tmp_path / "a.gif", save_all=True, append_images=rest, duration=0)
    assert probe([tmp_path / "a.gif"]).frame_rate == 10


@pytest.mark.parametrize("kind", ["mp4", "mov", "mkv"])
@pytest.mark.parametrize("turns", [1, 2, 3])
def test_rotation_is_applied(tmp_path, kind, turns):
    path = write_clip(
        tmp_path / f"a.{kind}", [marked()] * 2, prepare=lambda s: s.set_display_rotation(90 * turns)
    )
    expected = np.rot90(marked(), turns)
    info, frame = probe([path]), first_frame(path)
    assert (info.height, info.width) == (frame.height, frame.width) == expected.shape[:2]
    assert np.abs(frame.rgb().astype(int) - expected).mean() < 3
    assert frame.thumbnail(10, 6).shape == (6, 10, 3)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photograph_follows_its_exif_orientation(tmp_path, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(marked()).save(tmp_path / "a.jpg", exif=exif)
    with Image.open(tmp_path / "a.jpg") as image:
        expected = np.asarray(ImageOps.exif_transpose(image), int)
    assert np.abs(first_frame(tmp_path / "a.jpg").rgb() - expected).mean() < 3


def test_wide_pixels_are_stretched(tmp_path):
    def widen(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(3, 2)

    path = write_clip(tmp_path / "a.mp4", greys(2), prepare=widen)
    assert probe([path]).width == 96
    assert first_frame(path).rgb().shape == (48, 96, 3)


def test_pictures_shrink_and_never_grow(tmp_path):
    frame = first_frame(write_clip(tmp_path / "a.mp4", greys(2)))
    assert frame.rgb(32).shape == (24, 32, 3)
    assert frame.rgb(1000).shape == (48, 64, 3)


@pytest.mark.parametrize("colour_range", [1, 2], ids=["limited", "full"])
@pytest.mark.parametrize(
    ("kind", "pixels"),
    [("mp4", "yuv420p"), ("mp4", "yuv444p"), ("mp4", "yuv420p10le"), ("webm", "yuv420p")],
)
def test_colours_survive_range_matrix_and_depth(tmp_path, kind, pixels, colour_range):
    def tag(stream):
        stream.pix_fmt, stream.color_range, stream.colorspace = pixels, colour_range, 1

    colour = (230, 120, 20)
    pictures = [np.full((48, 64, 3), colour, np.uint8)] * 2
    frame = first_frame(write_clip(tmp_path / f"a.{kind}", pictures, prepare=tag))
    assert frame.rgb().mean(axis=(0, 1)) == pytest.approx(colour, abs=4)
    assert frame.rgb(16).mean(axis=(0, 1)) == pytest.approx(colour, abs=4)


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("png", m) for m in ("RGB", "RGBA", "P", "L", "1")]
    + [("jpg", m) for m in ("RGB", "L", "CMYK")]
    + [("webp", m) for m in ("RGB", "RGBA")],
)
def test_an_image_is_one_frame(tmp_path, kind, mode):
    path = tmp_path / f"a%d.{kind}"
    Image.fromarray(marked(65, 47)).convert(mode).save(path)
    (frame,) = read_frames([path])
    assert np.abs(frame.rgb().astype(int) - marked(65, 47)).mean() < 4
    assert frame.rgb(16).shape == (12, 16, 3)
    assert probe([path]) == VideoInfo(
        width=65, height=47, duration_s=0, frame_rate=0, has_sound=False, is_still=True
    )


def test_time_runs_on_across_files(tmp_path):
    paths = [
        write_clip(tmp_path / "1.mp4", greys(5), sound=tone(2)),
        write_clip(tmp_path / "2.gif", greys(2, 32, 32), rate=4),
        write_clip(tmp_path / "3.webm", greys(2), times_s=[7, 7.1], sound=tone(0.2)),
    ]
    frames = list(read_frames(paths))
    assert [f.time_s for f in frames] == pytest.approx([0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.75, 1, 1.1])
    assert [(f.part, f.width) for f in frames[4:8]] == [(0, 64), (1, 32), (1, 32), (2, 64)]
    assert {round(sound.time_s) for sound in sounds(*paths)} == {0, 1}
    assert not [sound for sound in sounds(*paths) if 0.501 < sound.time_s < 0.999]
    assert probe(paths).duration_s == 1.2


@containers_with_sound
@pytest.mark.parametrize("start_s", [0, 3])
def test_sound_is_mono_at_16_khz_on_the_pictures_clock(tmp_path, kind, start_s):
    times_s = [start_s + index / 10 for index in range(10)]
    path = write_clip(tmp_path / f"a.{kind}", greys(10), times_s=times_s, sound=tone(1, 0.5, 0.5))
    heard = sounds(path)
    samples = np.concatenate([sound.samples for sound in heard])
    assert samples.dtype == np.float32
    assert len(samples) == pytest.approx(16_000, abs=200)
    assert np.abs(samples[10_000:14_000]).max() == pytest.approx(0.5, abs=0.05)
    onset_s = heard[0].time_s + np.argmax(np.abs(samples) > 0.2) / 16_000
    assert onset_s == pytest.approx(0.5, abs=0.025)
    assert probe([path]).has_sound


@containers_with_sound
def test_sound_also_comes_as_stored(tmp_path, kind):
    path = write_clip(tmp_path / f"a.{kind}", greys(10), sound=tone(2, 0.5, 0.5))
    stored = [item for item in read_sound([path, path]) if isinstance(item, Channels)]
    assert {(item.rate_hz, len(item.samples)) for item in stored} == {(48_000, 2)}
    assert sum(item.samples.shape[1] for item in stored) == pytest.approx(96_000, abs=1200)
    loud_s = [item.time_s for item in stored if item.samples.std() > 0.3]
    assert [loud_s[0], loud_s[-1]] == pytest.approx([0.5, 1.9], abs=0.1)


@containers_with_sound
def test_a_silent_track_is_no_sound(tmp_path, kind):
    assert not probe([write_clip(tmp_path / f"a.{kind}", greys(5), sound=tone(0.5, 0))]).has_sound


@containers_with_sound
@pytest.mark.parametrize("sound_s", [0.2, 3])
def test_the_picture_sets_the_length(tmp_path, kind, sound_s):
    path = write_clip(tmp_path / f"a.{kind}", greys(5), sound=tone(sound_s))
    assert probe([path]).duration_s == 0.5
    assert sum(s.duration_s for s in sounds(path)) == pytest.approx(min(sound_s, 0.5), abs=0.03)


def test_pictures_are_not_kept(tmp_path):
    def alive() -> int:
        return sum(type(item) is Frame for item in gc.get_objects())

    frames = read_frames([write_clip(tmp_path / "a.mp4", greys(100))])
    before = alive()
    for _ in range(90):
        next(frames).rgb()
    assert alive() - before <= 2


@pytest.mark.skipif(not Path("/dev/fd").is_dir(), reason="lists open files through /dev/fd")
def test_files_close_when_reading_stops_early(tmp_path):
    path = write_clip(tmp_path / "a.mp4", greys(10), sound=tone(1))
    gc.collect()
    before = len(list(Path("/dev/fd").iterdir()))
    film = read_frames([path])
    frame = next(film)
    del film
    assert len(list(Path("/dev/fd").iterdir())) == before
    assert frame.rgb().shape == (48, 64, 3)
