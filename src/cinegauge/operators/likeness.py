"""How unlike nearby frames are, whatever their exposure and letterbox bars.

Differences are near 0 for the same picture and near 1 for unrelated ones. Levels run to 255.
"""

from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.float32]

WIDTH, HEIGHT = 64, 48
_BAR_LEVEL = 12
_WIDEST_BAR = 0.36  # A 9:16 picture inside a 16:9 frame has bars of 0.34.
_NOISE_LEVEL = 6.0  # Contrast below this is mostly noise, and is not stretched to look like more.
_COLOUR_SPAN = 48.0  # The change of colour that counts as much as an unrelated picture.
_BLANK_CONTRAST = 2.0
_BLANK_MARGIN = 24
_PALETTE_LOW, _PALETTE_HIGH = np.array([[0, -47, -47], [255, 47, 47]], np.float32)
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
        self.mean = mean.ravel()
        self.level = float(mean[0, 0])
        self.is_black_or_white = max(min(self.level, 255 - self.level), off_grey) < _BLANK_MARGIN

    @property
    def is_blank(self) -> bool:
        """Whether this is plain black or plain white, as at the bottom of a fade."""
        return self.is_black_or_white and self.contrast < _BLANK_CONTRAST

    @cached_property
    def detail(self) -> float:
        """The strength of its edges and texture, in levels."""
        return float(np.sqrt(np.square(_detail(_crop(self, self.bars))).mean()))

    @cached_property
    def palette(self) -> Image:
        """The share of the picture in each of 512 colours."""
        planes = np.clip(_crop(self, self.bars), _PALETTE_LOW, _PALETTE_HIGH)
        counts = cv2.calcHist([planes], [0, 1, 2], None, [8] * 3, [0, 256, -48, 48, -48, 48])
        return np.asarray(counts / counts.sum(), np.float32)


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


def without_bars(*thumbnails: Thumbnail) -> list[Image]:
    bars = min(t.bars[0] for t in thumbnails), min(t.bars[1] for t in thumbnails)
    return [_crop(thumbnail, bars) for thumbnail in thumbnails]


def difference(a: Thumbnail, b: Thumbnail) -> float:
    """How much changes at each place in the picture. Movement counts, and exposure does not."""
    return _difference(*without_bars(a, b))


def difference_above_subtitles(a: Thumbnail, b: Thumbnail) -> float:
    first, second = (image[: len(image) * 3 // 4] for image in without_bars(a, b))
    return _difference(first, second)


def unexplained(a: Thumbnail, b: Thumbnail) -> float:
    """The difference that is left after allowing for movement of the camera and the subject."""
    first, second = without_bars(a, b)
    return min(_difference(*pair) for pair in [(first, second), _aligned(first, second)])


def shared_detail(a: Thumbnail, b: Thumbnail) -> float:
    """The correlation of their edges. It stays high when only the light or the focus changes."""
    first, second = without_bars(a, b)
    return max(_shared_detail(*pair) for pair in [(first, second), _aligned(first, second)])


def palette_change(a: Thumbnail, b: Thumbnail) -> float:
    """The share of the picture that would have to be repainted, wherever its parts have moved."""
    return float(np.abs(a.palette - b.palette).sum() / 2)


def light_change(a: Thumbnail, b: Thumbnail) -> float:
    """The change of mean brightness and colour, as a share of the brighter picture's level."""
    return float(np.linalg.norm(a.mean - b.mean) / (max(a.level, b.level) + _NOISE_LEVEL))


def edges_in_place(a: Thumbnail, b: Thumbnail) -> float:
    """The correlation of their edges, each against its own surroundings, after one shift.

    Light that falls unevenly leaves it high. With no warp to help, unrelated pictures read 0.
    """
    first, second = without_bars(a, b)
    shifts = {(0, 0), _shift(first, second)}
    edges = [_evened(_detail(first)), _evened(_detail(second))]
    return max(_correlation(*_overlap(edges, [(0, 0), shift])) for shift in shifts)


def _evened(detail: Image) -> Image:
    return np.asarray(detail / np.sqrt(cv2.blur(detail * detail, (9, 9)) + 0.5), np.float32)


def left_by_swing(a: Thumbnail, b: Thumbnail) -> float:
    """The share of their difference that the best long shift, across or down, leaves over."""
    first, second = without_bars(a, b)
    height, width = first.shape[:2]
    shifts = [(0, right) for right in range(-width // 2, width // 2 + 1, 2)]
    shifts += [(down, 0) for down in range(-height // 2, height // 2 + 1, 2)]
    pairs = [(first, second), *(_overlap([first, second], [(0, 0), shift]) for shift in shifts)]
    unshifted, *shifted = (cv2.norm(p, q, cv2.NORM_L1) / p.size for p, q in pairs)
    return min(shifted) / (unshifted + 1e-6)


def _shared_detail(a: Image, b: Image) -> float:
    return _correlation(_detail(a), _detail(b))


def _correlation(a: Image, b: Image) -> float:
    first, second = a.ravel(), b.ravel()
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
    return a, warped_onto(a, b)


def warped_onto(a: Image, b: Image) -> Image:
    """`b`, with each part moved back a little to where it lay in `a`."""
    shapes = [_standard(image)[0] for image in (a, b)]
    grey = [np.clip(s / (s.std() + 0.05) * 48 + 128, 0, 255).astype(np.uint8) for s in shapes]
    flow = np.zeros((*a.shape[:2], 2), np.float32)
    cv2.calcOpticalFlowFarneback(grey[0], grey[1], flow, 0.5, 1, 15, 2, 5, 1.1, 0)
    return warped(b, flow)


def warped(picture: NDArray[Any], flow: Image) -> NDArray[Any]:
    """Each pixel is taken from where `flow` points."""
    rows, columns = np.indices(picture.shape[:2], np.float32)
    where = columns + flow[..., 0], rows + flow[..., 1]
    return np.asarray(cv2.remap(picture, *where, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE))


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
