"""Takes that curation must drop for their motion, and those like them that it must keep."""

from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate, pairwise
from random import Random

from cinegauge.synthetic.assets import SETS, find
from cinegauge.synthetic.blocking import Conditions, LongTake, Pose, Swing
from cinegauge.synthetic.improvising import NAMES, beat

_Turn = tuple[float, str, Pose, Swing]
"""A share of the take's length, and what the figure does in it."""
_Plan = Callable[[Random, Pose, float], tuple[list[_Turn], Conditions]]


def _standing(**conditions: tuple[float, float]) -> _Plan:
    """Nobody acts, under conditions that are drawn from these ranges."""

    def plan(lot: Random, pose: Pose, _: float) -> tuple[list[_Turn], Conditions]:
        return [(1, "stand", pose, Swing())], _drawn(lot, conditions)

    return plan


def _walking(**conditions: tuple[float, float]) -> _Plan:
    def plan(lot: Random, pose: Pose, _: float) -> tuple[list[_Turn], Conditions]:
        return [(1, "walk-right", replace(pose, x=0.5), Swing())], _drawn(lot, conditions)

    return plan


def _drawn(lot: Random, ranges: dict[str, tuple[float, float]]) -> Conditions:
    drawn = {name: lot.uniform(*bounds) for name, bounds in ranges.items()}
    return Conditions(**drawn)  # type: ignore[arg-type]


def _swaying(lot: Random, pose: Pose, _: float) -> tuple[list[_Turn], Conditions]:
    swing = Swing(lot.uniform(0.5, 1.5), lean=lot.uniform(3, 10))
    return [(1, "rock", pose, swing)], Conditions(grain=2)


def _looping(lot: Random, pose: Pose, _: float) -> tuple[list[_Turn], Conditions]:
    there = replace(pose, x=lot.uniform(0.1, 0.5))
    lap = [(1.0, "walk-right", there, Swing()), (1.0, "walk-left", pose, Swing())]
    return lap * lot.randint(3, 5), Conditions(ease_s=0.2, grain=2)


def _returning(lot: Random, pose: Pose, _: float) -> tuple[list[_Turn], Conditions]:
    there = replace(pose, x=lot.uniform(0.1, 0.5))
    lap = [(lot.uniform(0.7, 1.4), "walk-right", there, Swing()), (1, "walk-left", pose, Swing())]
    return lap, Conditions(ease_s=0.3, grain=2)


def _tracking(lot: Random, pose: Pose, duration_s: float) -> tuple[list[_Turn], Conditions]:
    far = replace(pose, x=lot.uniform(0.3, 1.0) * duration_s)
    return [(1, "walk-right", far, Swing())], Conditions(following=1.0, grain=2)


def _quiet(lot: Random, pose: Pose, duration_s: float) -> tuple[list[_Turn], Conditions]:
    """One small action of a second and a half, whatever the take's length."""
    rest_s, share = max(duration_s - 1.5, 0.5), lot.uniform(0.1, 0.9)
    after = replace(pose, lift=-lot.uniform(0.1, 0.2))
    turns = [
        (rest_s * share, "stand", pose, Swing()),
        (1.5, "crouch", after, Swing()),
        (rest_s * (1 - share), "stand", after, Swing()),
    ]
    return turns, Conditions(ease_s=0.3, grain=2)


def _dancing(lot: Random, pose: Pose, duration_s: float) -> tuple[list[_Turn], Conditions]:
    def figure() -> Pose:
        return Pose(lot.uniform(-0.3, 0.3), pose.size, lot.uniform(-0.3, 0.1), lot.uniform(-25, 25))

    count = max(round(duration_s * 2), 1)
    return [(lot.uniform(1, 2), "rock", figure(), Swing()) for _ in range(count)], Conditions(0.1)


_PLANS: dict[str, tuple[str | None, _Plan]] = {
    "still": ("speed", _standing()),
    "grainy-still": ("speed", _standing(grain=(3, 10), flicker=(0, 0.03))),
    "shaking": ("chaos", _walking(shake=(0.04, 0.1), shake_hz=(4, 8))),
    "snow": ("chaos", _walking(grain=(120, 200), exposure=(0.3, 0.6))),
    "looping": ("progress", _looping),
    "swaying": ("progress", _swaying),
    "rippling": ("progress", _standing(ripple=(0.004, 0.012), grain=(0, 3))),
    "jittering": ("progress", _standing(shake=(0.002, 0.006), shake_hz=(2, 5), grain=(0, 3))),
    "walking": (None, _walking(grain=(0, 8))),
    "quiet": (None, _quiet),
    "returning": (None, _returning),
    "handheld": (None, _walking(shake=(0.005, 0.02), shake_hz=(1, 2.5), grain=(0, 5))),
    "tracking": (None, _tracking),
    "dancing": (None, _dancing),
}
MOTION_FAULTS = {kind: fault for kind, (fault, _) in _PLANS.items()}
"""For each kind, the measure that should drop it, or None for one that should be kept."""


def draw_motion_take(kind: str, seed: int, duration_s: float = 8.0) -> LongTake:
    """One of `MOTION_FAULTS`. Its events say what the figure does, and are no reference."""
    if duration_s <= 0:
        raise ValueError(f"duration_s must be above 0, not {duration_s}")
    lot = Random(seed)
    figure, pose = lot.choice(list(NAMES)), Pose(-lot.uniform(0.1, 0.5), lot.uniform(0.35, 0.8))
    place = lot.choice(list(SETS))
    turns, conditions = find(kind, _PLANS)[1](lot, pose, duration_s)
    edges = list(accumulate((turn[0] for turn in turns), initial=0.0))
    spans = pairwise(edge * duration_s / edges[-1] for edge in edges)
    beats = tuple(beat(span, figure, turn[1:]) for span, turn in zip(spans, turns, strict=True))
    return LongTake(place, {figure: pose}, beats, conditions, seed)
