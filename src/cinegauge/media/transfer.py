"""Encode what the reader sees and hears as H.264 and AAC, frame for frame on its clock."""

import heapq
import math
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain, groupby, takewhile
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.container import OutputContainer
from av.video.frame import PictureType
from av.video.reformatter import ColorRange, Colorspace, Interpolation, VideoReformatter
from numpy.typing import NDArray

from cinegauge.errors import VideoError
from cinegauge.media import soundtrack
from cinegauge.media.info import VideoInfo
from cinegauge.media.reader import Frame, read_frames
from cinegauge.media.writing import new_film

MAX_SIDE = 1280
KEYFRAME_S = 1.0
STILL_S = 1.0
"""How long an image file shows. On the reader's clock it has no length."""

Span = tuple[float, float]
Reader = Callable[[Sequence[Path]], Iterator[Frame]]

_CLOCK_SLACK_S = 0.0015  # Our times are rounded to a millisecond, and so are Matroska's.
_TICKS_PER_S = 120_000  # Whole for milliseconds and for every usual rate, 23.976 included.
# With B-frames, an MP4 of variable rate needs an edit list and states a wrong length.
_X264 = {"preset": "veryfast", "crf": "21", "bf": "0", "forced-idr": "1"}
_BT709 = 1
_SRGB_TRANSFER = 13  # So that every browser shows the levels that it shows in the cited frames.
_EXACT = Interpolation.AREA | Interpolation.ACCURATE_RND | Interpolation.FULL_CHR_H_INP


def transfer(paths: Sequence[Path], info: VideoInfo, out: Path, max_side: int = MAX_SIDE) -> None:
    sound = soundtrack.Soundtrack(paths, info.duration_s).between(0.0, info.duration_s)
    _encode(read_frames(paths), sound, info, out, max_side)


def transfer_spans(
    paths: Sequence[Path],
    info: VideoInfo,
    outs: Mapping[Span, Path],
    max_side: int,
    read: Reader = read_frames,
) -> None:
    """A frame goes to the span in which it starts, so spans that meet lose and double none.

    The spans must not overlap. Each file's clock starts at its first frame.
    """
    spans, left, track = sorted(outs), dict(outs), soundtrack.Soundtrack(paths, info.duration_s)

    def span_of(frame: Frame) -> Span | None:
        time_s = frame.time_s + _CLOCK_SLACK_S
        span = spans[max(bisect_right(spans, (time_s, math.inf)) - 1, 0)]
        return span if span[0] <= time_s < span[1] else None

    wanted = takewhile(lambda frame: frame.time_s < spans[-1][1], read(paths))
    for span, frames in groupby(wanted, span_of):
        if span:
            first = next(frames)
            moved = (replace(f, time_s=f.time_s - first.time_s) for f in chain([first], frames))
            _encode(moved, track.between(first.time_s, span[1]), info, left.pop(span), max_side)
    for start_s, end_s in left:
        raise VideoError(f"{paths[0]} has no frame from {start_s:g} to {end_s:g} s.")


def _encode(
    frames: Iterator[Frame],
    sound: Iterator[av.AudioFrame],
    info: VideoInfo,
    out: Path,
    max_side: int,
) -> None:
    with new_film(out, "mp4", movflags="+faststart") as film:
        tracks = [_picture_packets(_add_picture(film, info, max_side), frames, info)]
        if info.has_sound:
            stream = film.add_stream("aac", soundtrack.RATE_HZ, layout=soundtrack.LAYOUT)
            tracks.append(packet for b in chain(sound, [None]) for packet in stream.encode(b))
        # In step, or the muxer would hold one track in memory while it waits for the other.
        for packet in heapq.merge(*tracks, key=lambda p: (p.pts or 0) * p.time_base):
            film.mux(packet)


def _add_picture(film: OutputContainer, info: VideoInfo, max_side: int) -> av.VideoStream:
    # The rate is only a hint to the encoder: each frame has its own time.
    stream = film.add_stream("libx264", max(1, round(info.frame_rate)), dict(_X264))
    scale = min(1.0, max_side / max(info.width, info.height))
    stream.width, stream.height = (
        2 * max(1, round(side * scale / 2)) for side in (info.width, info.height)
    )
    stream.pix_fmt = "yuv420p"
    codec = stream.codec_context
    codec.time_base = stream.time_base = Fraction(1, _TICKS_PER_S)
    codec.colorspace = codec.color_primaries = _BT709
    codec.color_trc, codec.color_range = _SRGB_TRANSFER, ColorRange.MPEG
    return stream


def _picture_packets(
    stream: av.VideoStream, frames: Iterator[Frame], info: VideoInfo
) -> Iterator["av.Packet[Any]"]:
    lengths: dict[int | None, int] = {}

    def encode(picture: av.VideoFrame | None) -> Iterator["av.Packet[Any]"]:
        for packet in stream.encode(picture):
            packet.duration = lengths.pop(packet.pts)
            yield packet

    scaler, tick, next_key_s = VideoReformatter(), -1, 0.0
    for frame in frames:
        picture = _as_bt709(scaler, _fitted(frame, info, stream.width, stream.height))
        tick = max(tick + 1, _ticks(frame.time_s))
        picture.pts, picture.time_base = tick, Fraction(1, _TICKS_PER_S)
        lengths[tick] = max(1, _ticks(frame.time_s + (frame.duration_s or STILL_S)) - tick)
        if frame.time_s >= next_key_s:
            picture.pict_type, next_key_s = PictureType.I, frame.time_s + KEYFRAME_S
        yield from encode(picture)
    yield from encode(None)


def _ticks(time_s: float) -> int:
    """Rounded down, so that seeking to a frame's time never shows the frame before."""
    return math.floor(time_s * _TICKS_PER_S + 1e-3)


def _fitted(frame: Frame, info: VideoInfo, width: int, height: int) -> NDArray[np.uint8]:
    """A shot of another shape than the first gets bars. Stretching would look like a fault."""
    wider = (frame.width / frame.height) / (info.width / info.height)
    across, down = max(1, round(width * min(1, wider))), max(1, round(height / max(1, wider)))
    pixels = frame.thumbnail(across, down)
    if (across, down) == (width, height):
        return pixels
    left, top = (width - across) // 2, (height - down) // 2
    return np.pad(pixels, ((top, height - down - top), (left, width - across - left), (0, 0)))


def _as_bt709(scaler: VideoReformatter, pixels: NDArray[np.uint8]) -> av.VideoFrame:
    return scaler.reformat(
        av.VideoFrame.from_ndarray(pixels, format="rgb24"),
        format="yuv420p",
        dst_colorspace=Colorspace.ITU709,
        dst_color_range=ColorRange.MPEG,
        interpolation=_EXACT,
    )
