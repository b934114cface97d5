"""Read one stretch: which corners are the set, how it moves, and whether depth shows."""

from dataclasses import dataclass

import numpy as np

from cinegauge.operators.camera.layers import (
    RADIUS_PX,
    Layer,
    basis,
    goes_along,
    layers,
    solve,
    tolerance,
)
from cinegauge.operators.camera.parallax import Travel, travel
from cinegauge.operators.camera.stretches import Array, Mask, Stretch, length
from cinegauge.operators.camera.subject import (
    holds_subject,
    orbits,
    overlaid,
    ranked,
    subject_among,
)

_LEAST_OFF_LAYER = 0.12
_LEAST_RIGID = 0.7
_AHEAD_PX = 130.0  # A camera heading for a point this near the centre is only dollying.


@dataclass(frozen=True)
class Motion:
    times_s: Array
    steps: Array
    """The set's flow from each sample to the next."""
    travelled: Array
    """For each part of the flow, from -1 (surely a turn or a zoom) to 1 (surely travel)."""
    agreement: float
    """The share of the corners that this motion explains."""
    holds_subject: bool
    orbits: bool = False


def motion(stretch: Stretch) -> Motion | None:
    """None where no corners agree."""
    found = ranked(stretch, layers(stretch))
    if not found:
        return None
    subject = subject_among(stretch, found)
    backdrop = next(layer for layer in found if layer is not subject)
    scenery = ~overlaid(stretch)
    if subject is not None:
        scenery &= ~subject.corners
    depth = _depth(stretch, backdrop, scenery)
    return _flat(stretch, found) if depth is None else _deep(stretch, depth)


def _depth(stretch: Stretch, backdrop: Layer, scenery: Mask) -> Travel | None:
    """The camera's travel, if what strays from the backdrop is a rigid set at other depths."""
    strays = scenery & _strays(stretch, backdrop)
    steady = strays & _in_step(stretch, backdrop, strays)
    whole = stretch.weight(scenery)
    if steady.sum() < 8 or stretch.weight(steady) < _LEAST_OFF_LAYER * whole:
        return None
    depth = travel(stretch, steady | (scenery & ~strays))
    explained = depth.corners & strays
    if (
        stretch.weight(explained) < max(0.5 * stretch.weight(strays), _LEAST_OFF_LAYER * whole)
        or stretch.weight(depth.corners) < _LEAST_RIGID * whole
        or stretch.extent(explained)[0] < 0.4
    ):
        return None
    # Traffic and rivers pass before a set that stands still. Under a truck the far set creeps.
    crept = np.median(length(backdrop.shifts(stretch.points[backdrop.corners])))
    locked = crept < 0.05 + 0.015 * np.median(stretch.distances[explained])
    return None if locked and _focus(depth.heading) is None else depth


def _strays(stretch: Stretch, layer: Layer) -> Mask:
    return length(stretch.shifts - layer.shifts(stretch.points)) > 1.3 * tolerance(stretch)


def _in_step(stretch: Stretch, backdrop: Layer, strays: Mask) -> Mask:
    """Parallax grows at one pace all over the picture. Actors, leaves and bad tracks do not."""
    moved = stretch.paths[1:] - stretch.paths[0]
    design = basis(stretch.paths[0] + moved / 2, backdrop.bend)
    flows = solve(design[:, backdrop.corners], moved[:, backdrop.corners])
    apart = (moved - (design @ flows[:, np.newaxis, :, np.newaxis])[..., 0]) @ (1, 1j)
    if not strays.any():
        return strays
    shares = apart[:, strays] / (apart[-1, strays] + 1e-9)
    pace = np.median(shares.real, axis=1) + 1j * np.median(shares.imag, axis=1)
    lag = np.abs(apart - pace[:, np.newaxis] * apart[-1]).mean(axis=0)
    return np.asarray(lag < 0.15 + 0.07 * np.abs(apart[-1]))


