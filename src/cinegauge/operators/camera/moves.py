"""Name the moves in a camera's course, each with its span and speed."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from cinegauge.operators.camera.course import FRAME_PX, Course
from cinegauge.operators.camera.labels import DIRECTIONS
from cinegauge.operators.camera.layers import RADIUS_PX


@dataclass(frozen=True)
class Axis:
    """One way in which the picture can move. Its numbers are in its own unit."""

    turn: str
    travel: str
    rate_name: str
    unit_px: float
    least: float
    """The least that a viewer would call a move."""
    least_rate: float
    speed_limits: tuple[float, float]
    """The rates at which a move becomes moderate, and fast."""
    drowned_by: tuple[float, float, float, float]
    """Below these shares of each axis's rate in pixels, it is a side effect of that axis."""


_WIDTHS, _DEGREES, _PERCENT = "frame_widths_per_s", "degrees_per_s", "percent_per_s"
_DEGREE_PX, _PERCENT_PX = RADIUS_PX * np.pi / 180, RADIUS_PX / 100
# A zoom towards any point well inside the frame shifts the centre by less than it spreads.
AXES = (
    Axis("pan", "truck", _WIDTHS, FRAME_PX, 0.02, 0.003, (0.05, 0.25), (0, 0.35, 0.6, 1.0)),
    Axis("tilt", "pedestal", _WIDTHS, FRAME_PX, 0.012, 0.002, (0.05, 0.25), (0.35, 0, 0.5, 0.8)),
    Axis("roll", "roll", _DEGREES, _DEGREE_PX, 2.5, 0.4, (4, 15), (0.2, 0.2, 0, 0.4)),
    Axis("zoom", "dolly", _PERCENT, _PERCENT_PX, 1.8, 0.2, (5, 20), (0.15, 0.15, 0.2, 0)),
)
_LONGEST_PAUSE_S = 0.4
_BRIEF_S, _BRIEF_SHARE = 0.9, 0.03
_SURE = 0.5
_LEAST_OF_LARGEST = 0.05
_MINOR = 0.35


@dataclass(frozen=True)
class Move:
    label: str
    axis: Axis
    steps: slice
    start_s: float
    end_s: float
    distance_px: float
    strength: float
    """1 for the least that counts as a move."""
    confidence: float
    twin: str | None
    """The move that would look the same, where the picture cannot decide."""
    parts: tuple[str, ...] = ()
    """The directed moves that a follow or an arc may be made of."""
    may_follow: bool = False
    """It keeps a subject in frame for only part of the way."""

    @property
    def rate(self) -> float:
        return self.distance_px / self.axis.unit_px / (self.end_s - self.start_s)

    @property
    def speed(self) -> str:
        return ("slow", "moderate", "fast")[np.searchsorted(self.axis.speed_limits, self.rate)]


def moves(course: Course) -> list[Move]:
    """Every run of movement one way, in order of time, even those too slight to count."""
    runs = [(part, run) for part in range(len(AXES)) for run in _runs(course, part)]
    largest = max((abs(course.steps[run, part].sum()) for part, run in runs), default=0.0)
    return sorted((_move(course, *run, largest) for run in runs), key=lambda move: move.start_s)


def _runs(course: Course, part: int) -> Iterator[slice]:
    axis, rates = AXES[part], course.rates[:, part]
    others = (np.abs(course.rates) * axis.drowned_by).max(axis=1)
    signs = np.sign(rates) * (
        np.abs(rates) > np.maximum(axis.least_rate * axis.unit_px, others / 2)
    )
    moving = np.flatnonzero(signs)
    paused = course.starts_s[moving[1:]] - course.ends_s[moving[:-1]] > _LONGEST_PAUSE_S
    turned = np.diff(signs[moving]) != 0
    for run in np.split(moving, np.flatnonzero(paused | turned) + 1):
        if run.size:
            # Smoothing spreads a move, so its ends are taken from where it is under way.
            pace = course.raw_rates[run, part] * signs[run]
            under_way = run[pace >= min(0.15 * np.abs(rates[run]).mean(), pace.max())]
            yield slice(under_way[0], under_way[-1] + 1)


def _move(course: Course, part: int, run: slice, largest_px: float) -> Move:
    axis, net = AXES[part], course.steps[run].sum(axis=0)
    distance_px, direction = abs(float(net[part])), int(net[part] > 0)
    agreement = course.agreement[run].mean()
    strength = distance_px / _least_px(course, axis, run, largest_px)
    # Depth shows all along a travel. In one stretch alone, it may be an actor's doing.
    ground = np.abs(course.steps[run, part]) + 1e-9
    travelled = np.average(course.travelled[run, part], weights=ground)
    likelier, other = (axis.travel, axis.turn) if travelled > 0 else (axis.turn, axis.travel)
    decided = abs(travelled) >= _SURE or likelier == other
    confidence = np.interp(strength, (1, 2.5), (0.6, 0.97))
    confidence *= np.interp(agreement, (0.1, 0.6), (0.5, 1))
    return Move(
        DIRECTIONS[likelier][direction],
        axis,
        run,
        float(course.starts_s[run.start]),
        float(course.ends_s[run.stop - 1]),
        distance_px,
        strength,
        float(confidence * (1 if decided else 0.5)),
        None if decided else DIRECTIONS[other][direction],
    )


def _least_px(course: Course, axis: Axis, run: slice, largest_px: float) -> float:
    """The least that counts as a move here: more in doubt, in shake, and beside a larger move."""
    plain_px = axis.least * axis.unit_px
    doubt = np.interp(course.agreement[run].mean(), (0.1, 0.2, 0.45), (30, 6, 1))
    # What is over in a moment is a bump or a misreading, unless the shot is as short.
    shot_s = course.durations_s.sum()
    lasts = course.durations_s[run].sum() / min(max(_BRIEF_S, _BRIEF_SHARE * shot_s), shot_s / 2)
    return float(
        max(
            plain_px * doubt / min(1, lasts) ** 2 + 8 * course.shake_px,
            (np.abs(course.steps[run].sum(axis=0)) * axis.drowned_by).max(),
            min(_MINOR * largest_px, 3 * plain_px),
            _LEAST_OF_LARGEST * largest_px,
        )
    )
