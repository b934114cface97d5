"""HDR and BT.2020 pictures as an ordinary BT.709 screen shows them.

The curves are BT.2100's, and reference white is BT.2408's 203 nits. FFmpeg's scaler has such a
conversion too, but takes seconds to set up for each size, and moves strong colours.
"""

from functools import cache

import av
import numpy as np
from numpy.typing import NDArray

_PQ, _HLG = 16, 18
_TRANSFERS = (_PQ, _HLG)
_BT709, _BT2020, _DISPLAY_P3 = 1, 9, 12
_WHITE_NITS, _HLG_PEAK_NITS, _PQ_PEAK_NITS = 203, 1000, 10_000
_SDR_GAMMA, _HLG_GAMMA = 2.4, 1.2
_KNEE = 0.75  # Light up to this share of white is kept, and all above it shares the rest.
_BT2020_LUMINANCE = np.array([0.2627, 0.6780, 0.0593], np.float32)
_TO_BT709 = {
    _BT709: np.eye(3),
    _BT2020: np.array(
        [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]]
    ),
    _DISPLAY_P3: np.array([[1.2249, -0.2249, 0], [-0.0421, 1.0421, 0], [-0.0196, -0.0786, 1.0983]]),
}
_ROWS_AT_ONCE = 64  # An 8K frame in floats would take gigabytes.


def needs_mapping(picture: av.VideoFrame) -> bool:
    return picture.color_trc in _TRANSFERS or picture.color_primaries == _BT2020


def as_sdr(signal: NDArray[np.uint16], transfer: int, primaries: int) -> NDArray[np.uint8]:
    """8-bit BT.709 from full-range 16-bit RGB, given FFmpeg's codes for how that is stored."""
    shown = np.empty(signal.shape, np.uint8)
    matrix = np.ascontiguousarray(_TO_BT709.get(primaries, _TO_BT709[_BT2020]).T, np.float32)
    for top in range(0, len(signal), _ROWS_AT_ONCE):
        rows = slice(top, top + _ROWS_AT_ONCE)
        light = _curve(transfer)[signal[rows]]
        if transfer == _HLG:
            light *= (light @ _BT2020_LUMINANCE)[..., None] ** (_HLG_GAMMA - 1)
            light *= _HLG_PEAK_NITS / _WHITE_NITS
        light = np.maximum(light @ matrix, 0)
        if transfer in _TRANSFERS:
            light *= _roll_off(light)[..., None]
        shown[rows] = np.minimum(light, 1) ** (1 / _SDR_GAMMA) * 255 + 0.5
    return shown


def _roll_off(light: NDArray[np.float32]) -> NDArray[np.float32]:
    """One gain for a pixel's three channels, so that a highlight keeps its hue."""
    peak = np.maximum(np.maximum(light[..., 0], light[..., 1]), np.maximum(light[..., 2], _KNEE))
    over = (peak - _KNEE) / (1 - _KNEE)
    return np.asarray((_KNEE + (1 - _KNEE) * over / (1 + over)) / peak, np.float32)


@cache
def _curve(transfer: int) -> NDArray[np.float32]:
    """The light of each 16-bit level, as a share of white. For HLG, of the scene's peak."""
    level = np.linspace(0, 1, 2**16)
    if transfer == _PQ:
        root = level ** (1 / 78.84375)
        share = np.maximum(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)
        light = share ** (1 / 0.1593017578125) * _PQ_PEAK_NITS / _WHITE_NITS
    elif transfer == _HLG:
        upper = (np.exp((level - 0.55991073) / 0.17883277) + 0.28466892) / 12
        light = np.where(level <= 0.5, level**2 / 3, upper)
    else:
        light = level**_SDR_GAMMA
    return np.asarray(light, np.float32)
