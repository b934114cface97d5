"""A file past a limit is refused by its name, its value and the limit."""

import struct
import zlib
from fractions import Fraction

import av
import numpy as np
import pytest
from media.clips import CONTAINERS, greys, tone, write_clip
from media.oddities import resized, steady, write_film, write_joined
from media.test_faults import assert_refused
from PIL import Image

from cinegauge.errors import InputError, VideoError
from cinegauge.media import limits, source
from cinegauge.media.probe import probe
from cinegauge.media.reader import read_frames, read_sound
from cinegauge.media.stills import read_still
from cinegauge.operators.picture import Picture

DAY_S = 86_400


def claiming(path, width, height):
    """A tiny image whose header claims a size, which decoding would have to allocate."""
    Image.new("RGB", (16, 16)).save(path)
    data = bytearray(path.read_bytes())
    if path.suffix == ".png":
        data[16:24] = struct.pack(">II", width, height)
        data[29:33] = zlib.crc32(data[12:29]).to_bytes(4)
    elif path.suffix == ".gif":
        data[6:10] = struct.pack("<HH", width, height)
    else:
        struct.pack_into(">HH", data, data.index(b"\xff\xc0") + 5, height, width)
        data[-2:-2] = bytes(500_000)  # With less, FFmpeg calls it corrupt before it looks.
    path.write_bytes(data)
    return path


@pytest.fixture
def low_limit(monkeypatch):
    """Encoding a real frame past the real limit would take a gigabyte."""
    monkeypatch.setattr(limits, "MAX_PIXELS", 20_000)
    monkeypatch.setitem(source.DECODER_OPTIONS, "max_pixels", "30000")


@pytest.mark.parametrize("kind", ["png", "jpg", "gif"])
@pytest.mark.parametrize("size", [(8200, 8200), (12_000, 9000), (60_000, 50_000), (40_000, 16)])
def test_a_huge_picture_is_refused_from_its_header(tmp_path, kind, size):
    path = claiming(tmp_path / f"a.{kind}", *size)
    assert_refused(path, f"{size[0]}×{size[1]} pixels, and the limit is 67,108,864")
    with pytest.raises(VideoError, match=rf"a\.{kind}.*({size[0]}×|{size[0] * size[1]}).*67,108,8"):
        read_still(path)


def test_a_huge_reference_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"a\.png has a picture of 9000×9000"):
        Picture.read(claiming(tmp_path / "a.png", 9000, 9000))


def test_8k_is_within_the_limits(tmp_path):
    Image.new("L", (8192, 4320), 90).save(tmp_path / "a.jpg")
    (frame,) = read_frames([tmp_path / "a.jpg"])
    assert (frame.width, frame.rgb(64).mean()) == (8192, pytest.approx(90, abs=1))


@pytest.mark.parametrize(
    ("name", "codec"),
    [
        ("a.mp4", "libx264"),
        ("a.mov", "libx265"),
        ("a.mkv", "libsvtav1"),
        ("a.webm", "libvpx-vp9"),
        ("a.ts", "libx264"),
        ("a.avi", "mpeg4"),
    ],
)
def test_a_huge_video_is_refused(tmp_path, low_limit, name, codec):
    path = write_film(
        tmp_path / name, codec, times_s=steady(end_s=0.2), change=resized(320, 192), sound=None
    )
    assert_refused(path, "320×192 pixels, and the limit is 20,000")


def test_a_picture_that_grows_midway_is_refused_by_the_decoder(tmp_path, low_limit):
    path = write_joined(tmp_path / "a.ts", restart=False, second=(320, 192))
    with pytest.raises(VideoError, match=r"a\.ts has a picture of 320×192") as caught:
        list(read_frames([path]))
    assert isinstance(caught.value.__context__, av.FFmpegError)  # No frame was handed over.


@pytest.mark.parametrize("shape", [Fraction(40), Fraction(1, 40)])
def test_an_extreme_pixel_shape_is_refused(tmp_path, shape):
    path = write_film(tmp_path / "a.mp4", times_s=[0], sample_aspect_ratio=shape)
    assert_refused(path, f"shape {shape.numerator}:{shape.denominator}, and the limit is 10:1")


def test_the_size_counts_as_displayed(tmp_path, low_limit):
    path = write_film(tmp_path / "a.mp4", times_s=[0], sample_aspect_ratio=Fraction(3))
    assert_refused(path, "384×72 pixels")


@pytest.mark.parametrize("kind", CONTAINERS[:-1])
def test_a_tiny_file_that_claims_a_day_is_refused(tmp_path, kind):
    path = write_clip(tmp_path / f"a.{kind}", greys(2), times_s=[0, DAY_S], sound=tone(0.2))
    assert_refused(path, "86,400 s by its timestamps, and the limit is 21,600 s")
    with pytest.raises(VideoError, match="limit"):
        next(read_sound([path]))


def test_a_last_frame_held_for_a_day_is_refused(tmp_path):
    assert_refused(write_clip(tmp_path / "a.mkv", greys(1), rate=Fraction(1, DAY_S)), "86,400 s")


def test_a_films_files_count_together(tmp_path):
    parts = [write_clip(tmp_path / f"{n}.mkv", greys(2), times_s=[0, 4 * 3600]) for n in (1, 2)]
    assert probe(parts[:1]).duration_s == 14_400.1
    for read in (probe, lambda paths: list(read_frames(paths))):
        with pytest.raises(VideoError, match=r"2\.mkv runs to 28,800 s"):
            read(parts)


def test_too_many_frames_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FRAMES", 9)
    assert probe([write_clip(tmp_path / "a.mp4", greys(9))]).duration_s == 0.9
    assert_refused(write_clip(tmp_path / "b.mp4", greys(10)), "10 frames, and the limit is 9")


def test_a_still_is_upright_on_white(tmp_path):
    exif, picture = Image.Exif(), Image.new("RGBA", (2, 1), (9, 9, 9, 0))
    exif[0x0112] = 6
    picture.putpixel((0, 0), (200, 0, 0, 255))
    picture.save(tmp_path / "a.png", exif=exif)
    assert np.asarray(read_still(tmp_path / "a.png")).tolist() == [[[200, 0, 0]], [[255] * 3]]


@pytest.mark.parametrize(("name", "order"), [("a.png", "<"), ("a.tiff", "<"), ("a.tiff", ">")])
def test_16_bit_grey_keeps_its_levels(tmp_path, name, order):
    Image.fromarray(np.array([[0, 20000, 65535]], f"{order}u2")).save(tmp_path / name)
    assert np.asarray(read_still(tmp_path / name))[0, :, 0].tolist() == [0, 78, 255]


def test_postscript_named_png_is_not_handed_on(tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "a.png", "EPS")
    with pytest.raises(VideoError, match="not a picture") as caught:
        read_still(tmp_path / "a.png")
    assert isinstance(caught.value.__cause__, Image.UnidentifiedImageError)
