"""Sharpness, exposure and colour of a picture, measured on its pixels at one common size."""

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from cinegauge.operators.picture import WHOLE, Box, Picture
from cinegauge.store.memo import Memo

VERSION = 1
# Small enough that nearly every generator's output is scaled down to it, not up.
_LINES = 256
_REBLUR_SIGMA = 1.0
_STRONGEST_EDGES = 99  # Percentile. Judging the sharpest parts leaves shallow focus unpunished.
_BLOWN_LIGHTNESS = 98.0


class Photometry(BaseModel):
    """Colours are CIELAB: lightness runs from 0 to 100, and `b` from blue to yellow."""

    edge_loss: float
    """The share of the strongest edges' slope that a one-pixel blur removes. Sharp is high."""
    highlight: float
    """The lightness that 1% of the picture exceeds."""
    blown: float
    """The share of the picture that is pure white."""
    lab: tuple[float, float, float]
    chroma: float


def photometry(memo: Memo, picture: Picture, box: Box = WHOLE) -> Photometry:
    key = ("photometry", VERSION, picture.digest, box)
    return memo.recall(key, Photometry, lambda: measure(np.asarray(picture.image(box))))


def measure(rgb: NDArray[np.uint8]) -> Photometry:
    import cv2

    scale = _LINES / min(rgb.shape[:2])
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    common = cv2.resize(rgb, None, fx=scale, fy=scale, interpolation=method)
    lab = cv2.cvtColor(common.astype(np.float32) / 255, cv2.COLOR_RGB2Lab)
    lightness = np.asarray(lab[..., 0], dtype=np.float32)
    slope = _edge_slope(lightness)
    softened = _edge_slope(np.asarray(cv2.GaussianBlur(lightness, (0, 0), _REBLUR_SIGMA)))
    return Photometry(
        # With no edge above the noise there is nothing sharp in the picture.
        edge_loss=max(1 - softened / slope, 0.0) if slope > 1 else 0.0,
        highlight=float(np.percentile(lightness, 99)),
        blown=float(np.mean(lightness > _BLOWN_LIGHTNESS)),
        lab=tuple(lab.reshape(-1, 3).mean(axis=0, dtype=np.float64).tolist()),
        chroma=float(np.hypot(lab[..., 1], lab[..., 2]).mean()),
    )


def _edge_slope(lightness: NDArray[np.float32]) -> float:
    return float(np.percentile(np.hypot(*np.gradient(lightness)), _STRONGEST_EDGES))
