"""A line for each video scored, with an estimate of the time left."""

import time
from collections.abc import Callable


class Progress:
    """Time goes with the number of scripted shots, so that is the unit of work."""

    def __init__(self, videos: int, shots: int, clock: Callable[[], float] = time.monotonic):
        self._videos, self._shots, self._clock = videos, shots, clock
        self._videos_done = self._shots_done = 0
        self._start_s = clock()

    def advance(self, shots: int, outcome: str) -> str:
        self._videos_done += 1
        self._shots_done += shots
        line = f"[{self._videos_done}/{self._videos}] {outcome}"
        if self._videos_done == self._videos:
            return line
        per_shot_s = (self._clock() - self._start_s) / self._shots_done
        return f"{line} (about {_duration(per_shot_s * (self._shots - self._shots_done))} left)"


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
