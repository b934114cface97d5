"""Name a move for its purpose: one that keeps a subject in frame is a follow, or an arc."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from cinegauge.operators.camera.course import Course
from cinegauge.operators.camera.labels import DIRECTIONS
from cinegauge.operators.camera.moves import AXES, Move
from cinegauge.operators.camera.stretches import Array

_HELD, _PERHAPS_HELD = 0.65, 0.4
_CLEARLY = 0.4


def for_their_purpose(course: Course, made: Sequence[Move]) -> list[Move]:
    """In order of time. What a camera does while it follows or circles is part of that."""
    named: list[Move] = []
    for move in sorted(made, key=lambda move: -move.distance_px):
        for index, whole in enumerate(named):
            if whole.parts and _serves(course, move, whole):
                named[index] = replace(whole, parts=(*whole.parts, *_readings(move)))
                break
        else:
            named.append(_named(course, move))
    return sorted(named, key=lambda move: move.start_s)


def _serves(course: Course, move: Move, whole: Move) -> bool:
    shared_s = min(move.end_s, whole.end_s) - max(move.start_s, whole.start_s)
    return shared_s > (move.end_s - move.start_s) / 2 and _held(course, move) > 0.5


def _named(course: Course, move: Move) -> Move:
    held = _held(course, move)
    if held > _HELD:
        return _renamed(course, move)
    return replace(move, may_follow=held > _PERHAPS_HELD)


def _held(course: Course, move: Move) -> float:
    """The share of the move for which a subject is kept in frame."""
    return 0.0 if move.axis.turn == "roll" else _along(course, move, course.holding)


def _along(course: Course, move: Move, values: Array) -> float:
    """The mean of the steps' values, by the ground that the move covers in each."""
    ground = np.abs(course.steps[move.steps, AXES.index(move.axis)]) + 1e-9
    return float(np.average(values[move.steps], weights=ground))


def _renamed(course: Course, move: Move) -> Move:
    follow = replace(move, label="follow", twin=None, parts=_readings(move))
    if move.axis.turn != "pan":
        return follow
    # A camera that circles to the left turns to the right, and the far set shows the turn.
    right = move.label.endswith("right")
    parts = DIRECTIONS["pan"][right], DIRECTIONS["truck"][not right]
    arc = replace(move, label="arc", twin=None, parts=parts)
    orbiting = _along(course, move, course.orbiting)
    if abs(orbiting) > _CLEARLY:
        return arc if orbiting > 0 else follow
    # Before a flat set the two look alike, but a set passes a walker faster than this.
    likelier, other = (arc, follow) if move.speed == "slow" else (follow, arc)
    confidence = min(move.confidence, 0.48)
    return replace(likelier, twin=other.label, confidence=confidence)


def _readings(move: Move) -> tuple[str, ...]:
    return (move.label, move.twin) if move.twin else (move.label,)