def _focus(heading: Array) -> Array | None:
    """The point that the camera heads for or away from, if that is about straight ahead."""
    if np.hypot(*heading[:2]) * RADIUS_PX > _AHEAD_PX * abs(heading[3]):
        return None
    return np.asarray(-heading[:2] / heading[3] * RADIUS_PX)


def _deep(stretch: Stretch, depth: Travel) -> Motion:
    relief = stretch.shifts - basis(stretch.points) @ depth.flow
    steps = _steps(stretch, depth.corners, 0.0, relief)
    parallax = np.abs(depth.heading) * (depth.depth_range[1] - depth.depth_range[0])
    focus = _focus(depth.heading)
    if focus is not None:
        # Only a turn moves the point that the camera is heading for.
        steps[:, :2] += steps[:, 3:] * focus / RADIUS_PX
        parallax[:2] = 0
    share = parallax / (np.abs(steps.sum(axis=0)) + 1e-6)
    travelled = np.interp(share, (0.08, 0.35), (-1, 1))
    far_flow = orbits(stretch, depth)
    flow = depth.flow if far_flow is None else far_flow
    if far_flow is not None:
        steps += np.outer(np.diff(stretch.times_s) / np.ptp(stretch.times_s), flow - depth.flow)
    held = holds_subject(stretch, basis(stretch.points) @ flow, deep=True)
    agreement = _agreement(stretch, depth.corners.astype(float))
    return Motion(stretch.times_s, steps, travelled, agreement, held, far_flow is not None)


def _flat(stretch: Stretch, found: list[Layer]) -> Motion:
    backdrop, expected = found[0], found[0].shifts(stretch.points)
    along = goes_along(stretch, expected)
    exactness = stretch.weight(backdrop.corners) / (stretch.weights @ along + 1e-9)
    travelled = np.full(4, -0.2)
    # A lens magnifies everything alike, so a picture that grows unevenly is likelier a dolly's.
    travelled[3] = np.interp(exactness, (0.65, 0.9), (0.2, -0.2))
    if any(_stands_nearer(stretch, backdrop, layer) for layer in found[1:]):
        travelled[:] = 0.3, 0.3, 0, 0.8
    if backdrop.bend > 0 and exactness > 0.7:
        travelled[:2] = -1
    # An exact layer speaks for itself. A patch of a morphing picture needs those around it.
    corners = backdrop.corners | ((along > 0.7) & (exactness < 0.6))
    steps = _steps(stretch, corners, backdrop.bend, np.zeros_like(expected))
    held = holds_subject(stretch, expected, deep=False)
    return Motion(stretch.times_s, steps, travelled, _agreement(stretch, along), held)


def _agreement(stretch: Stretch, votes: Array) -> float:
    """Corners that keep to one part of the picture may all be an actor's, and count for less."""
    breadth = np.interp(stretch.extent(votes > 0.5)[0], (0.3, 0.65), (0.3, 1))
    return float(breadth * np.average(votes, weights=stretch.weights))


def _stands_nearer(stretch: Stretch, backdrop: Layer, layer: Layer) -> bool:
    """Whether a lone figure moves just as the backdrop does, only more."""
    behind = backdrop.shifts(stretch.points[layer.corners]).ravel()
    own = stretch.shifts[layer.corners].ravel()
    gain = own @ behind / (behind @ behind + 1e-9)
    return bool(gain > 1.15 and np.linalg.norm(own - gain * behind) < 0.12 * np.linalg.norm(own))


def _steps(stretch: Stretch, corners: Mask, bend: float, relief: Array) -> Array:
    """The flow of each step, with each corner's departure from the whole stretch's set aside."""
    paths = stretch.paths[:, corners]
    moved = np.diff(paths, axis=0)
    departure = np.broadcast_to(relief[corners, :, np.newaxis], (*moved.shape, 1))
    design = np.concatenate([basis(paths[:-1] + moved / 2, bend), departure], axis=-1)
    return solve(design, moved)[:, :4]
