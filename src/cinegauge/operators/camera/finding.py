"""Turn a shot's tracks into labels."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from pydantic import JsonValue

from cinegauge.operators.camera.continuity import motions
from cinegauge.operators.camera.course import FRAME_PX, Course
from cinegauge.operators.camera.labels import DIRECTED
from cinegauge.operators.camera.moves import AXES, Move, moves
from cinegauge.operators.camera.purpose import for_their_purpose
from cinegauge.operators.camera.stretches import length, stretches
from cinegauge.operators.camera.tracking import Sample
from cinegauge.operators.interface import Finding

_LEAST_S = 0.2
_LEAST_TRACKED = 0.3
_LEAST_STATIC = 0.25
_SHAKE_PX = 0.6
_VIOLENT_WIDTHS_PER_S = 1.0
_LABELS = [*DIRECTED, "arc", "follow"]


def finding(film: Sequence[Sample], edges_s: Sequence[float]) -> Finding:
    """From the first edge to the last. Any between are cuts, across which nothing is measured."""
    # A shot's bounds are rounded to the millisecond, and the frame at its end is the next shot's.
    marks = [bisect_left(film, s - 1e-3, key=lambda sample: sample.time_s) for s in edges_s]
    shots = [film[first:stop] for first, stop in pairwise(marks) if first < stop]
    length_s = sum(shot[-1].time_s - shot[0].time_s for shot in shots)
    if length_s < _LEAST_S:
        return Finding.unknown("a still, or too short to show movement")
    # What is dark for only part of the time is no bar.
    width, height = np.max([each.size_px for shot in shots for each in shot], axis=0).tolist()
    found = [motion for shot in shots for motion in motions(stretches(shot, (width, height)))]
    tracked = float(sum(np.ptp(motion.times_s) for motion in found) / length_s)
    if tracked < _LEAST_TRACKED:
        return Finding.unknown("too little detail lasts from frame to frame")
    return _described(Course.of(found), tracked, width)


def _described(course: Course, tracked: float, width_px: int) -> Finding:
    candidates = moves(course)
    made = [move for move in candidates if move.strength >= 1]
    named = for_their_purpose(course, made)
    unrest = _unrest(course)
    support = _support([*(m for m in candidates if m.strength < 1), *named, unrest])
    named = sorted([*named, unrest] if unrest.strength >= 1 else named, key=lambda m: m.start_s)
    ranked = sorted(named, key=lambda move: -move.distance_px)
    labels = list(dict.fromkeys(move.label for move in ranked)) or ["static"]
    if named:
        weights = [move.distance_px for move in named]
        confidence = float(np.average([move.confidence for move in named], weights=weights))
    else:
        confidence = support["static"] * _stillness(course)
        if confidence < _LEAST_STATIC:
            return Finding.unknown("things move, and no set is seen either to move or to stand")
    twins = dict.fromkeys([*(m.twin for m in ranked), *("follow" for m in named if m.may_follow)])
    return Finding(
        labels=labels,
        confidence=round(confidence * tracked, 2),
        summary=_summary(named, _steadiness(course)),
        measured={
            "moves": [_entry(move, width_px) for move in named],
            "steadiness": _steadiness(course),
            "shake_percent_of_width": round(100 * course.shake_px / width_px, 3),
            "tracked_share": round(tracked, 2),
        },
        support=support,
        alternatives=[twin for twin in twins if twin and twin not in labels],
    )


def _stillness(course: Course) -> float:
    """From 0 to 1, how far a set is seen to stand still, rather than not seen to move."""
    speed = np.average(np.linalg.norm(course.rates, axis=1), weights=course.durations_s)
    agreement = np.average(course.agreement, weights=course.durations_s)
    return float(np.interp(agreement, (0.05, 0.45), (0.4, 1)) * np.interp(speed, (1, 8), (1, 0.5)))


def _unrest(course: Course) -> Move:
    """Shake, or a speed at which the picture cannot be read, as a move that lasts the shot."""
    speeds = length(course.rates[:, :2])
    fastest = np.percentile(speeds, 75) / FRAME_PX
    strength = float(max(course.shake_px / _SHAKE_PX, fastest / _VIOLENT_WIDTHS_PER_S))
    return Move(
        "dynamic",
        AXES[0],
        slice(None),
        float(course.starts_s[0]),
        float(course.ends_s[-1]),
        float(length(course.steps[:, :2]).sum()),
        strength,
        float(np.interp(strength, (1, 2.5), (0.55, 0.95))),
        None,
    )


def _support(weighed: Sequence[Move]) -> dict[str, float]:
    support = dict.fromkeys([*_LABELS, "dynamic"], 0.0)
    for move in weighed:
        borne = move.strength**2 / (1 + move.strength**2)
        borne = borne if move.strength >= 1 else min(borne, 0.49)
        for label in (move.label, *move.parts):
            support[label] = max(support[label], borne)
        if move.twin:
            support[move.twin] = max(support[move.twin], 0.49 * borne)
    support["static"] = 1 - max(support.values())
    return {label: round(value, 2) for label, value in support.items()}


def _steadiness(course: Course) -> str:
    limits = (_SHAKE_PX / 4, _SHAKE_PX, 3 * _SHAKE_PX)
    return ("steady", "wavering", "handheld", "shaky")[np.searchsorted(limits, course.shake_px)]


def _entry(move: Move, width_px: int) -> JsonValue:
    rate = move.rate * (FRAME_PX / width_px if move.axis.unit_px == FRAME_PX else 1)
    entry: dict[str, JsonValue] = {
        "label": move.label,
        "start_s": round(move.start_s, 2),
        "end_s": round(move.end_s, 2),
        "speed": move.speed,
        move.axis.rate_name: round(rate, 3),
        "confidence": round(move.confidence, 2),
    }
    return entry | {"parts": [*dict.fromkeys(move.parts)]} if move.parts else entry


def _summary(named: Sequence[Move], steadiness: str) -> str:
    parts = [
        f"{move.speed} {move.label}{f' or {move.twin}' if move.twin else ''}"
        f" from {move.start_s:.1f} to {move.end_s:.1f} s"
        for move in named
    ]
    return f"{', '.join(parts) or 'no camera move'}; {steadiness}"
