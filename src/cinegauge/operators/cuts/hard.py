"""Hard cuts: one step that stands out from the movement around it, and is no trick of light."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from cinegauge.operators.cuts.span import (
    ANOTHER_PICTURE,
    MIN_CUT,
    NEARBY_S,
    SAME_EDGES,
    Span,
    Transition,
)
from cinegauge.operators.cuts.window import Moment, Window, peak_contrast
from cinegauge.operators.likeness import (
    Thumbnail,
    difference,
    difference_above_subtitles,
    edges_in_place,
    left_by_swing,
    light_change,
    palette_change,
    unexplained,
)

_MOTION_ALLOWANCE = 1.5  # A cut exceeds `MIN_CUT` by this many times the steps around it.
_SKIP_ALLOWANCE = 5.0  # The same, where the step could be a few frames dropped from a move.
_PALETTE_ALLOWANCE = 2.0
_LEAST_RISE = 1.2
_NEAR_MISS = 0.8
_UNRELATED = 0.75
_OTHER_LIGHT = 0.2
_MOST_LEFT_BY_SWING = 0.4

_Measure = Callable[[Thumbnail, Thumbnail], float]


def hard_cut(window: Window) -> Span | None:
    """The cut that leads to this frame, if there is one."""
    now = window.now
    if now.step < MIN_CUT or (margin := step_margin(window)) < 1:
        return None
    if is_subtitle(window) or is_undone(window) or is_relit(window) or _is_whip(window):
        return None
    measured = {"difference": now.step, "movement_around": movement(window)}
    return Span(now.time_s, now.time_s, _kind(window), now.step, margin, measured)


def step_margin(window: Window) -> float:
    """The step to this frame, as a multiple of the least that would stand out here."""
    now, motion = window.now, movement(window)
    if _is_more_of_the_same(window, motion):
        return 0.0
    if now.unexplained_step < MIN_CUT:  # The same things, in another place.
        return now.step / (MIN_CUT + _SKIP_ALLOWANCE * motion)
    if (margin := now.step / (MIN_CUT + _MOTION_ALLOWANCE * motion)) >= 1:
        return margin
    # In a fast move every step is large, but only a cut's is left unexplained.
    rest = _runner_up(moment.unexplained_step for moment in _around(window))
    margin = now.unexplained_step / (MIN_CUT + _MOTION_ALLOWANCE * rest)
    if margin >= 1 or (margin < _NEAR_MISS and now.unexplained_step < _UNRELATED):
        return margin
    # In busy action no step is quite explained, but only a cut's brings other colours.
    return _palette_step(window) / (MIN_CUT + _PALETTE_ALLOWANCE * _palette_around(window))


def _is_more_of_the_same(window: Window, motion: float) -> bool:
    """The cheap tests, which spare most of a moving shot the search for its movement."""
    if window.now.step < min(_LEAST_RISE * motion, _UNRELATED):
        return True
    is_violent = motion >= ANOTHER_PICTURE
    return is_violent and _palette_step(window) < _MOTION_ALLOWANCE * _palette_around(window)


def _palette_step(window: Window) -> float:
    return palette_change(window.now.previous, window.now.picture)


def _palette_around(window: Window) -> float:
    return _runner_up(palette_change(m.previous, m.picture) for m in _around(window))


def movement(window: Window) -> float:
    """The size of the steps around this one."""
    return _runner_up(moment.step for moment in _around(window))


def _around(window: Window) -> list[Moment]:
    now = window.now
    reach_s = min(max(NEARBY_S, 2.5 * (now.end_s - now.time_s)), 2 * NEARBY_S)
    return [moment for moment in window.between(-reach_s, reach_s) if moment is not now]


def _runner_up(steps: Iterable[float]) -> float:
    """Not the largest, which may be another cut, nor the median, which repeated frames zero."""
    return sorted([0.0, 0.0, *steps])[-2]


class _Across(NamedTuple):
    """A picture a little way from the step, and the two at the step."""

    further: Thumbnail
    other_side: Thumbnail
    own_side: Thumbnail


def _across(window: Window) -> list[_Across]:
    before, after = window.now.previous, window.now.picture
    later = [_Across(m.picture, before, after) for m in window.between(0, NEARBY_S)]
    return later + [_Across(m.previous, after, before) for m in window.between(-NEARBY_S, 0)]


def is_subtitle(window: Window) -> bool:
    """Whether the change keeps to the foot of the picture."""
    now = window.now
    return difference_above_subtitles(now.previous, now.picture) < now.step / 2


def is_undone(window: Window) -> bool:
    """Whether this step starts or ends a flash: the picture from one side is on the other too."""
    now, across = window.now, _across(window)
    if now.unexplained_step < MIN_CUT:
        return any(_comes_back(each, difference, now.step) for each in across)
    # The costly test is kept for the pictures that are most alike in place and in colour.
    likeliest = {*_most_alike(across, difference), *_most_alike(across, palette_change)}
    return any(_comes_back(each, unexplained, now.unexplained_step) for each in likeliest)


def _comes_back(across: _Across, measure: _Measure, step: float) -> bool:
    gap = measure(across.further, across.other_side)
    return gap < step / 2 and gap < measure(across.further, across.own_side)


def _most_alike(across: list[_Across], measure: _Measure) -> list[_Across]:
    return sorted(across, key=lambda each: measure(each.further, each.other_side))[:2]


def is_relit(window: Window) -> bool:
    """Whether the light changes and the edges stay, at once or as soon as a glare has passed."""
    now = window.now
    if light_change(now.previous, now.picture) < _OTHER_LIGHT:
        return False
    return any(edges_in_place(a.further, a.other_side) >= SAME_EDGES for a in _across(window))


def _is_whip(window: Window) -> bool:
    """Whether the camera is swinging already, and this step is just the longest of the swing."""
    now = window.now
    is_swinging = movement(window) >= max(MIN_CUT, now.step / 2)
    return is_swinging and left_by_swing(now.previous, now.picture) <= _MOST_LEFT_BY_SWING


def _kind(window: Window) -> Transition:
    """At a low frame rate, a quick fade passes through black between two frames."""
    now = window.now
    dim_before = now.previous.contrast < 0.6 * peak_contrast(window.between(-NEARBY_S, 0)[:-1])
    dim_after = now.picture.contrast < 0.6 * peak_contrast(window.between(0, NEARBY_S))
    return "fade" if dim_before and dim_after else "cut"
