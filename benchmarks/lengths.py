"""Long and large films, made from short real clips."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import count, cycle, islice
from pathlib import Path

import cv2
import numpy as np

from cinegauge.media.reader import read_frames
from cinegauge.synthetic.encoding import encode

SMALL, UHD = (640, 360), (3840, 2160)
_RATE = 24
_SWING_S = 2  # Of a clip's start, so as to stay inside its first shot.


def edited(clips: Sequence[Path], seconds: int, path: Path, size: tuple[int, int] = SMALL) -> Path:
    """The same minute again and again, a little darker each time so that no cache answers."""
    minute = list(islice(_pictures(cycle(clips)), min(seconds, 60) * _RATE))
    laps = (cv2.convertScaleAbs(each, alpha=0.99**lap) for lap in count() for each in minute)
    return _written(laps, seconds, path, size)


def long_take(clips: Sequence[Path], seconds: int, path: Path) -> Path:
    """One shot, played forwards and backwards."""
    swing = list(islice(_pictures(clips), _SWING_S * _RATE))
    return _written(cycle(swing + swing[-2:0:-1]), seconds, path, SMALL)


def _pictures(clips: Iterable[Path]) -> Iterator[np.ndarray]:
    return (frame.thumbnail(*SMALL) for clip in clips for frame in read_frames([clip]))


def _written(pictures: Iterable[np.ndarray], seconds: int, path: Path, size) -> Path:
    sized = (cv2.resize(picture, size) for picture in islice(pictures, seconds * _RATE))
    encode(sized, None, path, size, Fraction(_RATE))
    return path
