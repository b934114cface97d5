"""Open one file safely, and turn whatever goes wrong with it into a VideoError."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import av
from av.container import InputContainer
from av.stream import Disposition

from cinegauge.errors import VideoError
from cinegauge.media.integrity import is_whole
from cinegauge.media.limits import DECODER_MAX_PIXELS, check_size

# Playlists and concat lists are left out, since they name other files and addresses. Sound
# formats are let in only so that the error can say that there is no picture.
_OPEN_OPTIONS = {
    "format_whitelist": "mov,matroska,gif,avi,mpegts,png_pipe,jpeg_pipe,webp_pipe,wav,mp3,flac,ogg",
    "protocol_whitelist": "none",
}
# Decoders hide damage by default, and we would then score their patchwork.
DECODER_OPTIONS = {"err_detect": "explode", "max_pixels": str(DECODER_MAX_PIXELS)}
_STILL_SIGNATURES = {b"\x89PN": "png_pipe", b"\xff\xd8\xff": "jpeg_pipe"}
_WEBP_ANIMATED = 0x02
_NOT_THE_FILM = Disposition.attached_pic | Disposition.timed_thumbnails


@dataclass(frozen=True)
class Source:
    """An open file that has a picture."""

    path: Path
    container: InputContainer
    picture: av.VideoStream

    @property
    def is_image(self) -> bool:
        return self.container.format.name.endswith("_pipe")

    @property
    def is_gif(self) -> bool:
        return self.container.format.name == "gif"

    def packets(self, stream: av.VideoStream | av.AudioStream) -> Iterator["av.Packet[Any]"]:
        """The stream's packets, then an empty one that flushes its decoder."""
        for packet in self.container.demux(stream):
            if packet.is_corrupt:
                raise damaged(self.path, "part of its data is missing")
            yield packet


def damaged(path: Path, detail: str) -> VideoError:
    return VideoError(f"{path} is truncated or corrupt: {detail}.")


@contextmanager
def open_source(path: Path) -> Iterator[Source]:
    """Open `path` for the block. FFmpeg's errors inside the block become VideoError too."""
    try:
        with _open_file(path) as file, _open_container(path, file) as container:
            yield Source(path, container, _picture_stream(path, container))
    except av.FFmpegError as error:
        raise damaged(path, f"the decoder says {error.strerror!r}") from error
    except OSError as error:
        raise VideoError(f"{path} cannot be read: {error.strerror}.") from error


def require_file(path: Path) -> None:
    """Call before opening or hashing: a pipe would wait for ever, and a device never end."""
    if not path.is_file():
        raise VideoError(f"{path} {'is not a file' if path.exists() else 'does not exist'}.")


def _open_file(path: Path) -> BinaryIO:
    require_file(path)
    if path.stat().st_size == 0:
        raise VideoError(f"{path} is empty.")
    # Opened by descriptor, the file has no name for FFmpeg to take as a protocol (`a:b.mp4`),
    # a pattern (`%d.png`) or a hint at the format.
    return os.fdopen(os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0)), "rb")


def _open_container(path: Path, file: BinaryIO) -> InputContainer:
    head = file.read(21)
    if kind := _unsupported_kind(head):
        raise VideoError(f"{path} is {kind}, which is not read. Convert it to PNG or MP4.")
    still_format = _STILL_SIGNATURES.get(head[:3])
    if not is_whole(file):
        raise damaged(path, "its data stops before the end that it announces")
    try:
        return av.open(
            file,
            "r",
            still_format,
            # Opening decodes a frame of each stream, cover art included, to learn its format.
            options={"max_pixels": DECODER_OPTIONS["max_pixels"]},
            container_options=_OPEN_OPTIONS,
            metadata_errors="replace",
        )
    except (av.FFmpegError, OSError) as error:
        raise VideoError(
            f"{path} is not a video (MP4, MOV, WebM, MKV or GIF), or its header is corrupt."
        ) from error


def _unsupported_kind(head: bytes) -> str | None:
    """Valid files that FFmpeg would call corrupt, or of which it would give a single tile."""
    if head[4:12] in (b"ftypheic", b"ftypheix", b"ftypmif1", b"ftypavif"):
        return "a HEIF or AVIF image"
    if head[8:16] == b"WEBPVP8X" and int.from_bytes(head[20:21]) & _WEBP_ANIMATED:
        return "an animated WebP"
    return None


def _picture_stream(path: Path, container: InputContainer) -> av.VideoStream:
    streams = [s for s in container.streams.video if not s.disposition & _NOT_THE_FILM]
    if not streams:
        raise VideoError(f"{path} has no picture stream.")
    stream = streams[0]
    if stream.codec_context is None:
        raise VideoError(f"{path} uses a video codec that cannot be decoded. Convert it to H.264.")
    check_size(path, stream.codec_context.width, stream.codec_context.height)
    stream.codec_context.options = dict(DECODER_OPTIONS)
    # Frame threads would be faster, but they drop an error in the last frames without a word.
    stream.thread_type = "SLICE"
    return stream
