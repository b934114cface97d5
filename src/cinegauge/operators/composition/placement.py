"""Where a frame's subjects stand: on the centre, on a third, strewn about, or in a triangle."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from cinegauge.operators.composition.masses import Lab, detail_x, standing_out
from cinegauge.operators.picture import Box
from cinegauge.operators.subjects import Subject

PATCH = "patch"
"""The label of a subject that the detector does not know, found by its colour."""
_FURNITURE = frozenset({"dining table", "bed", "couch", "chair", "bench", "potted plant"})
_SMALLEST = 0.002
_SMALLEST_THING = 0.015
_PEER = 0.72  # Of the lead's prominence.
_EDGE = 0.015
_TOGETHER = 0.22
_FILLS_FRAME = 0.85


@dataclass(frozen=True)
class Placing:
    """Distances are shares of the frame's width."""

    x: float
    off_centre: float
    off_third: float


def cast_of(found: list[Subject], lab: Lab) -> list[Subject]:
    """What the eye goes to, most prominent first: creatures, else things, else colour."""
    creatures = [s for s in found if s.is_creature and s.area > _SMALLEST]
    things = [s for s in found if s.label not in _FURNITURE and s.area > _SMALLEST]
    if not creatures and sum(thing.area for thing in things) < _SMALLEST_THING:
        things = [Subject(label=PATCH, confidence=1.0, box=box) for box in standing_out(lab)]
    return sorted(creatures or things, key=lambda subject: -_prominence(subject))


def principals(cast: list[Subject]) -> list[Subject]:
    return [s for s in cast if _prominence(s) >= _PEER * _prominence(cast[0])]


def placing(leads: list[Subject], lab: Lab) -> Placing:
    xs = np.array([_x(lead, lab) for lead in leads])
    x = float(np.average(xs, weights=[_prominence(lead) for lead in leads]))
    y = float(np.mean([_middle(lead.box)[1] for lead in leads]))
    # People stand on the ground, so a centred figure may well be low in the frame.
    astray = max(abs(y - 0.5) - 0.2, 0.0)
    if np.ptp(xs) < _TOGETHER:
        xs = np.array([x])
    off_centre = max(abs(x - 0.5), np.abs(xs - 0.5).min())
    # Past the third there is no rival pattern, so the eye forgives more.
    past = np.abs(xs - 0.5) - 1 / 6
    off_third = np.where(past > 0, 0.6 * past, -past).mean() if len(xs) < 3 else 1 / 6
    return Placing(x, float(np.hypot(off_centre, astray)), float(off_third))


def strewn(cast: list[Subject]) -> int:
    """In how many cells of a 4 by 3 grid there is a small subject, if none dominates."""
    if not cast or max(subject.area for subject in cast) > 0.08:
        return 0
    alike = [_middle(s.box) for s in cast if s.area > cast[0].area / 8]
    cells = {(int(4 * x), int(3 * y)) for x, y in alike}
    # A row is a line, however long.
    return len(cells) if np.std(alike, axis=0).min() > 0.1 else min(len(cells), 3)


def triangle_rise(cast: list[Subject]) -> float:
    """For three subjects, how far the middle one's top is above or below both of the others'."""
    group = [s.box for s in cast if s.area > cast[0].area / 5]
    if len(group) != 3:
        return 0.0
    (x0, y0), (x1, y1), (x2, y2) = sorted((_middle(box)[0], box[1]) for box in group)
    if x2 - x0 < _TOGETHER or min(x1 - x0, x2 - x1) < (x2 - x0) / 4:
        return 0.0
    return max(min(y0, y2) - y1, y1 - max(y0, y2), 0.0)


def depth_ratio(cast: list[Subject]) -> float:
    """How many times taller the nearest subject is than a farther one of its kind.

    A figure whose top is much lower may be a child, or seated, or hidden behind a table.
    """
    ratios = [
        (near.box[3] - near.box[1]) / (far.box[3] - far.box[1])
        for near, far in combinations(sorted(cast, key=lambda s: s.box[1] - s.box[3]), 2)
        if near.label == far.label != PATCH
        and near.box[3] - near.box[1] > 0.5
        and far.box[3] < near.box[3] - 0.12
        and far.area > 4 * _SMALLEST
    ]
    return float(np.median(ratios)) if ratios else 1.0


def _prominence(subject: Subject) -> float:
    """Size, less for the shoulder at the frame's side that the camera looks past."""
    at_one_side = (subject.box[0] < _EDGE) != (subject.box[2] > 1 - _EDGE)
    narrow = subject.box[2] - subject.box[0] < 0.5
    return float(
        np.sqrt(subject.area) * subject.confidence * (0.55 if at_one_side and narrow else 1)
    )


def _middle(box: Box) -> tuple[float, float]:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def _x(subject: Subject, lab: Lab) -> float:
    """An outstretched arm moves a person's box, but not the face that places them."""
    left, top, right, bottom = subject.box
    if right - left > _FILLS_FRAME:
        return detail_x(lab, (left, top, right, (top + 2 * bottom) / 3))
    if subject.label != "person":
        return (left + right) / 2
    return ((left + right) / 2 + detail_x(lab, (left, top, right, (top + bottom) / 2))) / 2
