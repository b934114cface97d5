"""Decide whether a stretch shows depth, or only actors, leaves and bad tracks before a flat set."""

import numpy as np

from cinegauge.operators.camera.layers import Layer, basis, solve, tolerance
from cinegauge.operators.camera.parallax import Travel, travel
from cinegauge.operators.camera.stretches import FEWEST_POINTS, Array, Mask, Stretch, length

_LEAST_OFF_LAYER = 0.12
_LEAST_RIGID = 0.65
_LEAST_PARALLAX_PX = 0.7
_PARALLAX_OVER_NOISE = 9.0


def shown_depth(stretch: Stretch, layer: Layer, scenery: Mask) -> Travel | None:
    """The camera's travel, if what strays from the layer is a rigid set at other depths."""
    expected = layer.shifts(stretch.points)
    strays = scenery & (length(stretch.shifts - expected) > 1.3 * tolerance(stretch, layer.flow))
    steady = strays & _in_step(stretch, layer, strays)
    whole = stretch.weight(scenery)
    if steady.sum() < FEWEST_POINTS or stretch.weight(steady) < _LEAST_OFF_LAYER * whole:
        return None
    depth = travel(stretch, steady | (scenery & ~strays))
    if depth is None:
        return None
    explained = depth.corners & strays
    if (
        depth.parallax_px < max(_LEAST_PARALLAX_PX, _PARALLAX_OVER_NOISE * depth.noise_px)
        or stretch.weight(explained) < max(0.4 * stretch.weight(strays), _LEAST_OFF_LAYER * whole)
        or stretch.weight(depth.corners) < _LEAST_RIGID * whole
        or stretch.extent(explained)[0] < 0.4
    ):
        return None
    if depth.focus is not None:
        return depth if _is_a_way_ahead(stretch, depth, explained) else None
    # Traffic and rivers pass before a set that stands still. Under a truck the far set creeps.
    crept = np.median(length(expected[layer.corners]))
    return None if crept < 0.05 + 0.015 * np.median(stretch.distances[explained]) else depth


def _is_a_way_ahead(stretch: Stretch, depth: Travel, explained: Mask) -> bool:
    """Under a dolly the whole set spreads or shrinks, and the ground does so most."""
    one, other = (depth.flow[3] + end * depth.heading[3] for end in depth.depth_range)
    if one * other < -0.2 * max(one**2, other**2):
        return False
    nearness = depth.nearness[explained] * np.sign(depth.flow[3] * depth.heading[3])
    # Compression holds faint ground back, which would pass for ground beyond the horizon.
    return bool(np.mean((nearness < 0) & (stretch.places[explained, 1] > 0.2)) < 0.6)


def _in_step(stretch: Stretch, layer: Layer, strays: Mask) -> Mask:
    """Parallax grows at one pace all over the picture. Actors, leaves and bad tracks do not."""
    if not strays.any():
        return strays
    moved = stretch.paths[1:] - stretch.paths[0]
    design = basis(stretch.paths[0] + moved / 2, layer.bend)
    flows = solve(design[:, layer.corners], moved[:, layer.corners])
    apart = (moved - (design @ flows[:, np.newaxis, :, np.newaxis])[..., 0]) @ (1, 1j)
    shares = apart[:, strays] / (apart[-1, strays] + 1e-9)
    pace = np.median(shares.real, axis=1) + 1j * np.median(shares.imag, axis=1)
    lag = np.abs(apart - pace[:, np.newaxis] * apart[-1]).mean(axis=0)
    return np.asarray(lag < 0.15 + 0.07 * np.abs(apart[-1]))


def stands_nearer(stretch: Stretch, expected: Array, figure: Mask) -> bool:
    """Whether a lone figure moves just as the set does, only more."""
    behind, own = expected[figure].ravel(), stretch.shifts[figure].ravel()
    gain = own @ behind / (behind @ behind + 1e-9)
    alike = np.linalg.norm(own - gain * behind) < 0.12 * np.linalg.norm(own)
    return bool(figure.sum() >= FEWEST_POINTS and gain > 1.15 and alike)
