"""Edit takes together into a film."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from cinegauge.synthetic.camera import Camera
from cinegauge.synthetic.darkroom import Pixels, mix
from cinegauge.synthetic.encoding import SAMPLE_RATE, Samples, encode, exact_rate
from cinegauge.synthetic.staging import TRANSITION_S, Size, Take, cut_times, screened

_TONE_LEVEL = 0.3
# Sums of durations can land a hair after the frame that they mean.
_ROUNDING_S = 1e-9


def render_frame(take: Take, progress: float = 0.0, size: Size = (512, 288)) -> Pixels:
    """One RGB picture of shape (height, width, 3). `progress` runs from 0 to 1 over the take."""
    return Camera(take, size).frame(progress)


def render_film(
    takes: Sequence[Take], path: Path, *, size: Size = (512, 288), frame_rate: float = 24
) -> None:
    """Write the takes as MP4, MOV, MKV, WebM or GIF, by the path's suffix.

    The film has a sound track if any shot has a tone, unless it is a GIF. One installation
    always writes the same bytes for the same arguments.
    """
    if not takes:
        raise ValueError(f"cannot render {path.name} from no takes; give at least one")
    shots, rate = screened(takes), exact_rate(frame_rate)
    encode(_Reel(shots, size).pictures(float(rate)), _sound_track(shots), path, size, rate)


class _Reel:
    """Shots laid end to end in time."""

    def __init__(self, shots: Sequence[Take], size: Size) -> None:
        self._shots = shots
        self._starts = [0.0, *cut_times(shots)]
        self._cameras = [Camera(shot, size) for shot in shots]

    def pictures(self, frame_rate: float) -> Iterator[Pixels]:
        duration_s = self._starts[-1] + self._shots[-1].duration_s
        for index in range(max(1, round(duration_s * frame_rate))):
            yield self._picture(index / frame_rate)

    def _picture(self, time_s: float) -> Pixels:
        for index, shot in enumerate(self._shots[1:], start=1):
            share = 0.5 + (time_s - self._starts[index]) / TRANSITION_S
            if shot.transition != "cut" and 0 < share < 1:
                return self._transition(index, time_s, share)
        return self._shot(bisect_right(self._starts, time_s + _ROUNDING_S) - 1, time_s)

    def _transition(self, index: int, time_s: float, share: float) -> Pixels:
        if self._shots[index].transition == "dissolve":
            return mix(self._shot(index - 1, time_s), self._shot(index, time_s), share)
        lit = self._shot(index - 1 if share < 0.5 else index, time_s)
        return mix(np.zeros_like(lit), lit, abs(2 * share - 1))

    def _shot(self, index: int, time_s: float) -> Pixels:
        progress = (time_s - self._starts[index]) / self._shots[index].duration_s
        return self._cameras[index].frame(progress)


def _sound_track(shots: Sequence[Take]) -> Samples | None:
    if all(shot.tone_hz is None for shot in shots):
        return None
    lengths = [round(shot.duration_s * SAMPLE_RATE) for shot in shots]
    pitch_hz = np.repeat([shot.tone_hz or 0.0 for shot in shots], lengths)
    # A running phase keeps a change of pitch from clicking.
    wave = np.sin(2 * np.pi * np.cumsum(pitch_hz) / SAMPLE_RATE)
    return np.asarray(_TONE_LEVEL * wave * (pitch_hz > 0), np.float32)
