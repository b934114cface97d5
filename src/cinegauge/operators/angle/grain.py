"""Which way a picture's grain leans: the edges too soft, short or curved to count as lines.

Faces, trees and rooms out of focus all have more edge that is level or upright than slanting.
"""

import cv2
import numpy as np
import scipy

from cinegauge.operators.lines import Floats
from cinegauge.operators.picture import Picture
from cinegauge.store.memo import Memo

VERSION = 1
_SIDE, _MARGIN_PX = 320, 5
_PATCH_PX, _SPREAD_DEG = 2.0, 2.0
_FAINT = 0.003  # Compression leaves faint edges that are square to the frame.
_STRAIGHTNESS = 8  # Only a patch whose edges all run one way has a say.
_SLIGHT = 0.05  # The share of such patches below which a slant is chance.
_SQUARE_DEG, _CANTS_DEG = 3, (8, 33)


def lean(memo: Memo, picture: Picture) -> float:
    """In logs, how much more grain is square to some canted frame than to the level one."""
    return memo.recall(("lean", VERSION, picture.digest), float, lambda: _lean(picture))


def _lean(picture: Picture) -> float:
    strength = np.log(_slants(picture) + _SLIGHT)
    off_deg = np.minimum(np.arange(90), 90 - np.arange(90))
    canted = (_CANTS_DEG[0] <= off_deg) & (off_deg < _CANTS_DEG[1])
    return float(strength[canted].max() - strength[off_deg <= _SQUARE_DEG].max())


def _slants(picture: Picture) -> Floats:
    """The density of straight grain at each degree, with lines at right angles counted as one."""
    image = picture.image().convert("L")
    size = [max(round(side * _SIDE / max(image.size)), 4 * _MARGIN_PX) for side in image.size]
    grey = np.asarray(image.convert("F").resize((size[0], size[1]))).clip(0)
    soft = cv2.GaussianBlur(np.sqrt(grey), (0, 0), 1)
    x, y = cv2.Scharr(soft, -1, 1, 0) / 32, cv2.Scharr(soft, -1, 0, 1) / 32
    inner = np.s_[_MARGIN_PX:-_MARGIN_PX, _MARGIN_PX:-_MARGIN_PX]
    cos, sin, energy = (
        cv2.GaussianBlur(part, (0, 0), _PATCH_PX)[inner].ravel()
        for part in (x * x - y * y, 2 * x * y, x * x + y * y)
    )
    weights = (np.hypot(cos, sin) / (energy + _FAINT)) ** _STRAIGHTNESS
    degrees = np.round(np.degrees(np.arctan2(sin, cos)) / 2).astype(int) % 90
    density = np.bincount(degrees, weights, 90) * 90 / len(weights)
    return np.asarray(scipy.ndimage.gaussian_filter1d(density, _SPREAD_DEG, mode="wrap"))
