"""The copy of a film that is sent out: new pixels and sound, and no tag of the generator's."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps
from scipy.signal import resample_poly

from cinegauge.judges.hosted.sampling import MAX_SIDE, frame_count, frames_at
from cinegauge.media.info import VideoInfo
from cinegauge.media.probe import probe
from cinegauge.media.reader import SAMPLE_RATE_HZ, Frame, Sound, read_sound
from cinegauge.synthetic.darkroom import Pixels
from cinegauge.synthetic.encoding import SAMPLE_RATE, Samples, encode
from cinegauge.synthetic.staging import Size


def write_screener(files: Sequence[Path], frame_rate: float, path: Path) -> None:
    """One MP4 at the judge's frame rate, since the judge would skip any frames between."""
    film = probe(files)
    size = _size(film)
    times_s = (index / frame_rate for index in range(frame_count(film.duration_s, frame_rate)))
    pictures = (_fitted(frame, size) for frame in frames_at(files, times_s))
    sound = _sound(files, film.duration_s) if film.has_sound else None
    encode(pictures, sound, path, size, Fraction(frame_rate).limit_denominator(10_000))


def _size(film: VideoInfo) -> Size:
    """H.264 needs even sides."""
    scale = min(1.0, MAX_SIDE / max(film.width, film.height))
    width, height = (2 * max(1, round(side * scale / 2)) for side in (film.width, film.height))
    return width, height


def _fitted(frame: Frame, size: Size) -> Pixels:
    """A shot of another shape than the first gets bars. Stretching would look like a fault."""
    return np.asarray(ImageOps.pad(Image.fromarray(frame.rgb(MAX_SIDE)), size))


def _sound(files: Sequence[Path], length_s: float) -> Samples:
    """Each stretch at its own time, so that a silent shot does not pull later sound forward."""
    track = np.zeros(round(length_s * SAMPLE_RATE_HZ), np.float32)
    end = 0
    for stretch in (s for s in read_sound(files) if isinstance(s, Sound)):
        start = round(stretch.time_s * SAMPLE_RATE_HZ)
        # Rounded timestamps would leave a click between stretches that belong together.
        start = end if abs(start - end) < SAMPLE_RATE_HZ // 500 else start
        end = start + len(stretch.samples)
        room = track[start:end]
        room[:] = stretch.samples[: len(room)]
    return np.asarray(resample_poly(track, SAMPLE_RATE, SAMPLE_RATE_HZ), np.float32)
