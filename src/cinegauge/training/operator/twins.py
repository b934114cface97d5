"""Frames that are one picture at another size, quality or grade, or a moment apart."""

from collections.abc import Iterator

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cinegauge.operators.picture import Picture

_SIZE = (32, 24)
_SHADING_CELLS = 3.0
_LEAST_CORRELATION = 0.8
_ROWS_AT_ONCE = 512


def sketch_of(picture: Picture) -> NDArray[np.float32]:
    """Its shapes as a unit vector, without the broad shading that many pictures share."""
    grey = np.asarray(picture.image().convert("F").resize(_SIZE, Image.Resampling.HAMMING))
    shapes = (grey - cv2.GaussianBlur(grey, (0, 0), _SHADING_CELLS)).ravel()
    return np.asarray(shapes / (np.linalg.norm(shapes) + 1), np.float32)


def twins_among(sketches: NDArray[np.float32]) -> Iterator[NDArray[np.intp]]:
    """The places of each pair."""
    for start in range(0, len(sketches), _ROWS_AT_ONCE):
        correlations = sketches[start : start + _ROWS_AT_ONCE] @ sketches[start:].T
        yield from start + np.argwhere(np.triu(correlations >= _LEAST_CORRELATION, k=1))
