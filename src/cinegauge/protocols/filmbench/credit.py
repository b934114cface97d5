"""How much of the film language that was asked for a finding bears out, from 0 to 1.

The steps are those of the rubric's anchors. They need only labels, so that any operator will do.
"""

from collections.abc import Sequence
from itertools import combinations, product
from statistics import fmean

from cinegauge.operators.interface import Finding

RIGHT, SLIGHTLY_OFF, RELATED, UNRELATED, OPPOSITE = 1.0, 0.75, 0.5, 0.25, 0.0

_PITCH = {
    "extreme-low": -2,
    "low": -1,
    "eye-level": 0,
    "high": 1,
    "extreme-high": 2,
    "birds-eye": 3,
}
_TWINS = [("pan", "truck"), ("tilt", "pedestal"), ("dolly", "zoom")]
_TRAVELS = ("pan", "truck", "dolly")  # What following or circling a subject is made of.
_WHEEL = ["red", "orange", "yellow", "green", "cyan", "blue", "purple", "magenta"]


def _pairs(*pairs: Sequence[str]) -> set[frozenset[str]]:
    return set(map(frozenset, pairs))


_NEIGHBOURS = _pairs(
    *zip(_WHEEL, [*_WHEEL[1:], _WHEEL[0]], strict=True),
    *product(["brown"], ["red", "orange", "yellow"]),
    *product(["pink"], ["red", "magenta", "purple"]),
    *product(["mixed"], ["warm", "cool"]),
    *product(["medium-saturation"], ["high-saturation", "low-saturation"]),
    ("monochrome", "low-saturation"),
    *combinations(["diagonal", "oblique", "leading-lines"], 2),
    ("center", "symmetric"),
    ("leading-lines", "depth-of-field"),
    ("framing", "depth-of-field"),
    ("rack", "shallow"),
)
_OPPOSITES = _pairs(
    *product(["red", "orange", "yellow", "brown"], ["cyan", "blue"]),
    *product(["green"], ["magenta", "pink"]),
    ("warm", "cool"),
    *product(["high-saturation"], ["low-saturation", "monochrome"]),
    *product(["center"], ["thirds", "scattered"]),
    ("horizontal", "vertical"),
    *product(["deep"], ["shallow", "rack"]),
    *product(["out-of-focus"], ["deep", "shallow", "rack"]),
)


def label_credit(asked: Sequence[str], found: Finding) -> float:
    """For colour, composition and focus: the mean over the labels asked for."""
    return fmean(_one_label(label, found) for label in asked)


def _one_label(asked: str, found: Finding) -> float:
    if asked in found.labels or asked in found.alternatives:
        return RIGHT
    beside = {frozenset((asked, label)) for label in found.labels}
    step = RELATED if beside & _NEIGHBOURS else OPPOSITE if beside & _OPPOSITES else UNRELATED
    # What is there, but does not govern the frame, keeps the support that it has.
    return max(step, min(found.support.get(asked, 0.0), SLIGHTLY_OFF))


def angle_credit(asked: Sequence[str], found: Finding) -> float:
    """Height and cant count equally. A shot that names two heights may be at either."""
    labels = [*found.labels, *found.alternatives]
    credits = [RIGHT if "dutch" in labels else UNRELATED] if "dutch" in asked else []
    if wanted := [_PITCH[label] for label in asked if label in _PITCH]:
        seen = [_PITCH[label] for label in labels if label in _PITCH]
        credits.append(max((_pitch_credit(*p) for p in product(wanted, seen)), default=UNRELATED))
    return fmean(credits)


def _pitch_credit(wanted: int, seen: int) -> float:
    if wanted * seen < 0:
        return OPPOSITE
    steps = abs(wanted - seen)
    if steps and not wanted * seen:
        # Eye level is what a generator does unasked, so it earns little for a marked angle.
        return UNRELATED if steps == 1 else OPPOSITE
    return (RIGHT, SLIGHTLY_OFF, RELATED)[steps]


def camera_credit(asked: Sequence[str], found: Finding) -> float:
    """The mean over the moves asked for. A move that nobody asked for costs the top grade."""
    # A camera that holds and then moves is found by its move.
    wanted = [move for move in asked if move != "static"]
    made = [move for move in found.labels if move != "static"]
    if not wanted:
        return RELATED if made and _only_drifts(found) else OPPOSITE if made else RIGHT
    if not made:
        return OPPOSITE
    # A follow or an arc is made of directed moves, which a script may name instead.
    parts = [move for move, support in found.support.items() if support >= 0.5]
    accepted = [*made, *found.alternatives, *(parts if {"follow", "arc"} & set(made) else [])]
    credit = fmean(_move_credit(move, accepted) for move in wanted)
    unasked = [move for move in made if not any(_serves(move, other) for other in wanted)]
    return min(credit, SLIGHTLY_OFF) if unasked else credit


def _only_drifts(found: Finding) -> bool:
    moves = found.measured.get("moves")
    if not isinstance(moves, list) or not moves or "dynamic" in found.labels:
        return False
    return all(isinstance(move, dict) and move.get("speed") == "slow" for move in moves)


def _move_credit(asked: str, made: Sequence[str]) -> float:
    credits = {_against(asked, move) for move in made}
    best = max(credits)
    return OPPOSITE if best < RIGHT and OPPOSITE in credits else best


def _against(asked: str, made: str) -> float:
    (kind, _, way), (made_kind, _, made_way) = asked.partition("-"), made.partition("-")
    kinds = {kind, made_kind}
    if len(kinds) == 1 or kinds in map(set, _TWINS):
        if way and made_way and way != made_way:
            return OPPOSITE
        return RIGHT if len(kinds) == 1 else RELATED
    travels = kinds & {"follow", "arc"} and kinds <= {"follow", "arc", *_TRAVELS}
    return RELATED if travels else UNRELATED


def _serves(made: str, asked: str) -> bool:
    return _against(asked, made) >= RELATED
