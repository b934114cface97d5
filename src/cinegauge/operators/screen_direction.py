"""Breaks of screen direction: across a cut, a figure turns back, or two figures change sides."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, pairwise

import numpy as np

from cinegauge.operators.camera.tracking import TRACKS
from cinegauge.operators.cast import Appearance, Role, follow_cast
from cinegauge.operators.cuts import Slip
from cinegauge.operators.cuts.span import confidence_of, rounded
from cinegauge.operators.layout import LEAST_TRAVEL
from cinegauge.operators.viewing import Viewing

_LEAST_APART = 0.15
_NEAR_THE_CUT_S = 4.0
# Under a moving camera a figure that stands still crosses the frame too, but so does the set.
_MOST_SET_SHIFT = 0.3

SetShift = Callable[[Appearance, Appearance], float]
"""How many frame widths the set moves to the right between two appearances in one shot."""


def direction_breaks(viewing: Viewing) -> list[Slip]:
    """At hard cuts only: a dissolve or a fade says that time has passed."""
    shots = enumerate(viewing.breakdown.shots)
    cuts = [(i, shot.start_s) for i, shot in shots if shot.transition == "cut"]
    roles = viewing.once(follow_cast) if cuts else []
    found = (break_at(roles, *cut, partial(_set_shift, viewing)) for cut in cuts)
    return [slip for slip in found if slip]


def break_at(roles: Sequence[Role], shot: int, time_s: float, set_shift: SetShift) -> Slip | None:
    """The clearest break at the cut that starts this shot."""
    sides = [(_near(role, shot - 1, time_s), _near(role, shot, time_s)) for role in roles]
    sides = [(before, after) for before, after in sides if before and after]
    flips = [
        (min(abs(before), abs(after)) / least, {f"{name}_before": before, f"{name}_after": after})
        for name, least, pairs in (
            ("travel", LEAST_TRAVEL, _travels(sides, set_shift)),
            ("gap", _LEAST_APART, _gaps(sides)),
        )
        for before, after in pairs
        if before * after < 0
    ]
    margin, measured = max(flips, key=lambda flip: flip[0], default=(0.0, {}))
    if margin < 1:
        return None
    return Slip(
        kind="direction-break",
        time_s=time_s,
        confidence=confidence_of(margin),
        measured=rounded({f"{name}_widths": value for name, value in measured.items()}),
    )


_Sides = Sequence[tuple[list[Appearance], list[Appearance]]]


def _near(role: Role, shot: int, time_s: float) -> list[Appearance]:
    own = (seen for seen in role.appearances if seen.shot == shot)
    return [seen for seen in own if abs(seen.time_s - time_s) <= _NEAR_THE_CUT_S]


def _travels(sides: _Sides, set_shift: SetShift) -> Iterator[tuple[float, float]]:
    for before, after in sides:
        yield _travel(before, set_shift), _travel(after, set_shift)


def _travel(seen: list[Appearance], set_shift: SetShift) -> float:
    """Frame widths to the right. 0 unless it goes one way throughout, on its own legs."""
    first, last = seen[0], seen[-1]
    travel = _x(last) - _x(first)
    if abs(travel) < LEAST_TRAVEL:
        return 0.0
    # Both sides of the box must move, as they do not when an arm is raised.
    edges = min((last.box[side] - first.box[side]) / travel for side in (0, 2))
    turns = min((_x(b) - _x(a)) / travel for a, b in pairwise(seen)) < -0.1
    if edges < 0.5 or turns or set_shift(first, last) / travel > _MOST_SET_SHIFT:
        return 0.0
    return travel


def _gaps(sides: _Sides) -> Iterator[tuple[float, float]]:
    for (a_before, a_after), (b_before, b_after) in combinations(sides, 2):
        yield _gap(a_before, b_before), _gap(a_after, b_after)


def _gap(a: list[Appearance], b: list[Appearance]) -> float:
    """How far right of one figure the other stays. 0 unless two frames show it, and all agree."""
    gaps = [_x(other) - _x(one) for one in a for other in b if one.time_s == other.time_s]
    return min(gaps, key=abs) if len(gaps) > 1 and min(gaps) * max(gaps) > 0 else 0.0


def _x(seen: Appearance) -> float:
    return (seen.box[0] + seen.box[2]) / 2


def _set_shift(viewing: Viewing, first: Appearance, last: Appearance) -> float:
    samples = [s for s in viewing.watched(TRACKS) if first.time_s <= s.time_s <= last.time_s]
    shift = 0.0
    for a, b in pairwise(samples):
        share = (b.time_s - first.time_s) / (last.time_s - first.time_s)
        left, _, right, _ = (1 - share) * np.array(first.box) + share * np.array(last.box)
        was, now = a.points[b.origins, 0], b.points[: len(b.origins), 0]
        # Against a plain set, most corners are the figure's own.
        beside = np.abs(now / b.size_px[0] + 0.5 - (left + right) / 2) > 0.6 * (right - left)
        steps = (now - was)[beside if beside.any() else ~beside]
        shift += float(np.median(steps)) / b.size_px[0] if steps.size else 0.0
    return shift
