"""Where a frame's subjects stand: on the centre, on a third, strewn about, or in a triangle."""

import math
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from cinegauge.operators.composition.leads import Lead
from cinegauge.operators.picture import Box
from cinegauge.operators.subjects import Subject

_TOGETHER, _APART = 0.22, 0.12
_DOMINATES, _LEAST_FAR_AREA = 0.08, 0.008


@dataclass(frozen=True)
class Placing:
    """Distances are shares of the frame's width."""

    x: float
    off_centre: float
    off_third: float


def placing(leads: list[Lead]) -> Placing:
    xs = np.array([lead.x for lead in leads])
    x = float(np.average(xs, weights=[lead.prominence for lead in leads]))
    y = float(np.mean([_middle(lead.subject.box)[1] for lead in leads]))
    # People stand on the ground, so a centred figure may well be low in the frame.
    astray = max(abs(y - 0.5) - 0.2, 0.0)
    if np.ptp(xs) < _TOGETHER:
        xs = np.array([x])
    # A crowd that fills the frame is not centred by its average.
    sprawl = max(np.ptp(xs) / 2 - 0.2, 0.0) if len(xs) > 3 else 0.0
    off_centre = max(abs(x - 0.5), np.abs(xs - 0.5).min(), sprawl)
    # Past the third there is no rival pattern, so the eye forgives more.
    past = np.abs(xs - 0.5) - 1 / 6
    off_third = np.where(past > 0, 0.6 * past, -past).mean() if len(xs) < 3 else 1 / 6
    return Placing(x, float(np.hypot(off_centre, astray)), float(off_third))


def strewn(cast: list[Subject]) -> int:
    """How many small subjects stand apart from each other, if none dominates."""
    largest = max((subject.area for subject in cast), default=0.0)
    if not 0 < largest < _DOMINATES:
        return 0
    apart: list[tuple[float, float]] = []
    for spot in (_middle(subject.box) for subject in cast if subject.area > largest / 8):
        if all(math.dist(spot, other) > _APART for other in apart):
            apart.append(spot)
    # A row is a line, however long.
    return len(apart) if np.std(apart, axis=0).min() > 0.1 else min(len(apart), 3)


def triangle_rise(figures: list[Subject]) -> float:
    """For three figures, how far the middle one's top is above or below both of the others'."""
    large = [figure for figure in figures if figure.area > figures[0].area / 5]
    group = [one.box for one in large if not any(_is_part(one, other) for other in large)]
    if len(group) != 3:
        return 0.0
    (x0, y0), (x1, y1), (x2, y2) = sorted((_middle(box)[0], box[1]) for box in group)
    if x2 - x0 < _TOGETHER or min(x1 - x0, x2 - x1) < (x2 - x0) / 4:
        return 0.0
    return max(min(y0, y2) - y1, y1 - max(y0, y2), 0.0)


def depth_ratio(figures: list[Subject]) -> float:
    """How many times taller a near figure is than one of its kind whose feet are higher up."""
    ratios = [
        (near.box[3] - near.box[1]) / (far.box[3] - far.box[1])
        for near, far in combinations(sorted(figures, key=lambda s: s.box[1] - s.box[3]), 2)
        if near.label == far.label
        and near.box[3] - near.box[1] > 0.5
        and far.box[3] < near.box[3] - 0.12
        and far.area > _LEAST_FAR_AREA
    ]
    return float(np.median(ratios)) if ratios else 1.0


def _is_part(one: Subject, other: Subject) -> bool:
    """The detector may find a figure and its upper half."""
    (x, y), (left, top, right, bottom) = _middle(one.box), other.box
    return one.area < other.area and left < x < right and top < y < bottom


def _middle(box: Box) -> tuple[float, float]:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
