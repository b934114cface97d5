"""The one streaming reader. A film is one file, or one file per shot played in order.

Times come from the container's timestamps. They start at 0 and run on across files. The picture
sets each file's length: sound from before its first frame or after its last is left out.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

import av

from cinegauge.media.frame import SAMPLE_RATE_HZ, Display, Frame, Sound
from cinegauge.media.limits import check_length
from cinegauge.media.probe import picture_span
from cinegauge.media.source import Source, open_source
from cinegauge.media.tracks import Channels, decode_pictures, decode_sound, next_frame_s

__all__ = [
    "SAMPLE_RATE_HZ",
    "Channels",
    "Frame",
    "Sound",
    "read_frames",
    "read_sound",
    "showing_at",
]


def read_frames(paths: Sequence[Path]) -> Iterator[Frame]:
    """Every frame in order. Raises VideoError on reaching a fault."""
    start_s = 0.0
    for part, path in enumerate(paths):
        with open_source(path) as source:
            pictures = decode_pictures(source)
            for frame in _timed_frames(source, next(pictures), pictures, part, start_s):
                yield frame
        start_s = frame.time_s + frame.duration_s


def showing_at(
    frames: Iterator[Frame], times_s: Iterable[float], slack_s: float
) -> Iterator[Frame]:
    """The frame on screen at each of these rising times. The last one stays on."""
    shown, coming = next(frames), next(frames, None)
    for time_s in times_s:
        while coming is not None and coming.time_s <= time_s + slack_s:
            shown, coming = coming, next(frames, None)
        yield shown


def read_sound(paths: Sequence[Path]) -> Iterator[Sound | Channels]:
    """The sound on the frames' clock, both mixed down and as stored, from one decoding.

    Only each file's first picture is decoded. Raises VideoError on reaching a fault.
    """
    start_s = 0.0
    for path in paths:
        origin_s, duration_s = picture_span(path)
        with open_source(path) as source:
            yield from decode_sound(source, start_s - origin_s, start_s, start_s + duration_s)
        start_s += duration_s


def _timed_frames(
    source: Source, first: av.VideoFrame, rest: Iterator[av.VideoFrame], part: int, start_s: float
) -> Iterator[Frame]:
    """Hold each picture until the next arrives, since that is what gives its duration."""
    display = Display(source, first)
    origin_s = first.time or 0.0
    held, time_s, duration_s = first, start_s, 0.0
    for count, picture in enumerate(chain(rest, [None]), start=1):
        stamp_s = None
        if picture is not None and picture.pts is not None:
            stamp_s = start_s + (picture.time - origin_s)
        next_s = next_frame_s(source, stamp_s, time_s, held.duration, duration_s)
        check_length(source.path, next_s, count)
        duration_s = next_s - time_s
        yield Frame(time_s, duration_s, part, held, display)
        held, time_s = picture or held, next_s
