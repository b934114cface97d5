"""Find the boundaries between shots: hard cuts, dissolves and fades.

One streaming pass over a few seconds of thumbnails. Every window is in seconds, so that the
frame rate and repeated frames do not matter. A cut's time is the first frame of the new shot,
and a gradual transition's is its midpoint.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from math import hypot
from typing import Literal

import numpy as np
from pydantic import BaseModel, ConfigDict

from cinegauge.media.frame import Frame
from cinegauge.operators.likeness import (
    Blend,
    Moment,
    Thumbnail,
    Window,
    difference,
    fit_blend,
    shared_detail,
    slide,
    unexplained,
)

VERSION = 3

Transition = Literal["cut", "dissolve", "fade"]

# Differences are 0 for the same picture and about 1 for unrelated ones.
MIN_CUT = 0.2
_ANOTHER_PICTURE = 0.45
_MOTION_ALLOWANCE = 1.5  # A cut exceeds `MIN_CUT` by this many times the steps around it.
_SKIP_ALLOWANCE = 5.0  # The same, where the step could be a few frames dropped from a move.
_NEARBY_S = 0.3  # The reach of "around it", and the longest flash.
_SHORTEST_SHOT_S = 0.2

# An even mix of two unrelated pictures has 0.71 of their detail. Movement keeps all of it.
_MAX_DETAIL_KEPT = 0.84
_CLEAN_MISFIT = 0.12
_MOVING_MISFIT = 0.42  # Something that crosses half of the picture leaves 0.5.
_MAX_SHARED_DETAIL = 0.6
_DISSOLVE_REACHES_S = (0.13, 0.25, 0.4, 0.6, 1.0, 1.5)
_DISSOLVE_STRIDE_S = 0.06

_LONGEST_PAUSE_S = 0.5  # Black that lasts longer between two hard cuts is a shot of its own.
_ABRUPT_S = 0.1  # A picture that goes or comes faster than this is not fading.
_RAMP_S = 0.5


class Boundary(BaseModel):
    """Where one shot gives way to the next."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    time_s: float
    transition: Transition
    strength: float
    """From 0 to 1: how unlike the two sides are. 1 for a fade."""


def find_boundaries(frames: Iterable[Frame]) -> list[Boundary]:
    """The boundaries of a film in order of time. Each new file starts with a cut."""
    boundaries: list[Boundary] = []
    before: Moment | None = None
    for _, part in groupby(frames, lambda frame: frame.part):
        first, last, inner = _scan(part)
        if before:
            step = min(1.0, difference(before.picture, first.picture))
            boundaries.append(Boundary(time_s=first.time_s, transition="cut", strength=step))
        boundaries += inner
        before = last
    return boundaries


@dataclass(frozen=True)
class _Span:
    """A stretch of time that a transition takes up. With no transition, it rules others out."""

    start_s: float
    end_s: float
    transition: Transition | None = None
    strength: float = 1.0
    weight: float = 1.0
    """How clear this sighting is, against others of the same transition."""

    @property
    def middle_s(self) -> float:
        return (self.start_s + self.end_s) / 2

    def gap_s(self, other: "_Span") -> float:
        return max(self.start_s - other.end_s, other.start_s - self.end_s)


def _scan(frames: Iterable[Frame]) -> tuple[Moment, Moment, list[Boundary]]:
    """One file's first and last frames, and the boundaries inside it."""
    blanks = _BlankRuns()
    cuts: list[_Span] = []
    dissolves: list[_Span] = []
    ends: list[Moment] = []
    next_dissolve_s = 0.0
    for window in slide(frames, max(_DISSOLVE_REACHES_S)):
        ends = [ends[0] if ends else window.now, window.now]
        blanks.see(window)
        if _is_cut(window):
            cuts.append(_cut_span(window))
        if window.now.time_s >= next_dissolve_s:
            dissolves += _dissolves(window)
            next_dissolve_s = window.now.time_s + _DISSOLVE_STRIDE_S
    spans = _settle(blanks.finish(), [*_clearest_first(cuts), *_pooled(dissolves)])
    first, last = ends
    inner = [
        Boundary(time_s=span.middle_s, transition=span.transition, strength=min(1.0, span.strength))
        for span in spans
        if span.transition
        and min(span.middle_s - first.time_s, last.end_s - span.middle_s) >= _SHORTEST_SHOT_S
    ]
    return first, last, inner


