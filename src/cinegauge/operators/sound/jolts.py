"""The moments at which something in the picture starts, stops or turns."""

import numpy as np

from cinegauge.media.reader import Frame
from cinegauge.operators.sound.meters import STEP_S, Values
from cinegauge.operators.watching import Watch

_COLUMNS, _ROWS, _CELL = 16, 9, 4
# The gap between the pictures compared. It is the same at any frame rate, and outlasts the
# repeated frames of animation.
_SPAN_S = 1 / 12


class _JoltWatcher:
    def __init__(self) -> None:
        self._times_s: list[float] = []
        self._travel = [np.zeros(_ROWS * _COLUMNS)]
        self._last: Values | None = None

    def see(self, frame: Frame) -> None:
        grey = frame.thumbnail(_COLUMNS * _CELL, _ROWS * _CELL)[..., 1].astype(float)
        if self._last is not None:
            change = np.abs(grey - self._last).reshape(_ROWS, _CELL, _COLUMNS, _CELL)
            self._travel.append(self._travel[-1] + change.mean(axis=(1, 3)).ravel())
        self._times_s.append(frame.time_s)
        self._last = grey

    def result(self) -> list[float]:
        """At each step, how much the cells' motion just after differs from that just before."""
        steps_s = np.arange(STEP_S / 2, self._times_s[-1], STEP_S)
        jolts = np.zeros(len(steps_s))
        for travel in np.array(self._travel).T:
            before, now, after = (
                np.interp(steps_s + shift_s, self._times_s, travel)
                for shift_s in (-_SPAN_S, 0, _SPAN_S)
            )
            jolts += np.abs(after - 2 * now + before)
        return list((jolts / (_ROWS * _COLUMNS)).round(3).tolist())


JOLTS: Watch[list[float]] = Watch("jolts", 1, list[float], _JoltWatcher)
