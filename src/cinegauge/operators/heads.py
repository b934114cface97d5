"""A figure's head: how large it is, how much of it is face, and which way the face is turned."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cinegauge.operators.anatomy import Grid, PartMap, Window, part_map
from cinegauge.operators.picture import Box, Picture
from cinegauge.store.memo import Memo

_FEATURES = ("eye", "nose", "mouth")
_FACE = ("skin", *_FEATURES)
_HEAD = ("hair", "ear", *_FACE)
# A head is 23 cm from crown to chin. With its hair and neck, which the part map takes in, it
# covers about 460 cm², and its skin 280.
_HEIGHT_BY_HEAD, _HEIGHT_BY_FACE = 23 / math.sqrt(460), 23 / math.sqrt(280)
_WINDOW_HEADS = 1.9
_LEAST_PATCHES = 1.0
_LEAST_CLARITY = 0.65
_MOST_HEADS = 10  # In the length of a figure. Anything smaller is a button or a bystander.


@dataclass(frozen=True)
class Head:
    x: float
    y: float
    """Of its middle, as shares of the frame."""
    height: float
    """From crown to chin, in frame heights. It is too small when the frame cuts the face."""
    pixels: float
    """The same height, in pixels."""
    face: float
    """The share of it that is face, and not hair or ear."""
    face_span: float
    """The share of the frame's height that the face covers."""
    eyes: float
    mouth: float
    """The share of the head that each covers."""
    turn: float
    """How far the features lie to the right of the head's middle, in head heights."""
    clarity: float
    """How surely its patches are a head's."""


def head_of(memo: Memo, picture: Picture, figure: Box) -> Head | None:
    """None when it is hidden, out of the frame, or like no head that we know."""
    width, height = picture.image().size
    box = figure[0] * width, figure[1] * height, figure[2] * width, figure[3] * height
    head = _looked_for(memo, picture, box)
    if head is None or head.clarity < _LEAST_CLARITY:
        return None
    # The middle of a whole head is half its height below the top of the frame.
    only_a_chin = head.height < 0.5 and head.y < 0.3 * head.height
    return None if only_a_chin or head.pixels * _MOST_HEADS < box[3] - box[1] else head


def _looked_for(memo: Memo, picture: Picture, box: Box) -> Head | None:
    """Found on the upper body, then measured in a closer look."""
    size = width, height = picture.image().size
    wide = _upper_body(box)
    rough = _head_in(part_map(memo, picture, wide), box, size, (wide.x, box[1]))
    if rough is None:
        return None
    near = Window(rough.x * width, rough.y * height, _WINDOW_HEADS * rough.pixels)
    if near.side > 0.75 * wide.side:
        return rough
    # The detector's box may shave a nose or a crown.
    room = 0.1 * rough.pixels
    loose = box[0] - room, box[1] - room, box[2] + room, box[3] + room
    return _head_in(part_map(memo, picture, near), loose, size, (near.x, near.y))


def _upper_body(box: Box) -> Window:
    left, top, right, bottom = box
    width, height = right - left, bottom - top
    seen = min(height, 1.3 * width)
    return Window((left + right) / 2, top + seen / 2, 1.1 * max(width, seen))


def _head_in(
    parts: PartMap, box: Box, size: tuple[int, int], expected: tuple[float, float]
) -> Head | None:
    blob = _likeliest_blob(parts, box, expected)
    if blob is None:
        return None
    head, face = parts.of(*_HEAD) * blob, parts.of(*_FACE) * blob
    head = head * _above_chin(parts, head, face)
    area = float(head.sum())
    if area < _LEAST_PATCHES:
        return None
    pixels = parts.patch * max(
        _HEIGHT_BY_HEAD * math.sqrt(area), _HEIGHT_BY_FACE * math.sqrt(face.sum())
    )
    x, features = _mean(parts.xs, head), parts.of(*_FEATURES) * blob
    eyes, mouth = (float((parts.of(part) * blob).sum()) / area for part in ("eye", "mouth"))
    return Head(
        x=x / size[0],
        y=_mean(parts.ys, head) / size[1],
        height=pixels / size[1],
        pixels=pixels,
        face=min(float(face.sum()) / area, 1.0),
        face_span=float((face > 0.5).any(axis=1).sum()) * parts.patch / size[1],
        eyes=eyes,
        mouth=mouth,
        turn=(_mean(parts.xs, features) - x) / pixels if features.any() else 0.0,
        clarity=_mean(head, head),
    )


def _likeliest_blob(
    parts: PartMap, box: Box, expected: tuple[float, float]
) -> NDArray[np.bool_] | None:
    """A box may take in other people's heads: the figure's own is large and where expected."""
    from scipy import ndimage

    head, inside = parts.of(*_HEAD), parts.within(box)
    numbered, count = ndimage.label((head > 0.5) & inside)
    reach = parts.patch * len(head) / 2
    nearness = np.exp(-((np.hypot(parts.xs - expected[0], parts.ys - expected[1]) / reach) ** 2))
    merit = (head + parts.of(*_FACE)) * (0.1 + nearness)
    blobs = [numbered == number for number in range(1, count + 1)]
    if not blobs:
        return None
    # Its rim holds the patches that are only partly head.
    rimmed = ndimage.binary_dilation(max(blobs, key=lambda blob: merit[blob].sum()))
    return np.asarray(rimmed & inside)


def _above_chin(parts: PartMap, head: Grid, face: Grid) -> NDArray[np.bool_]:
    """Long hair is no part of a head's size."""
    crown = parts.ys[head > 0.5].min()
    # From behind there is no chin, and a head is a third higher than it is wide.
    chin = crown + 1.33 * parts.patch * head.sum(axis=1).max()
    if face.sum() > 0.15 * head.sum() and (face > 0.5).any():
        chin = parts.ys[face > 0.5].max() + parts.patch
    return np.asarray(parts.ys <= chin)


def _mean(values: Grid, weights: Grid) -> float:
    return float(np.average(values, weights=weights))