def _clearest_first(spans: list[_Span]) -> list[_Span]:
    return sorted(spans, key=lambda span: -span.weight)


def _pooled(sightings: list[_Span]) -> Iterator[_Span]:
    """Movement skews each sighting of a dissolve, so average those that overlap the clearest."""
    rest = _clearest_first(sightings)
    while rest:
        clearest = rest[0]
        same = [span for span in rest if span.gap_s(clearest) <= 0]
        rest = [span for span in rest if span.gap_s(clearest) > 0]
        times_s = [(span.start_s, span.end_s) for span in same]
        start_s, end_s = np.average(times_s, axis=0, weights=[span.weight for span in same])
        yield replace(clearest, start_s=start_s, end_s=end_s)


def _settle(certain: list[_Span], claims: list[_Span]) -> list[_Span]:
    """One transition is often seen several times. The first claim on its time stands."""
    kept = list(certain)
    for claim in claims:
        if all(claim.gap_s(span) >= _SHORTEST_SHOT_S for span in kept):
            kept.append(claim)
    return sorted(kept, key=lambda span: span.middle_s)


def _is_cut(window: Window) -> bool:
    """Whether the step to this frame stands out from the movement around it, and lasts."""
    now = window.now
    if now.step < MIN_CUT:
        return False
    reach_s = min(max(_NEARBY_S, 2 * (now.end_s - now.time_s)), 2 * _NEARBY_S)
    around = [moment for moment in window.between(-reach_s, reach_s) if moment is not now]
    motion = _runner_up(moment.step for moment in around)
    if now.unexplained_step < MIN_CUT:  # The same things, in another place.
        stands_out = now.step >= MIN_CUT + _SKIP_ALLOWANCE * motion
    elif now.step >= MIN_CUT + _MOTION_ALLOWANCE * motion:
        stands_out = True
    else:  # In a fast move every step is large, but only a cut's is left unexplained.
        rest = _runner_up(moment.unexplained_step for moment in around)
        stands_out = now.unexplained_step >= MIN_CUT + _MOTION_ALLOWANCE * rest
    return stands_out and not _is_undone(window)


def _runner_up(steps: Iterable[float]) -> float:
    """Not the largest, which may be another cut, nor the median, which repeated frames zero."""
    return sorted([0.0, 0.0, *steps])[-2]


def _is_undone(window: Window) -> bool:
    """Whether this step starts or ends a flash: the picture from one side is on the other too."""
    now = window.now
    measure = difference if now.unexplained_step < MIN_CUT else unexplained
    pairs = [(now.previous, later.picture) for later in window.between(0, _NEARBY_S)]
    pairs += [(earlier.previous, now.picture) for earlier in window.between(-_NEARBY_S, 0)]
    alike = measure(now.previous, now.picture) / 2
    return any(measure(*pair) < alike for pair in pairs)


def _cut_span(window: Window) -> _Span:
    now = window.now
    # At a low frame rate, a quick fade passes through black between two frames.
    dim_before = now.previous.contrast < 0.6 * _peak(window.between(-_NEARBY_S, 0)[:-1])
    dim_after = now.picture.contrast < 0.6 * _peak(window.between(0, _NEARBY_S))
    transition: Transition = "fade" if dim_before and dim_after else "cut"
    return _Span(now.time_s, now.time_s, transition, now.step, weight=now.step)


def _peak(moments: list[Moment]) -> float:
    return max((moment.picture.contrast for moment in moments), default=0.0)


def _dissolves(window: Window) -> Iterator[_Span]:
    """A sighting at each reach where this frame is an even mix of two different pictures."""
    for reach_s in _DISSOLVE_REACHES_S:
        moments = window.between(-reach_s, reach_s)
        first, last = moments[0].picture, moments[-1].picture
        blend = _even_mix(first, window.now.picture, last)
        if blend is None or (change := unexplained(first, last)) < _ANOTHER_PICTURE:
            continue
        # A hard cut within reach would pass for the steepest part of the ramp.
        is_gradual = max(moment.step for moment in moments[1:]) < 0.7 * difference(first, last)
        if is_gradual and shared_detail(first, last) <= _MAX_SHARED_DETAIL:
            yield _Span(*_ramp(moments), "dissolve", change, weight=blend.gap**2)


