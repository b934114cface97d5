"""The one streaming reader. A film is one file, or one file per shot played in order.

Times come from the container's timestamps. They start at 0 and run on across files. The picture
sets each file's length: sound from before its first frame or after its last is left out.
"""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path

import av

from cinegauge.media.frame import SAMPLE_RATE_HZ, Display, Frame, Sound
from cinegauge.media.source import Source, open_source
from cinegauge.media.tracks import decode_pictures, decode_sound, last_frame_s, trim_sound

__all__ = ["SAMPLE_RATE_HZ", "Frame", "Sound", "read_film", "read_frames"]


def read_frames(paths: Sequence[Path]) -> Iterator[Frame]:
    """Every frame in order. Raises VideoError on reaching a fault."""
    return (item for item in read_film(paths) if isinstance(item, Frame))


def read_film(paths: Sequence[Path], *, sound: bool = False) -> Iterator[Frame | Sound]:
    """Every frame, and the sound if asked, in order of time. Raises VideoError at a fault."""
    start_s = 0.0
    for part, path in enumerate(paths):
        with open_source(path) as source:
            pictures = decode_pictures(source)
            first = next(pictures)
            frames = _timed_frames(source, first, pictures, part, start_s)
            shift_s = start_s - (first.time or 0.0)
            with closing(_shifted_sound(path, shift_s)) as sounds:
                start_s = yield from _interleave(frames, sounds if sound else iter(()), start_s)


def _timed_frames(
    source: Source, first: av.VideoFrame, rest: Iterator[av.VideoFrame], part: int, start_s: float
) -> Iterator[Frame]:
    """Hold each picture until the next arrives, since that is what gives its duration."""
    display = Display(source.path, first, source.picture.sample_aspect_ratio)
    origin_s = first.time or 0.0
    held, time_s, duration_s = first, start_s, 0.0
    for picture in chain(rest, [None]):
        next_s = time_s
        if picture is not None and picture.pts is not None:
            next_s = start_s + (picture.time - origin_s)
        if next_s <= time_s:  # The end, or a timestamp that is missing or runs backwards.
            next_s = time_s + last_frame_s(source, held.duration, duration_s)
        duration_s = next_s - time_s
        yield Frame(time_s, duration_s, part, held, display)
        held, time_s = picture or held, next_s


def _shifted_sound(path: Path, shift_s: float) -> Generator[Sound, None, None]:
    # A second handle on the file keeps memory flat however its tracks are interleaved.
    with open_source(path) as source:
        for sound in decode_sound(source):
            yield Sound(sound.time_s + shift_s, sound.samples)


def _interleave(
    frames: Iterator[Frame], sounds: Iterator[Sound], start_s: float
) -> Generator[Frame | Sound, None, float]:
    """Follow each frame with the sound that plays during it. Returns the time at the end."""
    end_s = start_s
    sound = next(sounds, None)
    for frame in frames:
        yield frame
        end_s = frame.time_s + frame.duration_s
        while sound is not None and sound.time_s < end_s:
            heard = trim_sound(sound, frame.time_s, end_s)
            if heard.samples.size:
                yield heard
            if sound.time_s + sound.duration_s > end_s:
                break  # The rest of it belongs to the next frame.
            sound = next(sounds, None)
    return end_s
