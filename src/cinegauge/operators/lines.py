"""The straight edges of a picture, with the pieces of one edge joined.

Positions are in lengths of the picture's longer side, from its centre, with y downward.
"""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from cinegauge.operators.picture import Box, Picture
from cinegauge.store.memo import Memo

VERSION = 2
FINE, BROAD = 640, 200
"""Pixels along the longer side. Broad lines include ridges, shores and edges out of focus."""
_SHORTEST_PX = 9
_MOST = 300
_MARGIN_PX = 3  # What is left of a letterbox bar is a perfect, level and meaningless line.
_ASIDE_PX, _GAP_PX = 1.3, 12

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Lines:
    ends: Floats
    """Line, end, then x and y."""
    size: tuple[float, float]
    """The picture's width and height, the larger being 1."""

    @property
    def middles(self) -> Floats:
        return np.asarray(self.ends.mean(axis=1))

    @property
    def lengths(self) -> Floats:
        return np.asarray(np.linalg.norm(self.ends[:, 1] - self.ends[:, 0], axis=1))

    @property
    def directions(self) -> Floats:
        return (self.ends[:, 1] - self.ends[:, 0]) / self.lengths[:, None]

    @property
    def slants_deg(self) -> Floats:
        """From -90 to 90: 0 is level, and a positive line rises to the right."""
        x, y = self.directions.T
        return np.asarray((np.degrees(np.arctan2(-y, x)) + 90) % 180 - 90)

    @property
    def shares(self) -> Floats:
        """The ends as shares of the picture, as a `Box` has them."""
        return np.asarray(self.ends / self.size + 0.5)

    def where(self, chosen: NDArray[np.bool_]) -> "Lines":
        return Lines(self.ends[chosen], self.size)

    def within(self, boxes: list[Box]) -> NDArray[np.bool_]:
        """Which lines have both ends in one of the boxes."""
        corners = np.reshape(boxes, (-1, 2, 1, 1, 2))
        inside = (corners[:, 0] <= self.shares) & (self.shares <= corners[:, 1])
        return np.asarray(inside.all(axis=(2, 3)).any(axis=0))

    def misses(self, points: Floats) -> Floats:
        """For each homogeneous point, the sine of the angle by which each line misses it."""
        (x, y), (dx, dy) = self.middles.T, self.directions.T
        to_x = points[..., :1] - points[..., 2:] * x
        to_y = points[..., 1:2] - points[..., 2:] * y
        return np.asarray((to_x * dy - to_y * dx) / np.sqrt(to_x**2 + to_y**2 + 1e-12))


def lines(memo: Memo, picture: Picture, side: int) -> Lines:
    """Longest first, as seen with `side` pixels along the longer side."""
    key = ("lines", VERSION, picture.digest, side)
    size, ends = memo.recall(
        key, tuple[tuple[float, float], list[float]], lambda: _detected(picture, side)
    )
    return Lines(np.reshape(ends, (-1, 2, 2)), size)


def _detected(picture: Picture, side: int) -> tuple[tuple[float, float], list[float]]:
    grey = np.asarray(picture.image().convert("L"))
    size = np.array(grey.shape[::-1]) / max(grey.shape)
    # Enlarging a small picture would turn its pixels into level and upright edges.
    side = min(side, max(grey.shape))
    width, height = np.maximum(np.round(size * side), 1).astype(int).tolist()
    small = cv2.resize(grey, (width, height), interpolation=cv2.INTER_AREA)
    found = cv2.createLineSegmentDetector().detect(_brightened(small))[0]
    pieces = np.reshape([] if found is None else found, (-1, 2, 2)) + 0.5 - (width / 2, height / 2)
    rim = np.array([width, height]) / 2 - _MARGIN_PX
    at_edge = ((pieces > rim).all(axis=1) | (pieces < -rim).all(axis=1)).any(axis=1)
    ends = _joined(_longest(pieces[~at_edge])) / side
    return (size[0], size[1]), ends.round(5).ravel().tolist()


def _brightened(grey: NDArray[np.generic]) -> NDArray[np.uint8]:
    """The detector wants a fixed contrast, which a night scene lacks."""
    levels = grey.astype(np.float32)
    gain = min(255 / max(float(np.percentile(levels, 98)), 1.0), 4.0)
    return np.asarray(np.clip(levels * gain, 0, 255), dtype=np.uint8)


def _longest(ends: Floats) -> Floats:
    lengths = np.linalg.norm(ends[:, 1] - ends[:, 0], axis=1)
    order = np.argsort(-lengths)[:_MOST]
    return np.asarray(ends[order[lengths[order] >= _SHORTEST_PX]])


def _joined(pieces: Floats) -> Floats:
    whole = []
    while len(pieces):
        line, pieces = pieces[0], pieces[1:]
        while (parts := _continuing(line, pieces)).any():
            line, pieces = _through(np.concatenate([line[None], pieces[parts]])), pieces[~parts]
        whole.append(line)
    return _longest(np.reshape(whole, (-1, 2, 2)))


def _continuing(line: Floats, pieces: Floats) -> NDArray[np.bool_]:
    length = float(np.hypot(*(line[1] - line[0])))
    x, y = (line[1] - line[0]) / length
    along, aside = (pieces - line[0]) @ (x, y), (pieces - line[0]) @ (-y, x)
    near = (along.max(axis=1) > -_GAP_PX) & (along.min(axis=1) < length + _GAP_PX)
    return np.asarray(near & (np.abs(aside).max(axis=1) < _ASIDE_PX))


def _through(pieces: Floats) -> Floats:
    """The line that fits the pieces best, from the first of their ends to the last."""
    points = pieces.reshape(-1, 2)
    weights = np.repeat(np.linalg.norm(pieces[:, 1] - pieces[:, 0], axis=1), 2)
    middle = weights @ points / weights.sum()
    offsets = points - middle
    direction = np.linalg.eigh(offsets.T * weights @ offsets)[1][:, 1]
    along = offsets @ direction
    return np.asarray(middle + np.outer([along.min(), along.max()], direction))
