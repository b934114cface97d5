"""A sliding window of thumbnails, so that memory does not grow with a film's length."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from cinegauge.media.frame import Frame
from cinegauge.operators.likeness import HEIGHT, WIDTH, Thumbnail, difference, unexplained

_ROUNDING_S = 0.001  # WebM and MKV keep time in milliseconds.


@dataclass
class Moment:
    """One frame, and the step that leads to it from the one before."""

    time_s: float
    end_s: float
    picture: Thumbnail
    previous: Thumbnail

    @cached_property
    def step(self) -> float:
        return difference(self.previous, self.picture)

    @cached_property
    def unexplained_step(self) -> float:
        return unexplained(self.previous, self.picture)


@dataclass(frozen=True)
class Window:
    """A moment among its neighbours. It is valid until the next window is asked for."""

    moments: list[Moment]
    now: Moment

    def between(self, start_s: float, end_s: float) -> list[Moment]:
        """The moments from and to these offsets from now."""
        key = attrgetter("time_s")
        low = bisect_left(self.moments, self.now.time_s + start_s - _ROUNDING_S, key=key)
        high = bisect_right(self.moments, self.now.time_s + end_s + _ROUNDING_S, key=key)
        return self.moments[low:high]


def slide(frames: Iterable[Frame], reach_s: float) -> Iterator[Window]:
    """A window on each frame in turn, that reaches at least one frame to either side."""
    moments: list[Moment] = []
    now = 0
    for frame in frames:
        picture = Thumbnail(frame.thumbnail(WIDTH, HEIGHT))
        previous = moments[-1].picture if moments else picture
        moments.append(Moment(frame.time_s, frame.time_s + frame.duration_s, picture, previous))
        while moments[now].time_s + reach_s < frame.time_s:
            yield Window(moments, moments[now])
            now += 1
        while moments[0].end_s < moments[now].time_s - reach_s:
            del moments[0]
            now -= 1
    for moment in moments[now:]:
        yield Window(moments, moment)


def peak_contrast(moments: list[Moment]) -> float:
    return max((moment.picture.contrast for moment in moments), default=0.0)
