"""Measure a film cheaply: all its packets are read, but only its first picture is decoded."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cinegauge.errors import VideoError
from cinegauge.media.frame import Display
from cinegauge.media.info import VideoInfo
from cinegauge.media.limits import check_length
from cinegauge.media.source import Source, damaged, open_source
from cinegauge.media.tracks import (
    Channels,
    decode_pictures,
    decode_sound,
    last_frame_s,
    next_frame_s,
)

_SILENCE_RMS = 10 ** (-60 / 20)  # -60 dBFS: above dither and codec noise, below room tone.
_ROUNDING_S = 0.001  # WebM and MKV keep time in milliseconds.
_REORDERED = 32  # Twice the frames that H.264 may store out of order.


@dataclass(frozen=True)
class _Timing:
    frames: int
    span_s: float
    """From the start of the first frame to the start of the last."""
    duration_s: float


def probe(paths: Sequence[Path]) -> VideoInfo:
    """Measure a film. Raises VideoError as the reader does, but for damage inside a frame."""
    if not paths:
        raise VideoError("A film needs at least one file.")
    displays, timings, has_sound = [], [], False
    for path in paths:
        with open_source(path) as source:
            first = next(decode_pictures(source))
            displays.append(Display(source, first))
        start_s = first.time or 0.0
        with open_source(path) as source:
            timings.append(_measure_timing(source, start_s))
        check_length(path, sum(t.duration_s for t in timings), sum(t.frames for t in timings))
        has_sound = has_sound or _is_audible(path, start_s, start_s + timings[-1].duration_s)
    return VideoInfo(
        width=displays[0].width,
        height=displays[0].height,
        duration_s=round(sum(timing.duration_s for timing in timings), 6),
        frame_rate=_frame_rate(timings),
        has_sound=has_sound,
        is_still=sum(timing.frames for timing in timings) == 1,
    )


def picture_span(path: Path) -> tuple[float, float]:
    """When a file's first picture shows on the file's own clock, and how long its picture lasts."""
    with open_source(path) as source:
        start_s = next(decode_pictures(source)).time or 0.0
    with open_source(path) as source:
        return start_s, _measure_timing(source, start_s).duration_s


def _measure_timing(source: Source, start_s: float) -> _Timing:
    if source.is_image:
        return _Timing(1, 0.0, 0.0)
    frames, span_s, step_s, held_ticks = 0, 0.0, 0.0, None
    for stamp_s, ticks in _stamps(source, start_s):
        if frames:
            next_s = next_frame_s(source, stamp_s, span_s, held_ticks, step_s)
            span_s, step_s = next_s, next_s - span_s
        else:
            span_s = stamp_s
        frames, held_ticks = frames + 1, ticks
        check_length(source.path, span_s, frames)
    span_s = max(0.0, span_s)
    duration_s = span_s + last_frame_s(source, held_ticks, span_s / max(1, frames - 1))
    check_length(source.path, duration_s, frames)
    return _Timing(frames, span_s, duration_s)


def _stamps(source: Source, start_s: float) -> Iterator[tuple[float, int]]:
    """Each frame's time and stated length, in the order in which a decoder would give them."""
    waiting: list[tuple[float, int]] = []
    count = 0
    for packet in source.packets(source.picture):
        # Discarded packets are those that an edit list trims away.
        if packet.size == 0 or packet.is_discard:
            continue
        count += 1
        if _is_zeroed(source, bytes(packet)):
            raise damaged(source.path, f"frame {count} holds no data")
        ticks = packet.dts if packet.pts is None else packet.pts
        stamp_s = 0.0 if ticks is None else float(ticks * packet.time_base) - start_s
        heapq.heappush(waiting, (stamp_s, packet.duration or 0))
        if len(waiting) > _REORDERED:
            yield heapq.heappop(waiting)
    yield from sorted(waiting)


def _is_zeroed(source: Source, data: bytes) -> bool:
    """A download that reserved its space and then stopped has the right length, in zeros."""
    compressed = source.picture.codec_context.name != "rawvideo"
    return compressed and not data.lstrip(b"\0")


def _frame_rate(timings: Sequence[_Timing]) -> float:
    """Steps between frames per second, so that a last frame held long does not count."""
    steps = sum(timing.frames - 1 for timing in timings)
    span_s = sum(timing.span_s for timing in timings)
    if span_s == 0:
        steps, span_s = len(timings), sum(timing.duration_s for timing in timings)
    if span_s == 0:
        return 0.0
    whole = max(1, round(steps / span_s))
    is_whole = abs(steps / whole - span_s) < _ROUNDING_S * len(timings)
    return float(whole) if is_whole else round(steps / span_s, 3)


def _is_audible(path: Path, start_s: float, end_s: float) -> bool:
    with open_source(path) as source:
        stored = (s for s in decode_sound(source, 0.0, start_s, end_s) if isinstance(s, Channels))
        return any(stretch.samples.std(axis=1).max() > _SILENCE_RMS for stretch in stored)
