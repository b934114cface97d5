"""What moves in a film, eight times a second, with the camera's own motion set apart.

Lengths are in sides: the shorter side of the picture, without letterbox bars. Right and down are
positive. The pictures are small, since curation runs this on every candidate.
"""

import io
from collections import Counter
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict

from cinegauge.media.frame import Frame
from cinegauge.operators.bars import picture_area
from cinegauge.operators.flow import RATE_HZ, Pixels
from cinegauge.operators.movement import Movement, MovementMeter
from cinegauge.operators.watching import CLOCK_SLACK_S, Metronome, Watch

LINES = 96
SKETCH = (32, 18)
_SOURCE_SIDE = 384  # Leaves about `LINES` of a picture with the widest bars.
_BLACK = 24


@dataclass(frozen=True)
class Samples:
    """A stretch of film. There is one step from each sample to the next."""

    times_s: NDArray[np.float64]
    sketches: Pixels
    """Each sample as a tiny grey picture."""
    steps: NDArray[np.float64]

    def __getitem__(self, field: str) -> NDArray[np.float64]:
        """One field of `Movement`, at each step."""
        return self.steps[:, Movement._fields.index(field)]


class Activity(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    packed: bytes

    @classmethod
    def of(cls, samples: Samples) -> "Activity":
        # Differences, which wrap round, pack to a fraction of the pictures themselves.
        changes = np.diff(samples.sketches, axis=0, prepend=np.uint8(0))
        steps, file = samples.steps.astype(np.float16), io.BytesIO()
        np.savez_compressed(file, times_s=samples.times_s, changes=changes, steps=steps)
        return cls(packed=file.getvalue())

    def between(self, start_s: float, end_s: float) -> Samples:
        """Without the frame at `end_s`, which belongs to the next shot."""
        with np.load(io.BytesIO(self.packed)) as arrays:
            times_s, changes, steps = arrays["times_s"], arrays["changes"], arrays["steps"]
        first, last = np.searchsorted(times_s, np.array([start_s, end_s]) - CLOCK_SLACK_S)
        sketches = np.cumsum(changes[:last], axis=0, dtype=np.uint8)[first:]
        inside = steps[first : max(first, last - 1)].astype(np.float64)
        return Samples(times_s[first:last], sketches, inside)


class _Sampler:
    def __init__(self) -> None:
        self._meter = MovementMeter()
        self._areas: Counter[tuple[int | None, ...]] = Counter()
        self._metronome = Metronome(RATE_HZ)
        self._last: Pixels | None = None
        self._times_s: list[float] = []
        self._sketches: list[Pixels] = []
        self._steps: list[Movement] = []

    def see(self, frame: Frame) -> None:
        if not self._metronome.picks(frame):
            return
        whole = frame.rgb(_SOURCE_SIDE)
        area = self._area(whole)
        picture = _small(whole[area])
        if self._last is not None:
            # A fresh crop of the last frame, or finding the bars would look like a zoom.
            before = _small(np.asarray(cv2.resize(self._last, whole.shape[1::-1]), np.uint8)[area])
            self._steps.append(
                self._meter.measure(before, picture, frame.time_s - self._times_s[-1])
            )
        self._last = whole
        self._times_s.append(frame.time_s)
        self._sketches.append(np.asarray(cv2.resize(picture, SKETCH, interpolation=cv2.INTER_AREA)))

    def result(self) -> Activity:
        sketches = np.array(self._sketches, np.uint8).reshape(-1, *SKETCH[::-1])
        steps = np.array(self._steps).reshape(-1, len(Movement._fields))
        return Activity.of(Samples(np.array(self._times_s), sketches, steps))

    def _area(self, whole: Pixels) -> tuple[slice, slice]:
        """The one found most often, looking once a second: a dark frame can hide its bars."""
        if (not self._areas or len(self._times_s) % RATE_HZ == 0) and whole.max() > _BLACK:
            rows, columns = picture_area(whole)
            self._areas[rows.start, rows.stop, columns.start, columns.stop] += 1
        top, bottom, left, right = max(self._areas, key=self._areas.__getitem__, default=[None] * 4)
        return slice(top, bottom), slice(left, right)


def _small(rgb: Pixels) -> Pixels:
    size = [min(round(side * LINES / min(rgb.shape[:2])), 4 * LINES) for side in rgb.shape[1::-1]]
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    return np.asarray(cv2.resize(grey, size, interpolation=cv2.INTER_AREA))


ACTIVITY = Watch("activity", 1, Activity, _Sampler)
