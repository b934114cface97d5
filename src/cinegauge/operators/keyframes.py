"""The frames that stand for a shot, chosen by time so that frame rate does not matter."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import TypeVar

from PIL import Image

from cinegauge.media.reader import Frame, showing_at
from cinegauge.operators.bars import without_bars
from cinegauge.operators.breakdown import Breakdown, FoundShot, Reel
from cinegauge.operators.picture import MAX_SIDE, Picture
from cinegauge.operators.watching import vouched_frames
from cinegauge.store.memo import Memo

VERSION = 4
_CLOCK_SLACK_S = 0.0015  # Our times are rounded to a millisecond, and so are Matroska's.
_PER_SECOND = 1.0
_FEWEST, _MOST = 3, 12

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
        lambda wanted: [
            _picture(frame)
            for frame in showing_at(vouched_frames(memo, reel.paths), wanted, _CLOCK_SLACK_S)
        ],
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


def _picture(frame: Frame) -> Picture:
    """As large as it would be had the film no bars, since they must not make it look softer."""
    whole = frame.rgb(MAX_SIDE)
    inside = without_bars(whole)
    if max(inside.shape[:2]) < max(whole.shape[:2]) == MAX_SIDE:
        inside = without_bars(frame.rgb(MAX_SIDE**2 // max(inside.shape[:2])))
    return Picture.of(Image.fromarray(inside))
