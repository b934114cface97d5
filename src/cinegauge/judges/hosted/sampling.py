"""Choosing the frames that a hosted judge is shown."""

import io
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from cinegauge.judges.interface import Footage
from cinegauge.media.probe import picture_span
from cinegauge.media.reader import Frame, read_frames, showing_at

MAX_SIDE = 768
_JPEG_QUALITY = 85
_ROUNDING_S = 0.001  # WebM and MKV keep time in milliseconds.


@dataclass(frozen=True)
class Still:
    caption: str
    jpeg: bytes


def length_s(footage: Footage) -> float:
    """Without the film itself its end is unknown, and any time may be in it."""
    return sum(picture_span(path)[1] for path in footage.files) if footage.files else math.inf


def frame_count(length_s: float, frame_rate: float) -> int:
    return max(1, math.ceil((length_s - _ROUNDING_S) * frame_rate))


def frames_at(files: Sequence[Path], times_s: Iterable[float]) -> Iterator[Frame]:
    return showing_at(read_frames(files), times_s, _ROUNDING_S)


def references(footage: Footage) -> list[Still]:
    return [Still(f"Reference picture for {slot}:", jpeg) for slot, jpeg in footage.references]


def stills(footage: Footage, frame_rate: float, max_frames: int) -> list[Still]:
    """Frames at the set rate, or fewer where that is too many, from all of the film."""
    if not footage.files:
        return _keyframes(footage, max_frames)
    whole_s = length_s(footage)
    count = min(frame_count(whole_s, frame_rate), max_frames)
    frames = frames_at(footage.files, _middles(whole_s, count))
    # A frame that is held on screen is sent once.
    jpegs = {frame.time_s: _jpeg(frame) for frame in frames}
    return [Still(_caption(time_s), jpeg) for time_s, jpeg in jpegs.items()]


def _keyframes(footage: Footage, max_frames: int) -> list[Still]:
    count = len(footage.frames)
    captions = [*map(_caption, footage.times_s)] or [f"Frame {i + 1}:" for i in range(count)]
    chosen = map(int, _middles(count, min(count, max_frames)))
    return [Still(captions[index], footage.frames[index]) for index in chosen]


def _middles(whole: float, count: int) -> list[float]:
    return [(index + 0.5) * whole / count for index in range(count)]


def _caption(time_s: float) -> str:
    return f"Frame at {time_s:.2f} s:"


def _jpeg(frame: Frame) -> bytes:
    buffer = io.BytesIO()
    Image.fromarray(frame.rgb(MAX_SIDE)).save(buffer, "JPEG", quality=_JPEG_QUALITY)
    return buffer.getvalue()
