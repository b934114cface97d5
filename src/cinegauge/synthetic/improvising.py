"""Long takes drawn by lot: events of uneven lengths, each with its true caption."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise
from random import Random

from cinegauge.synthetic.assets import SETS, find
from cinegauge.synthetic.blocking import Beat, Conditions, LongTake, Pose, Swing

NAMES = {"astronaut": "The astronaut", "photographer": "The photographer"}
ACTIONS = {
    "walk-left": "walks to the left",
    "walk-right": "walks to the right",
    "stand": "keeps still",
    "approach": "comes nearer",
    "retreat": "backs away",
    "crouch": "crouches down",
    "rise": "rises",
    "enter": "enters the frame",
    "leave": "leaves the frame",
    "rock": "rocks from side to side",
    "hop": "hops on the spot",
}
CONDITIONS = {
    "plain": Conditions(),
    "eased": Conditions(ease_s=0.5, grain=5),
    "drifting": Conditions(ease_s=0.25, drift=0.08, grain=2),
    "handheld": Conditions(ease_s=0.25, shake=0.01, shake_hz=1.5, grain=2),
    "reframed": Conditions(ease_s=0.25, reframing=0.15, grain=2),
    "followed": Conditions(ease_s=0.25, following=0.7, grain=2),
    "bystander": Conditions(ease_s=0.25, bystander=True, grain=2),
    "rippling": Conditions(ease_s=0.25, ripple=0.004, grain=2),
    "dim": Conditions(ease_s=0.25, exposure=0.35, flicker=0.15, grain=5),
    "rough": Conditions(ease_s=0.7, drift=0.08, shake=0.015, shake_hz=3, grain=8, flicker=0.1),
}

_EDGE = 0.6  # Of the floor that a 16:9 frame shows whole figures on.
_WINGS = 1.15  # Just out of that frame.
_LEAST_WALK = 0.4
_LONGEST_ENTRANCE_S = 3.0  # A slower one would begin unseen, well before it shows.
_FAR, _NEAR, _CROUCHED = 0.45, 0.8, -0.45
_GAIT = Swing(hz=1.8, lift=0.02, lean=1.0)

_Move = tuple[str, Pose, Swing]


def draw_long_take(
    seed: int,
    *,
    events: int | None = None,
    lengths_s: tuple[float, float] = (1.5, 7.0),
    conditions: Conditions | str = "plain",
) -> LongTake:
    """Of 2 to 6 events unless told how many, each as long as something within `lengths_s`."""
    if events is not None and events < 1:
        raise ValueError(f"events must be 1 or more, not {events}")
    if not 0 < lengths_s[0] <= lengths_s[1]:
        raise ValueError(f"lengths_s is a shortest above 0 and then a longest, not {lengths_s}")
    if isinstance(conditions, str):
        conditions = find(conditions, CONDITIONS)
    lot = Random(seed)
    # Nobody can enter or leave a frame that travels.
    figures = lot.sample(list(NAMES), lot.choice([1, 1 if conditions.following else 2]))
    sides = lot.sample([-1, 1], 2)
    cast = {name: _first_pose(lot, sides[i], shown=i == 0) for i, name in enumerate(figures)}
    shortest, longest = lengths_s
    lengths = [
        shortest * (longest / shortest) ** lot.random() for _ in range(events or lot.randint(2, 6))
    ]
    edges_s = [round(time_s, 2) for time_s in accumulate(lengths, initial=0.0)]
    beats = tuple(_beats(lot, dict(cast), edges_s))
    return LongTake(lot.choice(list(SETS)), cast, beats, conditions, seed)


def beat(span: tuple[float, float], figure: str, move: _Move) -> Beat:
    action, pose, swing = move
    return Beat(*span, figure, action, f"{NAMES[figure]} {ACTIONS[action]}.", pose, swing)


def _first_pose(lot: Random, side: int, shown: bool) -> Pose:
    x = lot.uniform(0.2, _EDGE) if shown or lot.random() < 0.5 else _WINGS
    return Pose(side * x, _FAR + lot.uniform(0, 0.1))


def _beats(lot: Random, poses: dict[str, Pose], edges_s: list[float]) -> Iterator[Beat]:
    last: Beat | None = None
    heading = 0
    for span in pairwise(edges_s):
        choices = [
            (figure, move)
            for figure, pose in poses.items()
            for move in _moves(lot, pose, alone=sum(map(_is_shown, poses.values())) == 1)
            if _is_new(figure, move, pose, last, heading)
            and (move[0] not in ("enter", "leave") or span[1] - span[0] <= _LONGEST_ENTRANCE_S)
        ]
        # A take of one event is one steady action, and not a still.
        figure, move = lot.choice([c for c in choices if len(edges_s) > 2 or c[1][0] != "stand"])
        last, heading = beat(span, figure, move), _heading(poses[figure], move[1])
        poses[figure] = last.pose
        yield last


def _is_new(figure: str, move: _Move, pose: Pose, last: Beat | None, heading: int) -> bool:
    """Going on the same way is the same event, even out of the frame, and so is more stillness."""
    if last is None:
        return True
    if move[0] == last.action and (figure == last.figure or move[0] == "stand"):
        return False
    return not (figure == last.figure and heading and heading == _heading(pose, move[1]))


def _moves(lot: Random, pose: Pose, alone: bool) -> Iterator[_Move]:
    side = 1 if pose.x > 0 else -1
    if not _is_shown(pose):
        yield from [("enter", replace(pose, x=side * lot.uniform(0, 0.4)), _GAIT)] * 4
        return
    yield "stand", pose, Swing()
    if pose.lift:
        yield "rise", replace(pose, lift=0.0), Swing()
        return
    for action, way in ("walk-left", -1), ("walk-right", 1):
        if (room := _EDGE - way * pose.x) >= _LEAST_WALK:
            there = replace(pose, x=pose.x + way * lot.uniform(_LEAST_WALK, room))
            yield from [(action, there, _GAIT)] * 2
    action, size = ("retreat", _FAR) if pose.size == _NEAR else ("approach", _NEAR)
    yield action, replace(pose, size=size), _GAIT
    yield "crouch", replace(pose, lift=_CROUCHED), Swing()
    hz = lot.uniform(0.8, 1.6)
    yield lot.choice([("rock", pose, Swing(hz, lean=8.0)), ("hop", pose, Swing(hz, lift=0.1))])
    if not alone:
        yield "leave", replace(pose, x=side * _WINGS), _GAIT


def _is_shown(pose: Pose) -> bool:
    return abs(pose.x) < _WINGS


def _heading(before: Pose, after: Pose) -> int:
    return (after.x > before.x) - (after.x < before.x)
