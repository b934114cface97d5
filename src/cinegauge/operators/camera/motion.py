"""Read one stretch: which corners may be the set, and how the camera moves if they are."""

from dataclasses import dataclass
from itertools import permutations

import numpy as np

from cinegauge.operators.camera.depth import shown_depth, stands_nearer
from cinegauge.operators.camera.layers import (
    RADIUS_PX,
    Layer,
    backdrop,
    basis,
    goes_along,
    merit,
    solve,
    tolerance,
)
from cinegauge.operators.camera.parallax import Travel
from cinegauge.operators.camera.stretches import Array, Mask, Stretch
from cinegauge.operators.camera.subject import (
    holds_subject,
    is_locked_off,
    is_solid,
    main_figure,
    orbits,
    overlaid,
)

_OUTLINE_PX = 25.0


@dataclass(frozen=True)
class Motion:
    times_s: Array
    steps: Array
    """The set's flow from each sample to the next."""
    travelled: Array
    """For each part of the flow, from -1 (surely a turn or a zoom) to 1 (surely travel)."""
    corners: Mask
    """Those that it takes for the set."""
    agreement: float
    """Their share of the picture's, less if they are few or bunched."""
    claim: float
    """How much like a set they are."""
    holds_subject: bool
    orbits: float = 0.0
    """1 if the far set moves more than the near, as round a subject; -1 if less; 0 if flat."""


def readings(stretch: Stretch) -> list[Motion]:
    """Those that continuity has to choose between. There is none where no corners agree."""
    rivals = _rivals(stretch)
    for one, other in permutations(rivals, 2):
        if is_locked_off(stretch, one.corners, other.corners):
            return [one]
    return rivals


def _rivals(stretch: Stretch) -> list[Motion]:
    """The likeliest reading, and the best of what it leaves out."""
    nothing = np.zeros(len(stretch.points), bool)
    layer = backdrop(stretch, ~nothing)
    if layer is None:
        return []
    figure = main_figure(stretch, layer)
    if figure is layer.corners:
        # What moves as one may be a large subject, or all that shows of the set.
        first = _flat(stretch, layer, nothing)
        figure = figure | first.corners & (stretch.gaps[figure].min(axis=0) < _OUTLINE_PX)
        rival = backdrop(stretch, ~figure)
        return [first, _read(stretch, rival, figure)] if rival else [first]
    first = _read(stretch, layer, figure)
    rival = backdrop(stretch, ~first.corners)
    return [first, _flat(stretch, rival, nothing)] if rival else [first]


def _read(stretch: Stretch, layer: Layer, figure: Mask) -> Motion:
    depth = shown_depth(stretch, layer, ~figure & ~overlaid(stretch))
    return _flat(stretch, layer, figure) if depth is None else _deep(stretch, depth, figure)


def _deep(stretch: Stretch, depth: Travel, figure: Mask) -> Motion:
    far_flow = orbits(stretch, depth)
    flow = depth.foreground_flow if far_flow is None else far_flow
    relief = stretch.shifts - basis(stretch.points) @ depth.flow
    steps = _steps(stretch, depth.corners, 0.0, relief, 0.0)
    steps += np.outer(np.diff(stretch.times_s) / np.ptp(stretch.times_s), flow - depth.flow)
    parallax = np.abs(depth.heading) * depth.parallax_px
    if depth.focus is not None:
        # Only a turn moves the point that the camera is heading for.
        steps[:, :2] += steps[:, 3:] * depth.focus / RADIUS_PX
        parallax[:2] = 0
    share = parallax / (np.abs(steps.sum(axis=0)) + 1e-6)
    # A picture that morphs has parallax of a sort, but it is no proof.
    slack = depth.noise_px / np.median(tolerance(stretch)[depth.corners])
    travelled = np.interp(share, (0.08, 0.35), (-1, 1)) * np.interp(slack, (0.3, 0.6), (1, 0.3))
    if far_flow is not None:
        travelled[0] = -0.3  # The far set shows a turn, and any travel goes the other way.
    return Motion(
        stretch.times_s,
        steps,
        travelled,
        depth.corners,
        *_standing(stretch, depth.corners.astype(float), figure, exactness=0.0),
        holds_subject(stretch, basis(stretch.points) @ flow, figure, deep=True),
        -1.0 if far_flow is None else 1.0,
    )


def _flat(stretch: Stretch, layer: Layer, figure: Mask) -> Motion:
    expected = layer.shifts(stretch.points)
    travelled = np.full(4, -0.2)
    # A lens magnifies everything alike, so a picture that grows unevenly is likelier a dolly's.
    travelled[3] = np.interp(layer.exactness, (0.4, 0.7), (0.2, -0.2))
    if stands_nearer(stretch, expected, figure):
        travelled[:] = 0.3, 0.3, 0, 0.8
    if layer.bend > 0 and layer.exactness > 0.7:
        travelled[:2] = -1
    votes = goes_along(stretch, expected)
    return Motion(
        stretch.times_s,
        _steps(stretch, layer.corners, layer.bend, 0 * expected, 1 - layer.exactness),
        travelled,
        votes > 0.5,
        *_standing(stretch, votes, figure, layer.exactness),
        holds_subject(stretch, expected, figure, deep=False),
    )


def _standing(
    stretch: Stretch, votes: Array, figure: Mask, exactness: float
) -> tuple[float, float]:
    """Agreement and claim. Corners that keep to one part of the picture may all be an actor's."""
    corners = votes > 0.5
    bunched = np.interp(exactness, (0.5, 0.9), (0.15, 0.4))
    breadth = np.interp(stretch.extent(corners)[0], (0.3, 0.65), (bunched, 1))
    number = np.interp(corners.sum(), (4, 16), (0.3, 1))
    # One figure that goes its own way casts little doubt, however many corners it has.
    share = np.average(votes, weights=stretch.weights * np.where(figure & ~corners, 0.3, 1))
    agreement = breadth * number * share
    claim = merit(stretch, votes) * (0.5 if is_solid(stretch, corners) else 1.0)
    return float(agreement), float(claim)


def _steps(stretch: Stretch, corners: Mask, bend: float, relief: Array, doubt: float) -> Array:
    """The flow of each step, with each corner's departure from the whole stretch's set aside."""
    paths = stretch.paths[:, corners]
    moved = np.diff(paths, axis=0)
    departure = np.broadcast_to(relief[corners, :, np.newaxis], (*moved.shape, 1))
    design = np.concatenate([basis(paths[:-1] + moved / 2, bend), departure], axis=-1)
    # A small patch that twists or swells says little about the camera.
    damping = 0.2 * doubt**2 * corners.sum() * np.array([0, 0, 1, 1, 0])
    return solve(design, moved, damping)[:, :4]
