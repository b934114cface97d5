"""The thresholds that a take must pass, in the order in which it meets them."""

import difflib
import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from cinegauge.curation import motion
from cinegauge.curation.changes import SHORTEST_S
from cinegauge.curation.records import Reading, Rejection, Stage, Take
from cinegauge.errors import InputError
from cinegauge.models.hub import SMOLVLM

Limits = Mapping[str, float]


@dataclass(frozen=True)
class Gate:
    stage: Stage
    side: Literal["min", "max"]
    measure: str
    default: float | None
    """None leaves it open."""
    reason: str
    top: float = math.inf
    """The most that the measure can be."""

    @property
    def name(self) -> str:
        return f"{self.side}_{self.measure}"

    def stops(self, value: float, limit: float) -> bool:
        return value < limit if self.side == "min" else value > limit


GATES = (
    Gate("statistics", "min", "lines", 240, "too small"),
    Gate("statistics", "min", "length_s", 4, "too short"),
    Gate("statistics", "max", "length_s", None, "too long"),
    Gate("statistics", "max", "black", 0.2, "black frames", 1),
    Gate("statistics", "max", "bad_exposure", 0.5, "badly exposed", 1),
    Gate("statistics", "max", "frozen", 0.6, "frozen frames", 1),
    # What a Gaussian blur of 0.8% of the frame's height leaves, on rendered films.
    Gate("statistics", "min", "sharpness", 0.09, "blurred", 1),
    Gate("statistics", "min", "difference", 10, "near-duplicate", 255),
    Gate("cuts", "max", "cuts", 0, "not one take"),
    Gate("cuts", "min", "shot_s", None, "no long shot"),
    Gate("cuts", "max", "shot_s", None, "too long"),
    Gate("motion", "min", "speed", motion.MIN_SPEED, "too still"),
    Gate("motion", "max", "chaos", motion.MAX_CHAOS, "chaotic motion"),
    Gate("motion", "min", "progress", motion.MIN_PROGRESS, "motion without progress"),
    Gate("content", "max", "crowd", 0.5, "a crowd", 1),
    Gate("content", "min", "subject", 0.5, "no clear subject", 1),
    Gate("content", "min", "action", 0.5, "no clear action", 1),
    Gate("events", "min", "events", 1, "too few events"),
    Gate("events", "max", "events", None, "too many events"),
)
SHORTEST_EVENT, MERGE = "min_event_s", "merge_above"
"""These two steer the cutting into events, and reject nothing."""

_STEERING = {SHORTEST_EVENT: SHORTEST_S, MERGE: 0.5}
# It merges true boundaries as readily as false ones: benchmarks/judging.py.
_CANNOT_MERGE = ("local", f"hf:{SMOLVLM}")
THRESHOLDS = {gate.name: gate.top for gate in GATES} | {SHORTEST_EVENT: math.inf, MERGE: 1}
"""Each name, and the most that it can be set to."""
PRESETS: dict[str, dict[str, float]] = {
    "default": {},
    # MEV's thresholds are not published. These follow its data: 720p up, and several events.
    "mev": {
        **{"min_lines": 720, "min_length_s": 8, "max_length_s": 120, "min_events": 2},
        **{"max_black": 0.02, "max_bad_exposure": 0.1, "max_frozen": 0.2, "min_sharpness": 0.2},
    },
}


def limits_of(
    preset: str, changes: Mapping[str, float | None], split_shots: bool, judge: str = ""
) -> dict[str, float]:
    """Every threshold in force. None in `changes` switches one off."""
    if preset not in PRESETS:
        raise InputError(f"There is no preset {preset!r}. Use {' or '.join(PRESETS)}.")
    for name, value in changes.items():
        _require_sound(name, value, split_shots)
    limits = {gate.name: gate.default for gate in GATES} | _STEERING | PRESETS[preset]
    if judge in _CANNOT_MERGE:
        limits[MERGE] = None
    limits |= changes
    if split_shots:  # A long film is then welcome, and it is its shots that must fit.
        shots = {"min_shot_s": limits["min_length_s"], "max_shot_s": limits["max_length_s"]}
        limits |= shots | {"max_length_s": None} | {n: changes[n] for n in shots if n in changes}
    found = {name: float(value) for name, value in limits.items() if value is not None}
    for name, least in found.items():
        if name.startswith("min_") and least > found.get(most := f"max{name[3:]}", math.inf):
            raise InputError(f"{name} is {least:g}, above {most}, {found[most]:g}.")
    return found


def _require_sound(name: str, value: float | None, split_shots: bool) -> None:
    if name not in THRESHOLDS:
        near = difflib.get_close_matches(name, THRESHOLDS, n=1)
        hint = f"Did you mean {near[0]}?" if near else f"Choose from {', '.join(THRESHOLDS)}."
        raise InputError(f"There is no threshold {name!r}. {hint}")
    if name.endswith("_shot_s") and not split_shots:
        raise InputError(f"{name} is for --split-shots.")
    if value is None and name == SHORTEST_EVENT:
        raise InputError(f"{name} cannot be switched off.")
    if value is not None and not (math.isfinite(value) and 0 <= value <= THRESHOLDS[name]):
        span = "0 or more" if math.isinf(THRESHOLDS[name]) else f"from 0 to {THRESHOLDS[name]:g}"
        raise InputError(f"{name} must be {span}, not {value:g}.")


def passes(take: Take, readings: Mapping[str, Reading], limits: Limits) -> bool:
    """Notes the readings on the take, and the first gate that one of them fails."""
    take.readings |= readings
    for gate in (gate for gate in GATES if gate.measure in readings and gate.name in limits):
        value, limit = readings[gate.measure].value, limits[gate.name]
        if gate.stops(value, limit):
            take.rejection = Rejection(
                stage=gate.stage, measure=gate.measure, reason=gate.reason, value=value, limit=limit
            )
            return False
    return True


def told(take: Take) -> str:
    """Why it was rejected, such as "blurred: sharpness is 0.05, under 0.09"."""
    if (why := take.rejection) is None:
        return ""
    side, note = "under" if why.value < why.limit else "over", take.readings[why.measure].note
    reason = f"{why.reason}: {why.measure} is {why.value:g}, {side} {why.limit:g}"
    return f"{reason} ({note})" if note else reason
