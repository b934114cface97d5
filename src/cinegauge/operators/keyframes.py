"""The frames that stand for a shot, chosen by time so that frame rate does not matter."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cinegauge.media.reader import read_frames
from cinegauge.operators.breakdown import Breakdown, FoundShot, Reel
from cinegauge.operators.picture import MAX_SIDE, Picture
from cinegauge.store.memo import Memo

VERSION = 2
_PER_SECOND = 1.0
_FEWEST, _MOST = 3, 12
_BAR_LEVEL = 12  # Video black, with room for compression noise.
_BAR_SHARES = (0.02, 0.36)  # Up to a 9:16 picture pillarboxed in 16:9.
_LEAST_LIT = 0.4  # The black around a centred title is picture, not bars.


@dataclass(frozen=True)
class Keyframe:
    time_s: float
    picture: Picture


def keyframes(memo: Memo, reel: Reel, breakdown: Breakdown) -> list[list[Keyframe]]:
    """Each shot's keyframes, without letterbox bars. This is the second and last pass."""
    times_s = [_times_s(shot) for shot in breakdown.shots]
    pictures = iter(
        memo.on(reel.digest).recall_each(
            [time_s for shot in times_s for time_s in shot],
            lambda time_s: ("keyframe", VERSION, reel.digest, time_s),
            Picture,
            lambda wanted: list(_pictures_at(reel, wanted)),
        )
    )
    return [[Keyframe(time_s, next(pictures)) for time_s in shot] for shot in times_s]


def spread(frames: Sequence[Keyframe], count: int) -> list[Keyframe]:
    """At most `count` of `frames`, from the middle of equal stretches."""
    count = min(count, len(frames))
    return [frames[int((i + 0.5) * len(frames) / count)] for i in range(count)]


def _times_s(shot: FoundShot) -> list[float]:
    length_s = shot.end_s - shot.start_s
    count = min(max(math.floor(length_s * _PER_SECOND + 0.5), _FEWEST), _MOST)
    return [round(shot.start_s + (i + 0.5) * length_s / count, 3) for i in range(count)]


def _pictures_at(reel: Reel, times_s: list[float]) -> Iterator[Picture]:
    pending = sorted(times_s, reverse=True)
    frames = read_frames(reel.paths)
    showing = next(frames)
    while pending:
        following = next(frames, None)
        while pending and (following is None or pending[-1] < following.time_s):
            pending.pop()
            yield Picture.of(Image.fromarray(without_bars(showing.rgb(MAX_SIDE))))
        showing = following or showing


def without_bars(rgb: NDArray[np.uint8]) -> NDArray[np.uint8]:
    brightness = rgb.max(axis=2)
    rows, columns = _inside_bars(brightness), _inside_bars(brightness.T)
    framed = np.mean(brightness[rows, columns] > _BAR_LEVEL) >= _LEAST_LIT
    return rgb[rows, columns] if framed else rgb


def _inside_bars(brightness: NDArray[np.uint8]) -> slice:
    lit = np.flatnonzero(np.percentile(brightness, 99, axis=1) > _BAR_LEVEL)
    size = len(brightness)
    if lit.size == 0:
        return slice(None)
    before, after = int(lit[0]), size - 1 - int(lit[-1])
    # Bars come in equal pairs; a dark sky does not.
    paired = abs(before - after) <= max(2, size // 100)
    if paired and _BAR_SHARES[0] <= before / size <= _BAR_SHARES[1]:
        return slice(before + 1, size - after - 1)
    return slice(None)
