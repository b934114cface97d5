"""Where a picture is sharp and where it is soft, measured on its edges.

Smoothing takes more slope off a sharp edge than off a soft one, and the ratio of the two slopes
gives the edge's width whatever its contrast (Zhuo and Sim, 2011). A blur is a Gaussian's sigma,
in pixels of a picture with the area of 512 by 288.
"""

import cv2
import numpy as np
from numpy.typing import NDArray

from cinegauge.operators.photometry import at_area
from cinegauge.operators.picture import Picture
from cinegauge.store.memo import Memo

VERSION = 1
CELL_PX = 24
Plane = NDArray[np.float32]

_PIXELS = 512 * 288
_FINE, _COARSE = 0.7, 2.0
_WIDEST = 10.0
_FALL_OFF = 1.5  # A step's slope falls as its width, a line's as the square. Pictures mix them.
_REACH_PX = 3
_GRAIN_SLOPE = 1.0
_LEAST_FINE_SLOPE, _LEAST_COARSE_SLOPE = 4.0, 0.8  # Levels a pixel, above grain and banding.
_LEAST_PEAK = 1.12  # An edge is steeper than its surroundings. The gradient of a sky is not.
_BORDER_PX = 8  # Many generators draw a thin black line around the frame.
_DIRECTIONS = 4
_LEAST_EDGE_PX = 8


def blur_map(memo: Memo, picture: Picture) -> Plane:
    """The blur in each square cell, or NaN where there is no edge to measure."""

    def compute() -> list[list[float | None]]:
        cells = cell_blurs(grey(picture)).tolist()
        return [[None if np.isnan(blur) else round(blur, 2) for blur in row] for row in cells]

    key = ("blur map", VERSION, picture.digest)
    return np.array(memo.recall(key, list[list[float | None]], compute), np.float32)


def grey(picture: Picture) -> Plane:
    """At the common size, in whole cells, and brightened so that a dim picture keeps its edges."""
    levels = at_area(np.asarray(picture.image().convert("L")), _PIXELS, CELL_PX)
    gain = np.clip(200 / max(float(np.percentile(levels[::4, ::4], 99)), 1), 1, 3)
    return levels.astype(np.float32) * np.float32(gain)


def cell_blurs(levels: Plane) -> Plane:
    """A cell is as sharp as its sharpest direction, since motion smears only one."""
    rows, columns, blurs, directions = _edges(levels)
    shape = levels.shape[0] // CELL_PX, levels.shape[1] // CELL_PX, _DIRECTIONS
    groups = np.ravel_multi_index((rows // CELL_PX, columns // CELL_PX, directions), shape)
    counts = np.bincount(groups, minlength=np.prod(shape))
    middles = np.cumsum(counts) - counts + counts // 2
    medians = np.full(counts.shape, np.nan, np.float32)
    enough = counts >= _LEAST_EDGE_PX
    medians[enough] = blurs[np.lexsort((blurs, groups))][middles[enough]]
    return np.asarray(np.fmin.reduce(medians.reshape(shape), axis=2))


def _edges(levels: Plane) -> tuple[NDArray[np.intp], NDArray[np.intp], Plane, NDArray[np.intp]]:
    """The row, column, blur and direction of each pixel on the crest of an edge."""
    fine_xy, coarse_xy = _slopes(levels, _FINE), _slopes(levels, _COARSE)
    fine, coarse = cv2.magnitude(*fine_xy), cv2.magnitude(*coarse_xy)
    peaked = coarse > _LEAST_PEAK * cv2.blur(coarse, (31, 31))
    on_fine = _crests(*fine_xy, _LEAST_FINE_SLOPE)
    crests = on_fine | (_crests(*coarse_xy, _LEAST_COARSE_SLOPE) & peaked)
    inside = (slice(_BORDER_PX, -_BORDER_PX),) * 2
    rows, columns = at = tuple(index + _BORDER_PX for index in np.nonzero(crests[inside]))
    # Smoothing moves a crest, most of all beside a thin line, so the fine one is sought nearby.
    steepest = cv2.dilate(fine, np.ones((_REACH_PX, _REACH_PX), np.uint8))[at]
    steepest = np.sqrt(np.maximum(steepest**2 - _GRAIN_SLOPE**2, 0))
    ratio = np.maximum(steepest / np.maximum(coarse[at], 1e-3), 1.001) ** (2 / _FALL_OFF)
    blurs = np.sqrt(np.clip((_COARSE**2 - ratio * _FINE**2) / (ratio - 1), 0, _WIDEST**2))
    x, y = (np.where(on_fine[at], f[at], c[at]) for f, c in zip(fine_xy, coarse_xy, strict=True))
    directions = np.round(np.arctan2(y, x) / np.pi * _DIRECTIONS).astype(np.intp) % _DIRECTIONS
    return rows, columns, blurs, directions


def _slopes(levels: Plane, sigma: float) -> tuple[Plane, Plane]:
    smooth = cv2.GaussianBlur(levels, (0, 0), sigma)
    x, y = (cv2.Sobel(smooth, cv2.CV_32F, dx, 1 - dx, ksize=1, scale=0.5) for dx in (1, 0))
    return np.asarray(x, np.float32), np.asarray(y, np.float32)


def _crests(x: Plane, y: Plane, least: float) -> NDArray[np.bool_]:
    scale = 32  # Canny takes whole numbers.
    whole_x, whole_y = (x * scale).astype(np.int16), (y * scale).astype(np.int16)
    return np.asarray(
        cv2.Canny(whole_x, whole_y, least * scale, least * scale, L2gradient=True) > 0
    )
