"""The camera's course through a shot: its rates, step by step, and how steadily it is held."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy

from cinegauge.operators.camera.motion import Motion
from cinegauge.operators.camera.stretches import Array, length

FRAME_PX = 320.0  # Rates are given in widths of a 16:9 frame with the picture's area.
# The picture goes left for a pan to the right, down for a tilt up, and against a roll.
_CAMERA_SIGNS = np.array([-1, 1, -1, 1])
_SMOOTHING_S = 0.12
_STEADYING_S = 0.25
_SHAKE_AGREEMENT = (0.15, 0.4)  # Shake moves the whole picture. A fidgeting actor does not.


@dataclass(frozen=True)
class Course:
    """Every array has a row for each step that was measured."""

    starts_s: Array
    ends_s: Array
    steps: Array
    """Pixels right, up, clockwise and in, as the camera goes."""
    travelled: Array
    agreement: Array
    holding: Array
    orbiting: Array

    @classmethod
    def of(cls, motions: Sequence[Motion]) -> "Course":
        def each_step(values: Sequence[float | Array]) -> Array:
            return np.repeat(np.array(values, float), [len(m.steps) for m in motions], axis=0)

        return cls(
            np.concatenate([motion.times_s[:-1] for motion in motions]),
            np.concatenate([motion.times_s[1:] for motion in motions]),
            np.concatenate([motion.steps for motion in motions]) * _CAMERA_SIGNS,
            each_step([motion.travelled for motion in motions]),
            each_step([motion.agreement for motion in motions]),
            each_step([motion.holds_subject for motion in motions]),
            each_step([motion.orbits for motion in motions]),
        )

    @property
    def durations_s(self) -> Array:
        return self.ends_s - self.starts_s

    @cached_property
    def raw_rates(self) -> Array:
        return self.steps / self.durations_s[:, np.newaxis]

    @cached_property
    def rates(self) -> Array:
        """Pixels a second. The more the camera shakes, the more they are smoothed."""
        return self._smoothed(self.raw_rates, min(_SMOOTHING_S + 0.3 * self.shake_px, 0.6))

    @cached_property
    def shake_px(self) -> float:
        """How far the picture typically strays from a smooth path.

        Only a course that keeps changing counts: one abrupt start or stop leaves the median alone.
        """
        rates = self.raw_rates[:, :2]
        jolts = (rates - scipy.ndimage.median_filter(rates, (7, 1), mode="mirror")) @ (1, 1j)
        drift = self._smoothed(rates, _STEADYING_S) @ (1, 1j)
        # Repeated frames and uneven easing change a move's pace, and shake nothing.
        jolts -= drift * np.clip((jolts / (drift + 1e-9)).real, -3, 3)
        jolts *= np.interp(self.agreement, _SHAKE_AGREEMENT, (0, 1)) * self.durations_s
        path = np.cumsum(np.column_stack([jolts.real, jolts.imag]), axis=0)
        return float(np.median(length(path - self._smoothed(path, _STEADYING_S))))

    def _smoothed(self, values: Array, sigma_s: float) -> Array:
        reach = round(3 * sigma_s / np.median(self.durations_s)) + 1
        kernel = np.exp(-0.5 * np.linspace(-3, 3, 2 * reach + 1) ** 2)
        columns = [np.ones(len(values)), *values.T]
        total, *sums = (np.convolve(column, kernel)[reach:-reach] for column in columns)
        return np.asarray(np.column_stack(sums) / total[:, np.newaxis])
