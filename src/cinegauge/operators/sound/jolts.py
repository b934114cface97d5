"""The moments at which something in the picture strikes, stops, turns back or flashes."""

from collections import deque

import cv2
import numpy as np
from numpy.typing import NDArray

from cinegauge.media.reader import Frame
from cinegauge.operators.watching import Watch

_WIDTH, _HEIGHT = 128, 72
_FLOW_CELLS, _RETURN_CELLS = (16, 9), (4, 2)
_CLOSEST_S = 1 / 31
# The pictures compared are about a twelfth of a second apart at any frame rate, which outlasts
# the repeated frames of animation.
_SLOW_FRAME_S = 1 / 18

Jolt = tuple[float, float, float]
"""A frame's time, its acceleration in pixels, and its return in grey levels."""
_Plane = NDArray[np.float32]


class _JoltWatcher:
    def __init__(self) -> None:
        self._flow = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
        self._flow.setFinestScale(1)
        self._times_s: deque[float] = deque(maxlen=5)
        self._greys: deque[_Plane] = deque(maxlen=5)
        self._moves: deque[_Plane] = deque(maxlen=4)
        self._last: cv2.typing.MatLike | None = None
        self._jolts: list[Jolt] = []

    def see(self, frame: Frame) -> None:
        if self._times_s and frame.time_s - self._times_s[-1] < _CLOSEST_S:
            return
        grey = cv2.cvtColor(frame.thumbnail(_WIDTH, _HEIGHT), cv2.COLOR_RGB2GRAY)
        if self._last is not None:
            flow = self._flow.calc(self._last, grey, None)  # type: ignore[call-overload]
            self._moves.append(_shrunk(flow, _FLOW_CELLS))
        self._last = grey
        self._times_s.append(frame.time_s)
        self._greys.append(_shrunk(grey, (_WIDTH // 2, _HEIGHT // 2)))
        if len(self._greys) == self._greys.maxlen:
            self._jolts.append(self._middle_jolt())

    def result(self) -> list[Jolt]:
        return self._jolts

    def _middle_jolt(self) -> Jolt:
        reach = 1 if self._times_s[4] - self._times_s[0] > 4 * _SLOW_FRAME_S else 2
        moves = np.array(self._moves)
        swerve = moves[2 : 2 + reach].sum(axis=0) - moves[2 - reach : 2].sum(axis=0)
        # Flow loses fast things and flashes. But after a bounce or a flash the picture returns,
        # so that the frames on either side are more like each other than like the middle one.
        before, now, after = (self._greys[2 + side * reach] for side in (-1, 0, 1))
        detour = np.abs(now - before) + np.abs(after - now) - 2 * np.abs(after - before)
        return (
            round(self._times_s[2], 3),
            round(float(np.sqrt(np.square(swerve).sum(axis=-1).mean())), 3),
            round(float(_shrunk(detour, _RETURN_CELLS).clip(0).mean()), 3),
        )


def _shrunk(picture: cv2.typing.MatLike, size: tuple[int, int]) -> _Plane:
    return np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.float32)


JOLTS: Watch[list[Jolt]] = Watch("jolts", 2, list[Jolt], _JoltWatcher)
