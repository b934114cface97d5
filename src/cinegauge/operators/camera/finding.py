"""Turn a shot's tracks into labels."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from pydantic import JsonValue

from cinegauge.operators.camera.course import FRAME_PX, Course
from cinegauge.operators.camera.labels import DIRECTIONS
from cinegauge.operators.camera.motion import motion
from cinegauge.operators.camera.moves import AXES, Move, moves
from cinegauge.operators.camera.stretches import length, stretches
from cinegauge.operators.camera.tracking import Tracks
from cinegauge.operators.interface import Finding

_LEAST_S = 0.2
_LEAST_TRACKED = 0.3
_SHAKE_PX = 0.6
_VIOLENT_WIDTHS_PER_S = 1.0
_LABELS = [*(label for pair in DIRECTIONS.values() for label in pair), "arc", "follow"]


def finding(tracks: Tracks, start_s: float, end_s: float) -> Finding:
    samples = [sample for sample in tracks.samples if start_s <= sample.time_s < end_s - 1e-3]
    if not samples or samples[-1].time_s - samples[0].time_s < _LEAST_S:
        return Finding.unknown("a still, or too short to show movement")
    found = map(motion, stretches(samples, tracks.width_px, tracks.height_px))
    motions = [each for each in found if each is not None]
    tracked_s = sum(np.ptp(each.times_s) for each in motions)
    tracked = float(tracked_s / (samples[-1].time_s - samples[0].time_s))
    if tracked < _LEAST_TRACKED:
        return Finding.unknown("too little detail lasts from frame to frame")
    return _described(Course.of(motions), tracked)


def _described(course: Course, tracked: float) -> Finding:
    candidates = moves(course)
    made = [move for move in candidates if move.strength >= 1]
    named = [_for_its_purpose(course, move) for move in made]
    unrest = _unrest(course)
    support = _support([*candidates, *named, unrest])
    named = sorted([*named, unrest] if unrest.strength >= 1 else named, key=lambda m: m.start_s)
    ranked = sorted(named, key=lambda move: -move.distance_px)
    labels = list(dict.fromkeys(move.label for move in ranked)) or ["static"]
    if named:
        weights = [move.distance_px for move in named]
        confidence = float(np.average([move.confidence for move in named], weights=weights))
    else:
        confidence = support["static"] * np.interp(course.agreement.mean(), (0.1, 0.5), (0.5, 1))
    twins = dict.fromkeys(move.twin for move in ranked)
    return Finding(
        labels=labels,
        confidence=round(confidence * tracked, 2),
        summary=_summary(named, _steadiness(course)),
        measured={
            "moves": [_entry(move) for move in named],
            "steadiness": _steadiness(course),
            "shake_percent_of_width": round(100 * course.shake_px / FRAME_PX, 3),
            "tracked_share": round(tracked, 2),
        },
        support=support,
        alternatives=[twin for twin in twins if twin and twin not in labels],
    )


def _for_its_purpose(course: Course, move: Move) -> Move:
    """A move that keeps a subject in frame is a follow, or an arc if it goes round it."""
    speeds = np.abs(course.steps[move.steps])
    ground = speeds[:, AXES.index(move.axis)] + 1e-9
    if move.axis.turn == "roll" or ground.sum() < 0.7 * speeds.sum(axis=0).max():
        return move
    if np.average(course.holding[move.steps], weights=ground) < 0.5:
        return move
    if move.axis.turn == "pan" and np.average(course.orbiting[move.steps], weights=ground) > 0.4:
        return replace(move, label="arc", twin=None)
    return replace(move, label="follow", twin=None)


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
        support[move.label] = max(support[move.label], borne)
        if move.twin:
            support[move.twin] = max(support[move.twin], 0.49 * borne)
    support["static"] = 1 - max(support.values())
    return {label: round(value, 2) for label, value in support.items()}


def _steadiness(course: Course) -> str:
    limits = (_SHAKE_PX / 4, _SHAKE_PX, 3 * _SHAKE_PX)
    return ("steady", "wavering", "handheld", "shaky")[np.searchsorted(limits, course.shake_px)]


def _entry(move: Move) -> JsonValue:
    return {
        "label": move.label,
        "start_s": round(move.start_s, 2),
        "end_s": round(move.end_s, 2),
        "speed": move.speed,
        move.axis.rate_name: round(move.rate, 3),
        "confidence": round(move.confidence, 2),
    }


def _summary(named: Sequence[Move], steadiness: str) -> str:
    parts = [
        f"{move.speed} {move.label}{f' or {move.twin}' if move.twin else ''}"
        f" from {move.start_s:.1f} to {move.end_s:.1f} s"
        for move in named
    ]
    return f"{', '.join(parts) or 'no camera move'}; {steadiness}"
