"""Hard cuts: one step that stands out from the movement around it, and is no trick of light."""

from collections.abc import Callable, Iterable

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
_UNRELATED = 0.75
_OTHER_LIGHT = 0.2
_MOST_LEFT_BY_SWING = 0.4

_Pair = tuple[Thumbnail, Thumbnail]


def hard_cut(window: Window) -> Span | None:
    """The cut that leads to this frame, if there is one."""
    now = window.now
    if now.step < MIN_CUT or (margin := step_margin(window)) < 1:
        return None
    if is_undone(window) or is_relit(window) or _is_whip(window):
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
    if margin >= 1 or now.unexplained_step < _UNRELATED:
        return margin
    # In violent action no step is explained, but only a cut's brings other colours.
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


def _across(window: Window) -> list[_Pair]:
    """Pairs of nearby pictures from either side of the step, one of them next to it."""
    now = window.now
    pairs = [(now.previous, later.picture) for later in window.between(0, NEARBY_S)]
    return pairs + [(earlier.previous, now.picture) for earlier in window.between(-NEARBY_S, 0)]


def is_undone(window: Window) -> bool:
    """Whether this step starts or ends a flash: the picture from one side is on the other too."""
    now = window.now
    if now.unexplained_step < MIN_CUT:
        return any(difference(*pair) < now.step / 2 for pair in _across(window))
    # The costly test is kept for the pairs that are most alike in place and in colour.
    pairs = _across(window)
    likeliest = {
        pair for measure in (difference, palette_change) for pair in _most_alike(pairs, measure)
    }
    return any(unexplained(*pair) < now.unexplained_step / 2 for pair in likeliest)


def _most_alike(
    pairs: list[_Pair], measure: Callable[[Thumbnail, Thumbnail], float]
) -> list[_Pair]:
    return sorted(pairs, key=lambda pair: measure(*pair))[:2]


def is_relit(window: Window) -> bool:
    """Whether the light changes and the edges stay, at once or as soon as a glare has passed."""
    now = window.now
    if light_change(now.previous, now.picture) < _OTHER_LIGHT:
        return False
    return any(edges_in_place(*pair) >= SAME_EDGES for pair in _across(window))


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
