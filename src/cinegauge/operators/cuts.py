"""Find the boundaries between shots: hard cuts, dissolves and fades.

One streaming pass over a few seconds of thumbnails. Every window is in seconds, so that the
frame rate and repeated frames do not matter. A cut's time is the first frame of the new shot,
and a gradual transition's is its midpoint.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Literal

import numpy as np
from pydantic import BaseModel, ConfigDict

from cinegauge.media.frame import Frame
from cinegauge.operators import likeness
from cinegauge.operators.likeness import Thumbnail, difference, fit_blend, unexplained

VERSION = 1

Transition = Literal["cut", "dissolve", "fade"]

# Differences are 0 for the same picture and about 1 for unrelated ones.
_MIN_CUT = 0.25
_MIN_DISSOLVE = 0.5
_SPIKE_RATIO = 2.5  # How far a cut stands above the steps around it.
_MAX_MISFIT = 0.35
_NEARBY_S = 0.3  # The reach of "around it", and the longest flash.
_SHORTEST_SHOT_S = 0.2
_LONGEST_PAUSE_S = 1.0  # Black that lasts longer between two hard cuts is a shot of its own.
_DISSOLVE_REACHES_S = (0.125, 0.25, 0.4, 0.6, 1.0, 1.5)
_DISSOLVE_STRIDE_S = 0.08
_WINDOW_S = max(_DISSOLVE_REACHES_S)


class Boundary(BaseModel):
    """Where one shot gives way to the next."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    time_s: float
    transition: Transition
    strength: float
    """From 0 to 1: how unlike the two sides are. 1 for a fade, and between files."""


def find_boundaries(frames: Iterable[Frame]) -> list[Boundary]:
    """The boundaries of a film in order of time. Each new file starts with a cut."""
    boundaries: list[Boundary] = []
    for index, (_, part) in enumerate(groupby(frames, lambda frame: frame.part)):
        start_s, inner = _scan(part)
        if index:
            boundaries.append(Boundary(time_s=start_s, transition="cut", strength=1.0))
        boundaries += inner
    return boundaries


@dataclass
class _Moment:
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
class _Window:
    """A moment, with those shortly before and after it."""

    moments: list[_Moment]
    now: _Moment

    def between(self, start_s: float, end_s: float) -> list[_Moment]:
        """The moments from and to these offsets from now."""
        low = bisect_left(self.moments, self.now.time_s + start_s - 1e-3, key=_time_s)
        high = bisect_right(self.moments, self.now.time_s + end_s + 1e-3, key=_time_s)
        return self.moments[low:high]


def _time_s(moment: _Moment) -> float:
    return moment.time_s


@dataclass(frozen=True)
class _Span:
    """A boundary that may yet lose to another, and the time that it takes up."""

    start_s: float
    end_s: float
    time_s: float
    transition: Transition
    strength: float

    def is_near(self, other: "_Span") -> bool:
        return max(self.start_s - other.end_s, other.start_s - self.end_s) < _SHORTEST_SHOT_S


def _scan(frames: Iterable[Frame]) -> tuple[float, list[Boundary]]:
    """When one file starts, and the boundaries inside it."""
    spans: list[_Span] = []
    start_s, end_s, next_dissolve_s = np.inf, 0.0, 0.0
    for window in _windows(frames):
        start_s, end_s = min(start_s, window.now.time_s), window.now.end_s
        spans += _cut(window)
        if window.now.time_s >= next_dissolve_s:
            spans += _dissolves(window)
            next_dissolve_s = window.now.time_s + _DISSOLVE_STRIDE_S
    kept: list[_Span] = []
    for span in sorted(spans, key=lambda s: (s.transition != "cut", -s.strength)):
        if not any(span.is_near(other) for other in kept):
            kept.append(span)
    return start_s, [
        Boundary(time_s=s.time_s, transition=s.transition, strength=min(1.0, s.strength))
        for s in sorted(kept, key=lambda s: s.time_s)
        if start_s + _SHORTEST_SHOT_S <= s.time_s <= end_s - _SHORTEST_SHOT_S
    ]


def _windows(frames: Iterable[Frame]) -> Iterator[_Window]:
    moments: list[_Moment] = []
    now = 0
    for frame in frames:
        picture = Thumbnail(frame.thumbnail(likeness.WIDTH, likeness.HEIGHT))
        previous = moments[-1].picture if moments else picture
        moments.append(_Moment(frame.time_s, frame.time_s + frame.duration_s, picture, previous))
        while moments[now].time_s + _WINDOW_S < frame.time_s:
            yield _Window(moments, moments[now])
            now += 1
        while moments[0].end_s < moments[now].time_s - _WINDOW_S:
            del moments[0]
            now -= 1
    for moment in moments[now:]:
        yield _Window(moments, moment)


def _cut(window: _Window) -> Iterator[_Span]:
    now = window.now
    if now.step < _MIN_CUT:
        return
    others = [m for m in window.between(-_NEARBY_S, _NEARBY_S) if m is not now]
    if now.step < _SPIKE_RATIO * sorted([0, 0, *(m.step for m in others)])[-2]:
        return
    after = (difference(now.previous, m.picture) for m in window.between(0, _NEARBY_S))
    before = (difference(m.previous, now.picture) for m in window.between(-_NEARBY_S, 0))
    if min(*after, *before) > now.step / 2:
        yield _Span(now.time_s, now.time_s, now.time_s, "cut", now.step)


def _dissolves(window: _Window) -> Iterator[_Span]:
    for reach_s in _DISSOLVE_REACHES_S:
        first, *_, last = window.between(-reach_s, reach_s) * 2
        blend = fit_blend(first.picture, window.now.picture, last.picture)
        if abs(blend.share - 0.5) < 0.2 and blend.misfit < _MAX_MISFIT:
            change = unexplained(first.picture, last.picture)
            if change > _MIN_DISSOLVE:
                strength = change * (1 - abs(blend.share - 0.5))
                yield _Span(first.time_s, last.time_s, window.now.time_s, "dissolve", strength)
