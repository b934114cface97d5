"""Change and motion at one rate and size, so that neither decides a comparison."""

from collections import deque
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from cinegauge.media.frame import Frame
from cinegauge.operators.bars import picture_area
from cinegauge.operators.flicker import Step, mean_difference
from cinegauge.operators.likeness import warped
from cinegauge.operators.picture import MAX_SIDE
from cinegauge.operators.watching import Metronome, Watch

RATE_HZ = 8  # VBench's own for its dynamic degree, and as low as generators commonly go.
LINES = 256
_FASTEST_SHARE = 0.05

Pixels = NDArray[np.uint8]
Flow = NDArray[np.float32]

METHODS: dict[str, Callable[[], Any]] = {
    "dis": lambda: cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_FAST),
    "farneback": cv2.FarnebackOpticalFlow.create,
}


class Motion(BaseModel):
    differences: list[Step] = []
    """Mean absolute differences from one sample to the next, in levels of 255."""
    speeds: list[Step] = []
    """Pixels that the fastest twentieth of the picture moves in an eighth of a second."""
    misfits: list[Step] = []
    """Mean absolute errors of every other sample, rebuilt from its two neighbours."""


@cache
def motion_watch(method: str) -> Watch[Motion]:
    return Watch(f"motion by {method}", 1, Motion, partial(_Sampler, method))


class _Sampler:
    def __init__(self, method: str) -> None:
        self._estimator = METHODS[method]()
        self._recent: deque[Frame] = deque(maxlen=3)
        self._metronome, self._count, self._motion = Metronome(RATE_HZ), 0, Motion()

    def see(self, frame: Frame) -> None:
        if not self._metronome.picks(frame):
            return
        self._recent.append(frame)
        self._count += 1
        pictures = self._pictures()
        if len(pictures) > 1:
            self._compare(*pictures[-2:])
        if len(pictures) > 2 and self._count % 2:
            self._rebuild(*pictures)

    def result(self) -> Motion:
        return self._motion

    def _pictures(self) -> list[Pixels]:
        """Without letterbox bars, which never change. All are cropped as the newest is."""
        newest = self._recent[-1].rgb(MAX_SIDE)
        area = picture_area(newest)
        height, width = newest[area].shape[:2]
        size = [round(side * LINES / min(height, width)) for side in (width, height)]
        wholes = [frame.thumbnail(*newest.shape[1::-1]) for frame in self._recent]
        return [np.asarray(cv2.resize(w[area], size, interpolation=cv2.INTER_AREA)) for w in wholes]

    def _compare(self, first: Pixels, second: Pixels) -> None:
        start_s, end_s = self._recent[-2].time_s, self._recent[-1].time_s
        step = partial(Step, start_s=start_s, end_s=end_s)
        lengths = np.linalg.norm(self._flow(first, second), axis=2).ravel()
        count = int(lengths.size * _FASTEST_SHARE)
        moved = float(np.partition(lengths, -count)[-count:].mean())
        # A rate that 8 does not divide gives uneven gaps, and a slower one long gaps.
        gap = (end_s - start_s) * RATE_HZ
        self._motion.speeds.append(step(amount=moved / gap))
        self._motion.differences.append(step(amount=mean_difference(first, second)))

    def _rebuild(self, before: Pixels, middle: Pixels, after: Pixels) -> None:
        start_s, middle_s, end_s = (frame.time_s for frame in self._recent)
        share = (middle_s - start_s) / (end_s - start_s)
        flow = self._flow(before, after)
        early, late = warped(before, -share * flow), warped(after, (1 - share) * flow)
        rebuilt = np.asarray(cv2.addWeighted(early, 1 - share, late, share, 0), np.uint8)
        misfit = Step(start_s=start_s, end_s=end_s, amount=mean_difference(rebuilt, middle))
        self._motion.misfits.append(misfit)

    def _flow(self, first: Pixels, second: Pixels) -> Flow:
        greys = (cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY) for picture in (first, second))
        return np.asarray(self._estimator.calc(*greys, None))
