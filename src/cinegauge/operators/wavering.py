"""Light that pumps: the whole picture's brightness going up and down, which motion seldom does."""

from collections.abc import Sequence

import numpy as np

from cinegauge.media.frame import Frame
from cinegauge.operators.watching import Watch

_SIZE = (32, 18)
_LOOKS_PER_S = 120  # Above any frame rate, so that a repeated frame changes nothing.
_TREND_S = 0.5
_HALVES_AT = 16.0  # Levels of 255. Frames then swing by a quarter of a mid grey.

Levels = list[tuple[float, float]]
"""Each frame's time, and its mean level."""


class _Meter:
    def __init__(self) -> None:
        self._levels: Levels = []

    def see(self, frame: Frame) -> None:
        self._levels.append((frame.time_s, round(float(frame.thumbnail(*_SIZE).mean()), 2)))

    def result(self) -> Levels:
        return self._levels


WAVERING = Watch("wavering", 1, Levels, _Meter)


def steadiness(levels: Sequence[tuple[float, float]], start_s: float, end_s: float) -> float:
    """From 0 to 1, how closely brightness keeps to its trend. A cut or a fade is no wavering."""
    times_s, values = np.array(levels).T
    looks_s = np.arange(start_s, end_s, 1 / _LOOKS_PER_S)
    shown = values[np.searchsorted(times_s, looks_s, side="right") - 1]
    width = round(_TREND_S * _LOOKS_PER_S) + 1
    if len(shown) < width:
        return 1.0
    trend = np.median(np.lib.stride_tricks.sliding_window_view(shown, width), axis=1)
    swing = np.abs(shown[width // 2 : len(shown) - width // 2] - trend).mean()
    # Squared, so that the level or two by which any movement shifts the mean costs nothing.
    return float(1 / (1 + (swing / _HALVES_AT) ** 2))
