"""Dissolves: a frame that is an even mix of two different pictures, one before and one after."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import hypot

import numpy as np
from numpy.typing import NDArray

from cinegauge.operators.cuts.blend import Blend, fit_blend, share_in_place
from cinegauge.operators.cuts.span import ANOTHER_PICTURE, SAME_EDGES, Span
from cinegauge.operators.cuts.window import Moment, Window
from cinegauge.operators.likeness import (
    Thumbnail,
    edges_in_place,
    shared_detail,
    unexplained,
)

REACHES_S = (0.13, 0.25, 0.4, 0.6, 1.0, 1.5)
_STRIDE_S = 0.06

# An even mix of two unrelated pictures has 0.71 of their detail. Movement keeps all of it.
_MAX_DETAIL_KEPT = 0.87
_CLEAN_MISFIT = 0.12
_BROAD_MISFIT = 0.25  # Half of the 0.5 that is left by something crossing half of the picture.
_MAX_SHARED_DETAIL = 0.6
_STEEPEST_STEP = 0.6  # More of the way in one frame is a hard cut.
_LEAST_IN_PLACE = 0.75


@dataclass(frozen=True)
class _Sighting:
    span: Span
    clarity: float


class Dissolves:
    """Gathers the sightings of a file's dissolves, each of which is seen at several reaches."""

    def __init__(self) -> None:
        self._sightings: list[_Sighting] = []
        self._next_s = 0.0

    def see(self, window: Window) -> None:
        if window.now.time_s >= self._next_s:
            self._next_s = window.now.time_s + _STRIDE_S
            self._sightings += filter(None, (_sight(window, reach_s) for reach_s in REACHES_S))

    def finish(self) -> Iterator[Span]:
        """Movement skews each sighting, so average those that overlap the clearest."""
        rest = sorted(self._sightings, key=lambda sighting: -sighting.clarity)
        while rest:
            clearest = rest[0].span
            same = [s for s in rest if s.span.gap_s(clearest) <= 0]
            rest = [s for s in rest if s.span.gap_s(clearest) > 0]
            times_s = [(s.span.start_s, s.span.end_s) for s in same]
            start_s, end_s = np.average(times_s, axis=0, weights=[s.clarity for s in same])
            best = max((s.span for s in same), key=lambda span: span.margin)
            measured = best.measured | {"length_s": end_s - start_s}
            yield replace(best, start_s=start_s, end_s=end_s, measured=measured)


def _sight(window: Window, reach_s: float) -> _Sighting | None:
    """The tests run from the cheapest to the costliest."""
    moments = window.between(-reach_s, reach_s)
    first, last = moments[0].picture, moments[-1].picture
    blend = _even_mix(first, window.now.picture, last)
    if blend is None or edges_in_place(first, last) > SAME_EDGES:
        return None
    change = unexplained(first, last)
    if change < ANOTHER_PICTURE or shared_detail(first, last) > _MAX_SHARED_DETAIL:
        return None
    shares = np.clip([fit_blend(first, moment.picture, last).share for moment in moments], 0, 1)
    if np.diff(shares).max() > _STEEPEST_STEP:
        return None
    start_s, end_s = _ramp([moment.time_s for moment in moments], shares)
    if share_in_place((first, last), _middle_third(moments, start_s, end_s)) < _LEAST_IN_PLACE:
        return None
    misfit = blend.broad_misfit
    measured = {"difference": change, "misfit": misfit}
    span = Span(start_s, end_s, "dissolve", change, _BROAD_MISFIT / (misfit + 1e-3), measured)
    return _Sighting(span, blend.gap**2)


def _even_mix(first: Thumbnail, middle: Thumbnail, last: Thumbnail) -> Blend | None:
    # Plain colours have no detail to lose, hence the small allowance.
    most_detail = _MAX_DETAIL_KEPT * hypot(first.detail, last.detail) / 2**0.5 + 0.1
    if first.is_blank or last.is_blank or middle.detail > most_detail:
        return None
    blend = fit_blend(first, middle, last)
    if abs(blend.share - 0.5) > 0.2:
        return None
    # One picture that dims loses detail in a straight line. Two that mix sag below that line.
    straight = (1 - blend.share) * first.detail + blend.share * last.detail
    sags = middle.detail <= _MAX_DETAIL_KEPT * straight
    fits = blend.broad_misfit <= _BROAD_MISFIT if sags else blend.misfit <= _CLEAN_MISFIT
    return blend if fits else None


def _ramp(times_s: list[float], shares: NDArray[np.float64]) -> tuple[float, float]:
    """The start and end of the straight ramp that has the same area and spread as the mix."""
    middle_s = times_s[-1] - float(np.trapezoid(shares, times_s))
    half_s = 3 * float(np.trapezoid(shares * (1 - shares), times_s))
    return middle_s - half_s, middle_s + half_s


def _middle_third(
    moments: list[Moment], start_s: float, end_s: float
) -> tuple[Thumbnail, Thumbnail]:
    third_s = (end_s - start_s) / 3
    early = [m for m in moments if m.time_s <= start_s + third_s] or moments[:1]
    late = [m for m in moments if m.time_s >= end_s - third_s] or moments[-1:]
    return early[-1].picture, late[0].picture
