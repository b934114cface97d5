"""Sharpness and colour of a picture, measured on its pixels.

Colours are CIELAB: lightness runs from 0 to 100, and `b` from blue to yellow.
"""

import math
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from cinegauge.operators.picture import Box, Picture
from cinegauge.store.memo import Memo

VERSION = 3
# Small enough that nearly every generator's output is scaled down to it, not up.
_LINES = 256
_REBLUR_SIGMA = 1.0
_STRONGEST_EDGES = 99  # Percentile. Judging the sharpest parts leaves shallow focus unpunished.
_LEAST_SURROUND = 0.15
_SHADES_OF_GREY = 6  # The norm by which colour constancy estimates an illuminant.
_PALETTE_BINS = (5, 22, 22)
_LAB_RANGE = ((0, 100), (-110, 110), (-110, 110))


def sharpness(memo: Memo, picture: Picture) -> float:
    key = ("sharpness", VERSION, picture.digest)
    return memo.recall(key, float, lambda: edge_loss(np.asarray(picture.image())))


def covering(boxes: Sequence[Box], height: int, width: int) -> NDArray[np.bool_]:
    mask = np.zeros((height, width), bool)
    for box in boxes:
        left, top, right, bottom = np.multiply(box, (width, height) * 2).round().astype(int)
        mask[top:bottom, left:right] = True
    return mask


def light_outside(memo: Memo, picture: Picture, boxes: Sequence[Box]) -> list[float]:
    """The light's colour around `boxes`, or over the whole picture if they nearly fill it.

    Bright surfaces count most: they show the light, where a plain mean shows what is in view.
    """

    def compute() -> list[float]:
        colours = np.asarray(picture.image())
        outside = ~covering(boxes, *colours.shape[:2])
        pixels = colours[outside] if outside.mean() >= _LEAST_SURROUND else colours.reshape(-1, 3)
        light = np.mean(pixels.astype(np.float64) ** _SHADES_OF_GREY, axis=0)
        return list(lab(light[None, None] ** (1 / _SHADES_OF_GREY))[0, 0].tolist())

    return memo.recall(("light", VERSION, picture.digest, boxes), list[float], compute)


def palette(memo: Memo, picture: Picture, box: Box) -> NDArray[np.float64]:
    """The colours inside `box`, as a unit vector: a dot product is the share two palettes share."""
    key = ("palette", VERSION, picture.digest, box)
    return np.array(memo.recall(key, list[float], lambda: _palette(np.asarray(picture.image(box)))))


def edge_loss(rgb: NDArray[np.uint8]) -> float:
    """The share of the strongest edges' slope that a one-pixel blur removes. Sharp is high."""
    height, width = (round(side * _LINES / min(rgb.shape[:2])) for side in rgb.shape[:2])
    # One filter both ways. Averaging areas would make a larger copy read softer.
    common = Image.fromarray(rgb).resize((width, height), Image.Resampling.LANCZOS)
    lightness = lab(np.asarray(common))[..., 0].copy()
    slope = _edge_slope(lightness)
    softened = _edge_slope(np.asarray(cv2.GaussianBlur(lightness, (0, 0), _REBLUR_SIGMA)))
    # With no edge above the noise there is nothing sharp in the picture.
    return max(1 - softened / slope, 0.0) if slope > 1 else 0.0


def at_area(pixels: NDArray[np.uint8], area: int, step: int = 1) -> NDArray[np.uint8]:
    """The picture scaled to about `area` pixels, with sides that are multiples of `step`."""
    scale = math.sqrt(area / (pixels.shape[0] * pixels.shape[1]))
    size = [step * max(round(side * scale / step), 1) for side in pixels.shape[1::-1]]
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(pixels, size, interpolation=method), np.uint8)


def ramp(values: ArrayLike, none: float, full: float) -> NDArray[np.float64]:
    """0 at `none` and 1 at `full`, whichever is greater, with a straight line between."""
    return np.asarray(np.clip((np.asarray(values, np.float64) - none) / (full - none), 0, 1))


def past(value: float, threshold: float, steepness: int = 4) -> float:
    """From 0 to 1, how surely a positive measurement is past its threshold: 0.5 just on it."""
    return value**steepness / (value**steepness + threshold**steepness) if value > 0 else 0.0


def _edge_slope(lightness: NDArray[np.float32]) -> float:
    return float(np.percentile(np.hypot(*np.gradient(lightness)), _STRONGEST_EDGES))


def _palette(rgb: NDArray[np.uint8]) -> list[float]:
    from scipy.ndimage import gaussian_filter

    counts, _ = np.histogramdd(lab(rgb).reshape(-1, 3), _PALETTE_BINS, _LAB_RANGE)
    # Smoothing keeps two shades either side of a bin's edge alike.
    counts = gaussian_filter(counts, 0.7, mode="nearest")
    return list(np.sqrt(counts / counts.sum()).ravel().round(4).tolist())


def lab(rgb: NDArray[np.uint8 | np.float64]) -> NDArray[np.float32]:
    return np.asarray(cv2.cvtColor(rgb.astype(np.float32) / 255, cv2.COLOR_RGB2Lab), np.float32)