def _even_mix(first: Thumbnail, middle: Thumbnail, last: Thumbnail) -> Blend | None:
    # Plain colours have no detail to lose, hence the small allowance.
    most_detail = _MAX_DETAIL_KEPT * hypot(first.detail, last.detail) / 2**0.5 + 0.1
    if first.is_blank or last.is_blank or middle.detail > most_detail:
        return None
    blend = fit_blend(first, middle, last)
    # One picture that dims loses detail in a straight line. Two that mix sag below that line.
    straight = (1 - blend.share) * first.detail + blend.share * last.detail
    sags = middle.detail <= _MAX_DETAIL_KEPT * straight
    fits = blend.misfit <= (_MOVING_MISFIT if sags else _CLEAN_MISFIT)
    return blend if fits and abs(blend.share - 0.5) <= 0.2 else None


def _ramp(moments: list[Moment]) -> tuple[float, float]:
    """The start and end of the straight ramp that has the same area and spread as the mix."""
    first, last = moments[0].picture, moments[-1].picture
    times_s = [moment.time_s for moment in moments]
    shares = np.clip([fit_blend(first, moment.picture, last).share for moment in moments], 0, 1)
    middle_s = times_s[-1] - float(np.trapezoid(shares, times_s))
    half_s = 3 * float(np.trapezoid(shares * (1 - shares), times_s))
    return middle_s - half_s, middle_s + half_s


@dataclass(frozen=True)
class _Edge:
    """What lies beyond one end of a run of blank frames."""

    picture: Thumbnail | None
    """None at the start or the end of the file."""
    is_gradual: bool


@dataclass(frozen=True)
class _Run:
    start_s: float
    last: Moment
    before: _Edge
    after: _Edge


class _BlankRuns:
    """Follows runs of plain black or white, which can outlast the window."""

    def __init__(self) -> None:
        self._spans: list[_Span] = []
        self._run: _Run | None = None

    def see(self, window: Window) -> None:
        now = window.now
        is_blank = _is_blank(window)
        from_black_to_white = now.previous.is_blank and now.step > 1 - MIN_CUT
        if not is_blank or from_black_to_white:
            self.finish()
        if is_blank:
            after = _edge(window.between(0, np.inf))
            if self._run:
                self._run = replace(self._run, last=now, after=after)
            else:
                self._run = _Run(now.time_s, now, _edge(window.between(-np.inf, 0)[::-1]), after)

    def finish(self) -> list[_Span]:
        """End the current run, and give the spans of all runs so far."""
        if self._run:
            self._spans += _judge_blank(self._run)
        self._run = None
        return self._spans


def _is_blank(window: Window) -> bool:
    """Plain black or white, or nearly so: the very bottom of a fade may fall between frames."""
    picture = window.now.picture
    if not picture.is_black_or_white:
        return False
    sides = min(_peak(window.between(-_RAMP_S, 0)), _peak(window.between(0, _RAMP_S)))
    return picture.is_blank or picture.contrast < 0.2 * sides


def _edge(outward: list[Moment]) -> _Edge:
    """Describe the moments that lead away from a blank one, which comes first."""
    blank, *rest = outward
    if not rest:
        return _Edge(None, is_gradual=False)

    def within(reach_s: float) -> list[Moment]:
        return [m for m in rest if abs(m.time_s - blank.time_s) <= reach_s] or rest[:1]

    is_gradual = _peak(within(_ABRUPT_S)) < 0.75 * _peak(within(_RAMP_S))
    return _Edge(within(_NEARBY_S if is_gradual else 0)[-1].picture, is_gradual)


def _judge_blank(run: _Run) -> list[_Span]:
    """A run of blank frames is a shot of its own, a flash, a pause, a fade, or nothing."""
    start_s, last, before, after = run.start_s, run.last, run.before, run.after
    length_s = last.end_s - start_s
    any_gradual = before.is_gradual or after.is_gradual
    if length_s > _LONGEST_PAUSE_S and not any_gradual:
        return []
    if before.picture is None or after.picture is None:
        return [_Span(start_s, last.end_s)]
    change = unexplained(before.picture, after.picture)
    is_sudden = length_s <= _NEARBY_S and not (before.is_gradual and after.is_gradual)
    if is_sudden and change < _ANOTHER_PICTURE:
        return [_Span(start_s, last.end_s)]
    if any_gradual:
        return [_Span(start_s, last.time_s, "fade")]
    return [_Span(start_s, last.end_s), _Span(last.end_s, last.end_s, "cut", change)]
