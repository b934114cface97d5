"""Is a shot filmed as its script says: scale, movement, angle, composition, focus and colour."""

from collections.abc import Callable, Sequence
from functools import partial

from cinegauge.operators.interface import Finding
from cinegauge.operators.scale import SCALES
from cinegauge.protocols.filmbench.credit import angle_credit, camera_credit, label_credit
from cinegauge.protocols.filmbench.reading import Measure, Reading, UndecidedError
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.screening import Screening

_Credit = Callable[[Sequence[str], Finding], float]
_FROZEN = Finding(labels=["static"], confidence=1.0, summary="the shot is too short to move")
_GLIMPSE_S = 0.5


def _finding(screening: Screening, operator: str, ask: Ask) -> Finding:
    found, shot = screening.finding(operator, ask.shots[0]), screening.stretch(ask.shots[0])
    if operator == "camera" and found.is_unknown and shot.end_s - shot.start_s <= _GLIMPSE_S:
        return _FROZEN  # Handing in a still or a glimpse must not get a move left out of the mean.
    # A frame that was weighed and bears out no label has failed what was asked of it.
    if found.is_unknown and not found.support:
        raise UndecidedError(f"the {operator} operator cannot tell: {found.summary}")
    return found


def _read_labels(operator: str, credit: _Credit, screening: Screening, ask: Ask) -> Reading:
    found = _finding(screening, operator, ask)
    source = screening.operators[operator].source
    return Reading(credit(ask.items, found), str(found), source=source)


def read_scale(screening: Screening, ask: Ask) -> Reading:
    found, shot = _finding(screening, "scale", ask), screening.script.shots[ask.shots[0]]
    seen = [found.measured.get("step", SCALES.index(found.labels[0]))]
    seen += map(SCALES.index, found.alternatives)
    # A shot that is told to move in or out, or to cut, has its scale for only part of the time.
    reframes = shot.cuts or any(move.startswith(("dolly", "zoom")) for move in shot.camera)
    if reframes and isinstance(each_frame := found.measured.get("steps"), list):
        seen += each_frame
    # A shot that names two scales travels between them, so anywhere on the way is right.
    asked = [SCALES.index(label) for label in ask.items]
    steps = [step for step in seen if isinstance(step, int | float)]
    off = min(max(min(asked) - step, step - max(asked), 0.0) for step in steps)
    return Reading(
        1 - off / (len(SCALES) - 1),
        f"{found}; {off:.1f} steps from that asked",
        source=screening.operators["scale"].source,
    )


def _blind_spot(operator: str, screening: Screening, rule: str, ask: Ask) -> str | None:
    beyond = screening.operators[operator].blind_spot
    return beyond(ask.items) if beyond else None


def _by(operator: str, read: Callable[[Screening, Ask], Reading]) -> Measure:
    blind_spot = partial(_blind_spot, operator)
    return Measure(read, "shot", (f"asks:{operator}",), blind_spot=blind_spot, operator=operator)


def _by_labels(operator: str, credit: _Credit) -> Measure:
    return _by(operator, partial(_read_labels, operator, credit))


MEASURES = {
    "scale": _by("scale", read_scale),
    "camera": _by_labels("camera", camera_credit),
    "angle": _by_labels("angle", angle_credit),
    "composition": _by_labels("composition", label_credit),
    "focus": _by_labels("focus", label_credit),
    "color": _by_labels("color", label_credit),
}
