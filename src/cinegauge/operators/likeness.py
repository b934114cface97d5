"""How unlike nearby frames are, whatever their exposure and letterbox bars.

Frames are compared as thumbnails, in a sliding window, so that memory does not grow with length.
Differences are near 0 for the same picture and near 1 for unrelated ones. Levels run to 255.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

import cv2
import numpy as np
from numpy.typing import NDArray

from cinegauge.media.frame import Frame

Image = NDArray[np.float32]

WIDTH, HEIGHT = 64, 48
_BAR_LEVEL = 12
_WIDEST_BAR = 0.36  # A 9:16 picture inside a 16:9 frame has bars of 0.34.
_NOISE_LEVEL = 6.0  # Contrast below this is mostly noise, and is not stretched to look like more.
_COLOUR_SPAN = 48.0  # The change of colour that counts as much as an unrelated picture.
_BLANK_CONTRAST = 2.0
_BLANK_MARGIN = 24
_ROUNDING_S = 0.001  # WebM and MKV keep time in milliseconds.
_OPPONENTS = np.array([[0.299, 0.587, 0.114], [0.5, -0.5, 0], [0.25, 0.25, -0.5]], np.float32)


class Thumbnail:
    """A tiny picture as brightness and two opponent colours."""

    def __init__(self, rgb: NDArray[np.uint8]) -> None:
        self.planes: Image = np.asarray(cv2.transform(rgb.astype(np.float32), _OPPONENTS))
        lit = self.planes[..., 0] > _BAR_LEVEL
        self.bars = _bar_size(lit.any(axis=1)), _bar_size(lit.any(axis=0))
        mean, deviation = cv2.meanStdDev(_crop(self, self.bars))
        self.contrast = float(np.linalg.norm(deviation))
        off_grey = float(np.abs(mean[1:]).max())
        level = float(mean[0, 0])
        self.is_black_or_white = max(min(level, 255 - level), off_grey) < _BLANK_MARGIN

    @property
    def is_blank(self) -> bool:
        """Whether this is plain black or plain white, as at the bottom of a fade."""
        return self.is_black_or_white and self.contrast < _BLANK_CONTRAST

    @cached_property
    def detail(self) -> float:
        """The strength of its edges and texture, in levels."""
        return float(np.sqrt(np.square(_detail(_crop(self, self.bars))).mean()))


def _detail(image: Image) -> Image:
    """Edges and texture, without the broad shading that any two pictures partly share."""
    brightness = np.ascontiguousarray(image[..., 0])
    return np.asarray(cv2.blur(brightness, (2, 2)) - cv2.blur(brightness, (6, 6)), np.float32)


def _bar_size(lit: NDArray[np.bool_] | np.bool_) -> int:
    """Bars come in pairs. One more line goes with them, since it is part bar, part picture."""
    lines = np.atleast_1d(lit)
    widest = int(len(lines) * _WIDEST_BAR)
    size = min(int(lines.argmax()), int(lines[::-1].argmax())) if lines.any() else widest
    return min(size + 1, widest) if size else 0


def _crop(thumbnail: Thumbnail, bars: tuple[int, int]) -> Image:
    rows, columns = bars
    return thumbnail.planes[rows : HEIGHT - rows, columns : WIDTH - columns]


def _without_bars(*thumbnails: Thumbnail) -> list[Image]:
    bars = min(t.bars[0] for t in thumbnails), min(t.bars[1] for t in thumbnails)
    return [_crop(thumbnail, bars) for thumbnail in thumbnails]


def difference(a: Thumbnail, b: Thumbnail) -> float:
    """How much changes at each place in the picture. Movement counts, and exposure does not."""
    return _difference(*_without_bars(a, b))


def unexplained(a: Thumbnail, b: Thumbnail) -> float:
    """The difference that is left after allowing for movement of the camera and the subject."""
    first, second = _without_bars(a, b)
    return min(_difference(*pair) for pair in [(first, second), _aligned(first, second)])


def shared_detail(a: Thumbnail, b: Thumbnail) -> float:
    """The correlation of their edges. It stays high when only the light or the focus changes."""
    first, second = _without_bars(a, b)
    return max(_shared_detail(*pair) for pair in [(first, second), _aligned(first, second)])


def _shared_detail(a: Image, b: Image) -> float:
    first, second = _detail(a).ravel(), _detail(b).ravel()
    return float(first @ second / (np.linalg.norm(first) * np.linalg.norm(second) + 1.0))


def _difference(a: Image, b: Image) -> float:
    (a_shape, a_level, a_spread), (b_shape, b_level, b_spread) = _standard(a), _standard(b)
    shape = cv2.norm(a_shape, b_shape, cv2.NORM_L1) / a_shape.size
    # Colour scales with exposure, so compare it at the level halfway between the two.
    gain = ((b_level + _BLANK_MARGIN) / (a_level + _BLANK_MARGIN)) ** 0.5
    _, red, blue, _ = cv2.mean(cv2.absdiff(a * gain, b / gain))
    # Between plain pictures, the level is all that there is to tell them apart.
    plainness = (_NOISE_LEVEL / max(a_spread, b_spread)) ** 4
    colour = red + blue + plainness * abs(a_level - b_level)
    return float(np.hypot(shape, min(1.0, colour / _COLOUR_SPAN)))


def _standard(image: Image) -> tuple[Image, float, float]:
    """Brightness with its mean taken out and its spread divided out, then those two."""
    brightness = np.ascontiguousarray(image[..., 0])
    mean, deviation = cv2.meanStdDev(brightness)
    level, spread = float(mean[0, 0]), float(np.hypot(deviation[0, 0], _NOISE_LEVEL))
    return (brightness - level) / spread, level, spread


def _aligned(a: Image, b: Image) -> tuple[Image, Image]:
    """The part that both show, after one shift of the whole and then a smooth local warp."""
    a, b = _overlap([a, b], [(0, 0), _shift(a, b)])
    shapes = [_standard(image)[0] for image in (a, b)]
    grey = [np.clip(s / (s.std() + 0.05) * 48 + 128, 0, 255).astype(np.uint8) for s in shapes]
    flow = np.zeros((*a.shape[:2], 2), np.float32)
    cv2.calcOpticalFlowFarneback(grey[0], grey[1], flow, 0.5, 1, 15, 2, 5, 1.1, 0)
    rows, columns = np.indices(a.shape[:2], np.float32)
    where = columns + flow[..., 0], rows + flow[..., 1]
    warped = cv2.remap(b, *where, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return a, np.asarray(warped, np.float32)


def _shift(a: Image, b: Image) -> tuple[int, int]:
    """How many rows down and columns right the content of `a` lies in `b`."""
    height, width = a.shape[:2]
    window = cv2.createHanningWindow((width, height), cv2.CV_32F)
    (right, down), _ = cv2.phaseCorrelate(_standard(a)[0], _standard(b)[0], window)
    plausible = abs(down) <= height / 3 and abs(right) <= width / 3
    return (round(down), round(right)) if plausible else (0, 0)


def _overlap(images: list[Image], shifts: list[tuple[int, int]]) -> list[Image]:
    """Crop each image to the content that all share, given where it lies in each."""
    offsets = np.array(shifts) - np.min(shifts, axis=0)
    height, width = np.array(images[0].shape[:2]) - offsets.max(axis=0)
    return [im[y : y + height, x : x + width] for im, (y, x) in zip(images, offsets, strict=True)]


@dataclass(frozen=True)
class Blend:
    """The mix of two pictures that comes closest to a third."""

    share: float
    """Of the second picture: 0 at the start of a dissolve and 1 at its end."""
    misfit: float
    """What the mix leaves over, against the gap between the two. 0.87 if all are unrelated."""
    gap: float
    """The root mean square difference of the two, in levels."""


def fit_blend(before: Thumbnail, middle: Thumbnail, after: Thumbnail) -> Blend:
    a, m, b = _without_bars(before, middle, after)
    gap, moved = (b - a).ravel(), (m - a).ravel()
    gap_energy = float(gap @ gap) + 1e-6
    share = float(moved @ gap) / gap_energy
    rest = moved - share * gap
    return Blend(share, (float(rest @ rest) / gap_energy) ** 0.5, (gap_energy / gap.size) ** 0.5)


@dataclass
class Moment:
    """One frame, and the step that leads to it from the one before."""

    time_s: float
    end_s: float
    picture: Thumbnail
    previous: Thumbnail

    @cached_property
    def step(self) -> float:
        return difference(self.previous, self.picture)

    @cached_property
    def unexplained_step(self) -> float:
        return unexplained(self.previous, self.picture)


@dataclass(frozen=True)
class Window:
    """A moment among its neighbours. It is valid until the next window is asked for."""

    moments: list[Moment]
    now: Moment

    def between(self, start_s: float, end_s: float) -> list[Moment]:
        """The moments from and to these offsets from now."""
        key = attrgetter("time_s")
        low = bisect_left(self.moments, self.now.time_s + start_s - _ROUNDING_S, key=key)
        high = bisect_right(self.moments, self.now.time_s + end_s + _ROUNDING_S, key=key)
        return self.moments[low:high]


def slide(frames: Iterable[Frame], reach_s: float) -> Iterator[Window]:
    """A window on each frame in turn, that reaches at least one frame to either side."""
    moments: list[Moment] = []
    now = 0
    for frame in frames:
        picture = Thumbnail(frame.thumbnail(WIDTH, HEIGHT))
        previous = moments[-1].picture if moments else picture
        moments.append(Moment(frame.time_s, frame.time_s + frame.duration_s, picture, previous))
        while moments[now].time_s + reach_s < frame.time_s:
            yield Window(moments, moments[now])
            now += 1
        while moments[0].end_s < moments[now].time_s - reach_s:
            del moments[0]
            now -= 1
    for moment in moments[now:]:
        yield Window(moments, moment)
