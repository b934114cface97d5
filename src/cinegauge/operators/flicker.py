"""How much each frame differs from the one before, at the film's own size and rate."""

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from cinegauge.media.frame import Frame
from cinegauge.operators.watching import Watch


class Step(BaseModel):
    """A reading that rests on the frames from one time to another."""

    start_s: float
    end_s: float
    amount: float


def mean_difference(first: NDArray[np.uint8], second: NDArray[np.uint8]) -> float:
    return float(cv2.norm(first, second, cv2.NORM_L1)) / first.size


class _Differences:
    def __init__(self) -> None:
        self._last: Frame | None = None
        self._steps: list[Step] = []

    def see(self, frame: Frame) -> None:
        last, self._last = self._last, frame
        if last is not None and last.part == frame.part:
            amount = mean_difference(last.rgb(), frame.rgb())
            self._steps.append(Step(start_s=last.time_s, end_s=frame.time_s, amount=amount))

    def result(self) -> list[Step]:
        return self._steps


FLICKER = Watch("flicker", 1, list[Step], _Differences)
"""Mean absolute differences, in levels of 255."""
