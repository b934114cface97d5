"""Fit a camera that travels through a rigid set, whose corners each have a depth of their own.

Travel moves every corner along a line through the point that the camera is heading for, and the
nearer the corner, the farther. So only the shifts across those lines need explaining, by a flow
that all depths share (Longuet-Higgins and Prazdny's equations of image motion).
"""

from dataclasses import dataclass

import numpy as np

from cinegauge.operators.camera.layers import RADIUS_PX, basis, tolerance
from cinegauge.operators.camera.stretches import FEWEST_POINTS, Array, Mask, Stretch, length

_AHEAD_PX = 130.0  # A camera heading for a point this near the centre is only dollying.
_SHARED = [0, 1, 3]  # The parts of a flow that travel can cause: all but roll.
# A small price on each part of the shared flow, and on the bends of a pan and a tilt, settles
# ties for the plainer move: a truck over flat ground, not a roll with a pedestal beside a wall.
_PRICES = np.array([0.02, 0.02, 0.15, 0.05, 0.3, 0.3])


def _hemisphere(count: int) -> Array:
    height = np.arange(count) / count
    turn = np.arange(count) * np.pi * (3 - np.sqrt(5))
    ring = np.sqrt(1 - height**2)
    return np.vstack(
        [np.eye(3), np.column_stack([ring * np.cos(turn), ring * np.sin(turn), height])]
    )


_HEADINGS = _hemisphere(36)


@dataclass(frozen=True)
class Travel:
    corners: Mask
    """Those that a rigid set explains."""
    heading: Array
    """The flow that a unit of nearness adds. Its sign is arbitrary."""
    flow: Array
    """At a nearness of 0, which is the set's typical depth."""
    nearness: Array
    """Of every corner."""
    depth_range: tuple[float, float]
    """The least and the greatest nearness, strays apart."""
    noise_px: float
    """How far corners typically stray across their lines, which no depth can explain."""

    @property
    def parallax_px(self) -> float:
        return self.depth_range[1] - self.depth_range[0]

    @property
    def foreground_flow(self) -> Array:
        """Partway to the depth that moves most: travel is seen in what is near."""
        flows = [self.flow + 0.4 * end * self.heading for end in self.depth_range]
        return max(flows, key=lambda flow: abs(float(flow @ self.heading)))

    @property
    def focus(self) -> Array | None:
        """The point that the camera heads for or away from, if that is about straight ahead."""
        if np.hypot(*self.heading[:2]) * RADIUS_PX > _AHEAD_PX * abs(self.heading[3]):
            return None
        return np.asarray(-self.heading[:2] / self.heading[3] * RADIUS_PX)


def travel(stretch: Stretch, corners: Mask) -> Travel | None:
    """The travel that best explains these corners, unless it explains too few."""
    heading, shared = _search(stretch, corners)
    field = basis(stretch.points) @ heading
    reach = np.maximum(length(field), 1e-6)
    left = stretch.shifts - _design(stretch.points) @ shared
    nearness = (left * field).sum(axis=1) / reach**2
    across = length(left - nearness[:, np.newaxis] * field)
    noise_px = float(np.median(across[corners]))
    rigid = corners & (across < np.maximum(tolerance(stretch), 3 * noise_px))
    # Close to the point that the camera is heading for, depth does not show.
    telling = rigid & (reach > 0.3)
    if telling.sum() < FEWEST_POINTS:
        return None
    surfaces = _as_surfaces(stretch, nearness, telling)
    low, high = np.percentile(surfaces, [5, 95])
    typical = float(surfaces.clip(low, high).mean())
    depth_range = low - typical, high - typical
    flow = shared[:4] + typical * heading
    return Travel(rigid, heading, flow, nearness - typical, depth_range, noise_px)


def _as_surfaces(stretch: Stretch, nearness: Array, corners: Mask) -> Array:
    """Depth belongs to surfaces, so a corner's counts only if its neighbours share it."""
    neighbours = np.argsort(stretch.gaps[np.ix_(corners, corners)], axis=1)[:, :5]
    return np.asarray(np.median(nearness[corners][neighbours], axis=1))


def _design(points: Array) -> Array:
    flat = basis(points)
    return np.concatenate([flat, (basis(points, 1.0) - flat)[..., :2]], axis=-1)


def _search(stretch: Stretch, corners: Mask) -> tuple[Array, Array]:
    headings = _HEADINGS
    for step in (0.2, 0.07, 0.025):
        costs, _ = _fits(stretch, corners, headings)
        best = headings[costs.argmin()]
        sideways = np.linalg.svd(best[np.newaxis])[2][1:]
        headings = best + step * np.mgrid[-1:2, -1:2].reshape(2, -1).T @ sideways
        headings /= np.linalg.norm(headings, axis=1, keepdims=True)
    costs, shared = _fits(stretch, corners, headings)
    heading = np.zeros(4)
    heading[_SHARED] = headings[costs.argmin()]
    return heading, shared[costs.argmin()]


def _fits(stretch: Stretch, corners: Mask, headings: Array) -> tuple[Array, Array]:
    """For each heading, a robust cost and the shared flow, by reweighted least squares."""
    points, shifts = stretch.points[corners], stretch.shifts[corners]
    design, slack = _design(points), tolerance(stretch)[corners]
    u, v = (headings @ design[:, axis, _SHARED].T for axis in (0, 1))
    scale = 1 / (np.sqrt(u * u + v * v + 1e-4) * slack)
    u, v = u * scale, v * scale
    rows = u[..., np.newaxis] * design[:, 1] - v[..., np.newaxis] * design[:, 0]
    across = u * shifts[:, 1] - v * shifts[:, 0]
    weights = stretch.weights[corners] / stretch.weight(corners)
    prices = _PRICES / (np.mean(stretch.distances[corners] ** 2) + 1)
    trust = np.broadcast_to(weights, across.shape)
    for width in (9.0, 3.0, 1.0, 1.0):
        weighted = (rows * trust[..., np.newaxis]).swapaxes(1, 2)
        shared = np.linalg.solve(weighted @ rows + np.diag(prices), weighted @ across[..., None])
        misses = (across - (rows @ shared)[..., 0]) ** 2
        trust = weights / (1 + misses / width) ** 2
    return misses / (1 + misses) @ weights + shared[..., 0] ** 2 @ prices, shared[..., 0]
