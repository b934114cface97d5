"""The camera's fields, from geometry. A vision-language model mostly takes a truck for a pan."""

from cinegauge.curation.frames import Stretch
from cinegauge.curation.prose import sentence
from cinegauge.curation.records import Entry
from cinegauge.describe.writing import directions
from cinegauge.operators import angle, camera, focus, scale
from cinegauge.operators.camera.labels import DIRECTED
from cinegauge.operators.interface import Finding, Operator

OPERATORS = (camera.OPERATOR, focus.OPERATOR, scale.OPERATOR, angle.OPERATOR)
UNMEASURED = "The camera's movement could not be measured."
STATIC = "The camera is static."

_UNNAMED_MOVES = {
    "arc": "the camera arcs round the subject",
    "follow": "the camera follows the subject",
    "dynamic": "the camera is handheld",
}


def camera_entries(event: Stretch) -> dict[str, Entry]:
    moved, pulled = camera.OPERATOR.measure(event.excerpt), focus.OPERATOR.measure(event.excerpt)
    shift = sentence(pulled.summary.partition(" between ")[0]) if "rack" in pulled.labels else None
    return {
        "camera_motion_label": _entry(", ".join(_labels(moved)), camera.OPERATOR),
        "camera_motion_desc": _entry(_told(moved), camera.OPERATOR),
        "has_camera_motion": _entry(_moves(moved), camera.OPERATOR),
        "focus_shift": _entry(shift, focus.OPERATOR),
    }


def framing_entries(take: Stretch) -> dict[str, Entry]:
    findings = {each.name: each.measure(take.excerpt) for each in (scale.OPERATOR, angle.OPERATOR)}
    return {
        "shot_type": _entry(", ".join(directions(findings)), scale.OPERATOR, angle.OPERATOR),
        "camera_movement": _entry(_told(camera.OPERATOR.measure(take.excerpt)), camera.OPERATOR),
    }


def _moves(finding: Finding) -> bool:
    return not finding.is_unknown and finding.labels != ["static"]


def _labels(finding: Finding) -> list[str]:
    """An arc or a follow is given as the moves that it is made of."""
    moves = finding.measured.get("moves")
    parts = [
        part
        for move in (moves if isinstance(moves, list) else ())
        if isinstance(move, dict) and isinstance(own := move.get("parts"), list)
        for part in own
    ]
    return [str(label) for label in dict.fromkeys([*finding.labels, *parts]) if label in DIRECTED]


def _told(finding: Finding) -> str:
    if not _moves(finding):
        return UNMEASURED if finding.is_unknown else STATIC
    worded = zip(finding.labels, directions({"camera": finding}), strict=True)
    first, *rest = (_UNNAMED_MOVES.get(label, words) for label, words in worded)
    *middle, last = [first, *(words.removeprefix("the camera ") for words in rest)]
    return sentence(" and ".join(filter(None, [", ".join(middle), last])))


def _entry(value: str | bool | None, *operators: Operator) -> Entry:
    source = ", ".join(f"{operator.name} operator v{operator.version}" for operator in operators)
    return Entry(value=value, source=source)
