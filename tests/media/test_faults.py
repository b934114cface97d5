"""Every fault is a VideoError that names the file and the cause, from reader and probe alike."""

from pathlib import Path

import av
import numpy as np
import pytest
from media.clips import CONTAINERS, greys, noise, tone, write_clip, write_sound
from PIL import Image

from cinegauge.errors import VideoError
from cinegauge.media.probe import probe
from cinegauge.media.reader import read_frames, read_sound

LAYOUTS = [(kind, {}) for kind in (*CONTAINERS, "avi")] + [
    ("mp4", {"movflags": "faststart"}),
    ("mp4", {"movflags": "empty_moov", "frag_duration": "500000"}),
    ("webm", {"live": "1"}),
]
INDEXED = ("mp4", {"movflags": "empty_moov+dash+global_sidx", "frag_duration": "500000"})
STREAMS = [("ts", {}), ("m2ts", {})]


def read_all(paths: list[Path]) -> list:
    return [*read_frames(paths), *read_sound(paths)]


def assert_refused(path: Path, cause: str) -> None:
    for read in (read_all, probe):
        with pytest.raises(VideoError, match=cause) as caught:
            read([path])
        assert str(path) in str(caught.value)


def picture_offsets(path: Path) -> list[tuple[int, int]]:
    with av.open(str(path)) as container:
        return [(packet.pos, packet.size) for packet in container.demux(video=0) if packet.size]


def test_files_that_are_no_video(tmp_path):
    (tmp_path / "empty.mp4").touch()
    (tmp_path / "page.mp4").write_text("<html>Not found</html>")
    (tmp_path / "folder.mp4").mkdir()
    assert_refused(tmp_path / "empty.mp4", "is empty")
    assert_refused(tmp_path / "page.mp4", "not a video")
    assert_refused(tmp_path / "folder.mp4", "not a file")
    assert_refused(tmp_path / "absent.mp4", "does not exist")


@pytest.mark.parametrize("cover", [False, True])
def test_sound_alone_has_no_picture(tmp_path, cover):
    assert_refused(write_sound(tmp_path / "a.mp4", cover), "no picture stream")


@pytest.mark.parametrize(("kind", "muxer"), [*LAYOUTS, INDEXED, *STREAMS])
def test_a_file_cut_short_is_refused(tmp_path, kind, muxer):
    path = write_clip(tmp_path / f"a.{kind}", noise(20), muxer=muxer)
    assert len(read_all([path])) == 20
    data = path.read_bytes()
    for end in np.linspace(400, len(data) * 0.9, 60, dtype=int) | 1:  # Odd, as no TS packet is.
        path.write_bytes(data[:end])
        assert_refused(path, "truncated")
    for end in (1, 3, 7, 12, 100):
        path.write_bytes(data[:end])
        assert_refused(path, "truncated|not a video|no picture")


@pytest.mark.parametrize(("layout", "stubs"), [(LAYOUTS[-2], range(1, 12)), (INDEXED, range(12))])
def test_a_fragmented_file_cut_at_a_fragments_start_is_refused(tmp_path, layout, stubs):
    path = write_clip(tmp_path / "a.mp4", noise(20), muxer=layout[1])
    data = path.read_bytes()
    for stub in stubs:
        path.write_bytes(data[: data.rindex(b"moof") - 4 + stub])
        assert_refused(path, "truncated")


@pytest.mark.parametrize(("kind", "muxer"), LAYOUTS[:-2])
def test_a_file_cut_exactly_between_frames_is_refused(tmp_path, kind, muxer):
    path = write_clip(tmp_path / f"a.{kind}", noise(20), muxer=muxer)
    path.write_bytes(path.read_bytes()[: picture_offsets(path)[10][0]])
    assert_refused(path, "truncated")


@pytest.mark.parametrize(("kind", "muxer"), [*LAYOUTS, INDEXED, *STREAMS])
def test_a_download_that_ends_in_zeros_is_refused(tmp_path, kind, muxer):
    path = write_clip(tmp_path / f"a.{kind}", noise(20), muxer=muxer)
    data = path.read_bytes()
    for end in np.linspace(0.2, 0.8, 13) * len(data):
        path.write_bytes(data[: int(end)].ljust(len(data), b"\0"))
        assert_refused(path, "truncated or corrupt")


@pytest.mark.parametrize("kind", ["png", "jpg", "webp"])
def test_half_an_image_is_refused(tmp_path, kind):
    path = tmp_path / f"a.{kind}"
    Image.fromarray(noise(1)[0]).save(path)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    assert_refused(path, "truncated")


def test_an_animated_webp_is_named_as_such(tmp_path):
    first, *rest = map(Image.fromarray, greys(3))
    first.save(tmp_path / "a.webp", save_all=True, append_images=rest)
    assert_refused(tmp_path / "a.webp", "animated WebP")


def test_sound_in_an_unknown_codec_is_named_as_such(tmp_path):
    path = write_clip(tmp_path / "a.mkv", greys(5), sound=tone(0.5))
    path.write_bytes(path.read_bytes().replace(b"A_AAC", b"A_XYZ"))
    assert_refused(path, "sound codec that cannot be decoded")


def test_damaged_sound_is_named_as_such(tmp_path):
    path = write_clip(tmp_path / "a.mp4", greys(5), sound=tone(0.5))
    data = bytearray(path.read_bytes())
    with av.open(str(path)) as container:
        packet = list(container.demux(audio=0))[3]
    data[packet.pos : packet.pos + packet.size] = b"\x55" * packet.size
    path.write_bytes(data)
    assert_refused(path, "corrupt: its sound cannot be decoded")


@pytest.mark.parametrize("index", [0, 10, 19])
def test_damage_inside_a_frame_stops_the_reader(tmp_path, index):
    path = write_clip(tmp_path / "a.mp4", noise(20))
    start, size = picture_offsets(path)[index]
    data = bytearray(path.read_bytes())
    data[start + size * 2 // 3 : start + size] = bytes(size - size * 2 // 3)
    path.write_bytes(data)
    with pytest.raises(VideoError, match="corrupt"):
        read_all([path])


@pytest.mark.parametrize("kind", CONTAINERS)
def test_bytes_after_the_end_are_no_fault(tmp_path, kind):
    path = write_clip(tmp_path / f"a.{kind}", greys(5))
    path.write_bytes(path.read_bytes() + b"a note that some tool appended")
    assert len(read_all([path])) == 5
    assert probe([path]).duration_s == 0.5


def test_the_broken_part_is_the_one_named(tmp_path):
    good = write_clip(tmp_path / "1.mp4", greys(3), sound=tone(0.3))
    (tmp_path / "2.mp4").touch()
    with pytest.raises(VideoError, match=r"2\.mp4 is empty"):
        read_all([good, tmp_path / "2.mp4"])
