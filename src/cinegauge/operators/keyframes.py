"""The frames that stand for a shot, chosen by time so that frame rate does not matter."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cinegauge.media.reader import Frame
from cinegauge.operators.breakdown import Breakdown, FoundShot, Reel
from cinegauge.operators.picture import MAX_SIDE, Picture
from cinegauge.operators.watching import vouched_frames
from cinegauge.store.memo import Memo

VERSION = 4
_CLOCK_SLACK_S = 0.0015  # Our times are rounded to a millisecond, and so are Matroska's.
_PER_SECOND = 1.0
_FEWEST, _MOST = 3, 12
_BAR_LEVEL = 12  # Video black, with room for compression noise.
_BAR_SHARES = (0.02, 0.36)  # Up to a 9:16 picture pillarboxed in 16:9.
_BLACK_SHARE = 0.8  # Of a bar. The rest may be a subtitle or a logo.
_LEAST_STEP = 5
_LEAST_EDGE = 0.5  # Of the frame's side. The top of a title or of a head is shorter.
_UNEVEN_SHARE = 0.06

_Frame = TypeVar("_Frame")


@dataclass(frozen=True)
class Keyframe:
    time_s: float
    picture: Picture


def keyframes(
    memo: Memo, reel: Reel, breakdown: Breakdown, also_s: Sequence[float] = ()
) -> list[list[Keyframe]]:
    """Each shot's keyframes. This is the second and last pass, so it caches `also_s` too."""
    times_s = [keyframe_times_s(shot) for shot in breakdown.shots]
    frames = iter(frames_at(memo, reel, [*chain(*times_s), *also_s]))
    return [list(islice(frames, len(shot))) for shot in times_s]


def frames_at(memo: Memo, reel: Reel, times_s: Sequence[float]) -> list[Keyframe]:
    """The picture that shows at each time, without letterbox bars."""
    ordered = sorted(set(times_s))
    pictures = memo.on(reel.digest).recall_each(
        ordered,
        lambda time_s: ("keyframe", VERSION, reel.digest, time_s),
        Picture,
        lambda wanted: list(_pictures_at(vouched_frames(memo, reel.paths), wanted)),
    )
    shown = dict(zip(ordered, pictures, strict=True))
    return [Keyframe(time_s, shown[time_s]) for time_s in times_s]


def even_times_s(start_s: float, end_s: float, count: int) -> list[float]:
    """The middles of `count` equal stretches."""
    return [round(start_s + (i + 0.5) * (end_s - start_s) / count, 3) for i in range(count)]


def spread(frames: Sequence[_Frame], count: int) -> list[_Frame]:
    """At most `count` of `frames`, from the middle of equal stretches."""
    count = min(count, len(frames))
    return [frames[int((i + 0.5) * len(frames) / count)] for i in range(count)]


def keyframe_times_s(shot: FoundShot, most: float = _MOST) -> list[float]:
    length_s = shot.end_s - shot.start_s
    count = max(math.floor(min(length_s * _PER_SECOND + 0.5, most)), _FEWEST) if length_s else 1
    return even_times_s(shot.start_s, shot.end_s, count)


def _pictures_at(frames: Iterator[Frame], times_s: list[float]) -> Iterator[Picture]:
    pending = sorted(times_s, reverse=True)
    showing = next(frames)
    while pending:
        following = next(frames, None)
        while pending and (following is None or pending[-1] + _CLOCK_SLACK_S < following.time_s):
            pending.pop()
            yield _picture(showing)
        showing = following or showing


def _picture(frame: Frame) -> Picture:
    """As large as it would be had the film no bars, since they must not make it look softer."""
    whole = frame.rgb(MAX_SIDE)
    inside = without_bars(whole)
    if max(inside.shape[:2]) < max(whole.shape[:2]) == MAX_SIDE:
        inside = without_bars(frame.rgb(MAX_SIDE**2 // max(inside.shape[:2])))
    return Picture.of(Image.fromarray(inside))


def without_bars(rgb: NDArray[np.uint8]) -> NDArray[np.uint8]:
    return rgb[picture_area(rgb)]


def picture_area(rgb: NDArray[np.uint8]) -> tuple[slice, slice]:
    """The rows and columns inside any letterbox bars."""
    brightness = np.maximum.reduce([rgb[..., channel] for channel in range(3)]).astype(np.int16)
    rows = _inside_bars(brightness)
    return rows, _inside_bars(brightness[rows].T)


def _inside_bars(brightness: NDArray[np.int16]) -> slice:
    """Bars come in pairs; a dark sky does not. In a dark scene only one may show its edge."""
    before, after = _bar_rows(brightness), _bar_rows(brightness[::-1])
    size = len(brightness)
    if abs(before - after) > _UNEVEN_SHARE * size or not (before and after):
        before = after = min(before or after, after or before)
    if not (before and _is_black(brightness[:before]) and _is_black(brightness[-after:])):
        return slice(None)
    return slice(before + 1, size - after - 1)


def _bar_rows(brightness: NDArray[np.int16]) -> int:
    """How many rows at the top are black and end in a long straight edge, or 0."""
    fewest, most = (round(share * len(brightness)) for share in _BAR_SHARES)
    fewest = max(fewest, 2)
    if most <= fewest:
        return 0
    # The step is taken over three rows, since scaling and compression smear it.
    outer, inner = brightness[fewest - 2 : most - 2], brightness[fewest + 1 : most + 1]
    stepping = np.mean((outer <= _BAR_LEVEL) & (inner - outer >= _LEAST_STEP), axis=1)
    clear = np.mean(outer <= _BAR_LEVEL, axis=1) >= _BLACK_SHARE
    edges = np.flatnonzero(clear & (stepping >= _LEAST_EDGE))
    found = [int(row) for row in edges if _is_black(brightness[: fewest + row - 1])]
    return fewest + found[-1] - 1 if found else 0


def _is_black(strip: NDArray[np.int16]) -> bool:
    return bool(np.mean(strip <= _BAR_LEVEL) >= _BLACK_SHARE)
