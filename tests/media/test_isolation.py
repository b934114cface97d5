"""A video file makes us open no other file and no address, whichever way it is read."""

import os
import socket
import struct

import av
import pytest
from media.clips import greys, write_clip

from cinegauge.errors import VideoError
from cinegauge.media.playable import is_playable, write_clips, write_playable
from cinegauge.media.probe import probe
from cinegauge.media.reader import read_frames, read_sound
from cinegauge.media.stills import read_still

WAYS = [
    lambda path: probe([path]),
    lambda path: list(read_frames([path])),
    lambda path: list(read_sound([path])),
    lambda path: write_playable([path], path.with_name("out.mp4")),
    lambda path: write_clips(path, {(0, 0.1): path.with_name("out.mp4")}),
    read_still,
]
PLAYLISTS = {
    "concat": "ffconcat version 1.0\nfile '{}'\n",
    "hls": "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{}\n#EXT-X-ENDLIST\n",
    "dash": '<MPD profiles="urn:mpeg:dash:profile:isoff-on-demand:2011"><Period>'
    '<AdaptationSet mimeType="video/mp4"><Representation id="1"><BaseURL>{}</BaseURL>'
    "</Representation></AdaptationSet></Period></MPD>",
}


@pytest.fixture
def address():
    """Of a server of our own, which fails the test if anybody called."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield f"http://127.0.0.1:{server.getsockname()[1]}/real.ts"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def assert_refused_every_way(path, cause=None):
    assert not is_playable([path])
    for way in WAYS:
        with pytest.raises(VideoError, match=cause) as caught:
            way(path)
        assert str(path) in str(caught.value)
    assert not path.with_name("out.mp4").exists()


@pytest.mark.parametrize("kind", PLAYLISTS)
def test_a_playlist_is_not_followed(tmp_path, monkeypatch, address, kind):
    real = write_clip(tmp_path / "real.ts", greys(3))
    monkeypatch.chdir(tmp_path)
    for target in (real.name, real, address):
        (tmp_path / "a.mp4").write_text(PLAYLISTS[kind].format(target))
        assert_refused_every_way(tmp_path / "a.mp4", "not a video|not a picture")


def test_a_movie_whose_frames_lie_in_another_file_is_refused(tmp_path, monkeypatch):
    data = write_clip(tmp_path / "real.mov", greys(3)).read_bytes()
    # QuickTime's alias record: the file's name, one level up and down, and its path.
    alias = bytes(10) + bytes(28) + bytes(12) + b"\x08real.mov".ljust(64, b"\0") + bytes(16)
    alias += struct.pack(">HH", 1, 1) + bytes(16)
    alias += struct.pack(">HH", 2, 10) + b"a:real.mov" + struct.pack(">hH", -1, 0)
    entry = struct.pack(">I4sI", 12 + len(alias), b"alis", 0) + alias
    start = data.rindex(b"dref") + 12
    movie = bytearray(data[:start] + entry + data[start + 12 :])
    for box in (b"moov", b"trak", b"mdia", b"minf", b"dinf", b"dref"):
        at = data.index(box, data.rindex(b"moov")) - 4
        struct.pack_into(">I", movie, at, int.from_bytes(data[at : at + 4]) + len(alias))
    (path := tmp_path / "a.mov").write_bytes(movie)
    with av.open(str(path), container_options={"enable_drefs": "1"}) as following:
        assert len(list(following.decode(video=0))) == 3  # The pointer is a working one.
    monkeypatch.chdir(tmp_path)
    assert_refused_every_way(path)


def test_a_linked_matroska_segment_is_read_alone(tmp_path, monkeypatch):
    write_clip(tmp_path / "b.mkv", greys(7))
    path = write_clip(tmp_path / "a.mkv", greys(3))
    data = path.read_bytes()
    # The muxer's name makes room for NextFilename, an element of the same length.
    start = data.index(b"\x4d\x80", data.rindex(b"\x15\x49\xa9\x66"))
    length = (data[start + 2] & 0x7F) - 1
    link = b"\x3e\x83\xbb" + bytes([0x80 | length]) + b"b.mkv".ljust(length, b"\0")
    path.write_bytes(data[:start] + link + data[start + len(link) :])
    monkeypatch.chdir(tmp_path)
    assert len(list(read_frames([path]))) == 3


def test_a_pipe_or_a_device_is_not_opened(tmp_path):
    os.mkfifo(tmp_path / "pipe.mp4")
    (tmp_path / "device.mp4").symlink_to(os.devnull)
    for name in ("pipe.mp4", "device.mp4"):
        assert_refused_every_way(tmp_path / name, "is not a file")
