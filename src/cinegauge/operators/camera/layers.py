"""Find the corners that move as one flat picture would, under a camera that turns and zooms.

A flow is four numbers: how far the picture's centre shifts across and down, and how far a point at
`RADIUS_PX` from it is carried clockwise and outwards, all in pixels.
"""

from dataclasses import dataclass

import numpy as np

from cinegauge.operators.camera.stretches import Array, Mask, Stretch, length

RADIUS_PX = 106.0  # The root mean square distance from the centre of a tracked frame.
# A turn moves the edges faster than the centre, by (radius / focal length) squared.
# These run from a slide with no perspective to a 17 mm lens.
_BENDS = np.array([0, 0.015, 0.035, 0.06, 0.1, 0.15, 0.22, 0.32, 0.48])
_TRIALS = 64
_FEWEST_IN_LAYER = 4
_EXACT = 0.5


@dataclass(frozen=True)
class Layer:
    corners: Mask
    flow: Array
    bend: float
    exactness: float
    """Of the corners that go along with it, the share that do so to within tracking's error."""

    def shifts(self, points: Array) -> Array:
        return basis(points, self.bend) @ self.flow


def basis(points: Array, bend: float | Array = 0.0) -> Array:
    """The shift of each point for a unit of each part of a flow: by point, axis and part."""
    x, y = points[..., 0] / RADIUS_PX, points[..., 1] / RADIUS_PX
    twist = bend * x * y
    units = np.empty((*twist.shape, 2, 4))
    units[..., 0, 0], units[..., 0, 1] = 1 + bend * x * x, twist
    units[..., 1, 0], units[..., 1, 1] = twist, 1 + bend * y * y
    units[..., 0, 2], units[..., 0, 3] = -y, x
    units[..., 1, 2], units[..., 1, 3] = x, y
    return units


def tolerance(stretch: Stretch, flow: Array | None = None) -> Array:
    """How far tracking alone may put each corner from where it should be.

    A patch that turns or grows is matched by its detail, which is seldom at its centre.
    """
    strain_px = 0.0 if flow is None else float(np.hypot(*flow[2:]))
    return 0.3 + 0.035 * (stretch.wanderings + strain_px)


def goes_along(stretch: Stretch, expected: Array) -> Array:
    """From 0 to 1, how nearly each corner moves as expected, allowing for depth and morphing."""
    misses = length(expected - stretch.shifts) / (0.4 + 0.3 * stretch.wanderings)
    return np.asarray(np.maximum(0, 1 - misses**2 / 2))


def backdrop(stretch: Stretch, free: Mask) -> Layer | None:
    """The layer of these corners that is likeliest to be the set."""
    if free.sum() < _FEWEST_IN_LAYER:
        return None
    expected, layer = _consensus(stretch, free), None
    flow = solve(basis(stretch.points), expected)
    for _ in range(3):
        exact = free & (length(expected - stretch.shifts) < tolerance(stretch, flow))
        along = free & (goes_along(stretch, expected) > 0.5)
        exactness = stretch.weight(exact) / (stretch.weight(exact | along) + 1e-9)
        # An exact layer speaks for itself. A patch of a morphing picture needs those around it.
        corners = exact if exactness >= _EXACT else along
        if corners.sum() < _FEWEST_IN_LAYER:
            break
        layer = Layer(corners, *_fitted(stretch, corners), exactness)
        expected, flow = layer.shifts(stretch.points), layer.flow
    return layer


def merit(stretch: Stretch, votes: Array) -> Array:
    """How much like the set a group is, from each corner's vote for it (along the last axis).

    The set's corners are many and widely spread, and of two readings the calmer is likelier.
    """
    votes = votes * stretch.weights
    total = votes.sum(axis=-1, keepdims=True) + 1e-9
    variance = votes @ stretch.places**2 / total - (votes @ stretch.places / total) ** 2
    spread = (0.04 + np.maximum(variance @ (1, 0.4), 0)) ** 0.75
    calm = (0.5 + votes @ stretch.distances / total[..., 0]) ** -0.25
    by_chance = 2 * stretch.weights.mean()  # Any two corners agree on some flow.
    return np.asarray(np.maximum(total[..., 0] - by_chance, 0) * spread * calm)


def solve(design: Array, shifts: Array, damping: float | Array = 0.0) -> Array:
    """Least squares over the last axes of (point, axis, part) and (point, axis), in batches."""
    rows = design.reshape(*design.shape[:-3], -1, design.shape[-1])
    turned = rows.swapaxes(-1, -2)
    ridge = (1e-3 + damping) * np.eye(rows.shape[-1])
    values = shifts.reshape(*shifts.shape[:-2], -1, 1)
    return np.asarray(np.linalg.solve(turned @ rows + ridge, turned @ values)[..., 0])


def _consensus(stretch: Stretch, free: Mask) -> Array:
    """Each corner's shift under the best of the flows that random pairs give, or under none."""
    rng = np.random.default_rng(0)
    pairs = rng.choice(np.flatnonzero(free), (_TRIALS, 2))
    bends = rng.choice(_BENDS[::2], (_TRIALS, 1))
    flows = solve(basis(stretch.points[pairs], bends), stretch.shifts[pairs])
    flows[0] = 0
    flat = basis(stretch.points).reshape(-1, 4).T
    bent = basis(stretch.points, 1.0).reshape(-1, 4).T - flat
    expected = (flows @ flat + bends * (flows @ bent)).reshape(_TRIALS, -1, 2)
    misses = length(expected - stretch.shifts) / tolerance(stretch)
    votes = (np.maximum(0, 1 - misses**2 / 2) + goes_along(stretch, expected)) / 2
    return np.asarray(expected[merit(stretch, votes * free).argmax()])


def _fitted(stretch: Stretch, corners: Mask) -> tuple[Array, float]:
    designs = basis(stretch.points[corners], _BENDS[:, np.newaxis])
    flows = solve(designs, stretch.shifts[corners])
    expected = (designs @ flows[:, np.newaxis, :, np.newaxis])[..., 0]
    errors = length(expected - stretch.shifts[corners]).mean(axis=1)
    # A bend has to earn its place, as it is what tells a turn from a slide.
    errors[1:] = 1.15 * errors[1:] + 0.01
    return flows[errors.argmin()], float(_BENDS[errors.argmin()])
