"""Letterbox and pillarbox bars, which are no part of the picture."""

import numpy as np
from numpy.typing import NDArray

_BAR_LEVEL = 12  # Video black, with room for compression noise.
_BAR_SHARES = (0.02, 0.36)  # Up to a 9:16 picture pillarboxed in 16:9.
_BLACK_SHARE = 0.8  # Of a bar. The rest may be a subtitle or a logo.
_LEAST_STEP = 5
_LEAST_EDGE = 0.5  # Of the frame's side. The top of a title or of a head is shorter.
_UNEVEN_SHARE = 0.06


def without_bars(rgb: NDArray[np.uint8]) -> NDArray[np.uint8]:
    return rgb[picture_area(rgb)]


def picture_area(rgb: NDArray[np.uint8]) -> tuple[slice, slice]:
    """The rows and columns inside any letterbox bars."""
    brightness = np.maximum.reduce([rgb[..., channel] for channel in range(3)]).astype(np.int16)
    rows = _inside_bars(brightness)
    return rows, _inside_bars(brightness[rows].T)


def _inside_bars(brightness: NDArray[np.int16]) -> slice:
    """Bars come in pairs; a dark sky does not. In a dark scene only one may show its edge."""
    before, after = _bar_rows(brightness), _bar_rows(brightness[::-1])
    size = len(brightness)
    if abs(before - after) > _UNEVEN_SHARE * size or not (before and after):
        before = after = min(before or after, after or before)
    if not (before and _is_black(brightness[:before]) and _is_black(brightness[-after:])):
        return slice(None)
    return slice(before + 1, size - after - 1)


def _bar_rows(brightness: NDArray[np.int16]) -> int:
    """How many rows at the top are black and end in a long straight edge, or 0."""
    fewest, most = (round(share * len(brightness)) for share in _BAR_SHARES)
    fewest = max(fewest, 2)
    if most <= fewest:
        return 0
    # The step is taken over three rows, since scaling and compression smear it.
    outer, inner = brightness[fewest - 2 : most - 2], brightness[fewest + 1 : most + 1]
    stepping = np.mean((outer <= _BAR_LEVEL) & (inner - outer >= _LEAST_STEP), axis=1)
    clear = np.mean(outer <= _BAR_LEVEL, axis=1) >= _BLACK_SHARE
    edges = np.flatnonzero(clear & (stepping >= _LEAST_EDGE))
    found = [int(row) for row in edges if _is_black(brightness[: fewest + row - 1])]
    return fewest + found[-1] - 1 if found else 0


def _is_black(strip: NDArray[np.int16]) -> bool:
    return bool(np.mean(strip <= _BAR_LEVEL) >= _BLACK_SHARE)
