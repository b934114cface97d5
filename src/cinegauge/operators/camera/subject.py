"""What in the picture is not the set: a subject that moves or is kept in frame, and captions."""

import numpy as np
import scipy

from cinegauge.operators.camera.layers import RADIUS_PX, Layer, basis, solve, tolerance
from cinegauge.operators.camera.parallax import Travel
from cinegauge.operators.camera.stretches import Array, Mask, Stretch, length

_WIDEST_SUBJECT = 0.62
_LINK_PX = 45.0
_FEWEST_IN_FIGURE = 5
_WAIST, _KNEE = 0.22, 0.45  # From the centre to the bottom: how low a subject reaches.
_STILL_PX = 0.25
_HELD_SHARE = 0.3  # Of the set's shift, the most that a followed subject moves in the picture.


def overlaid(stretch: Stretch) -> Mask:
    """Corners that may be a subtitle or a watermark: quite still, and near the top or bottom."""
    if np.median(stretch.distances) < 4 * _STILL_PX:
        return np.zeros(len(stretch.points), bool)
    return (stretch.distances < _STILL_PX) & (np.abs(stretch.places[:, 1]) > 0.5)


def main_figure(stretch: Stretch, layer: Layer) -> Mask:
    """The corners of the largest solid shape near the middle that moves as one, if there is any.

    It may be the layer itself, since a large subject can outvote the set.
    """
    groups = [layer.corners, *_clusters(stretch, layer)]
    solid = [group for group in groups if is_solid(stretch, group)]
    centrality = 1.2 - np.abs(stretch.places[:, 0])
    return max(solid, key=lambda group: centrality @ group, default=np.zeros_like(layer.corners))


def _clusters(stretch: Stretch, layer: Layer) -> list[Mask]:
    """Groups of neighbours that depart from a layer in about the same way."""
    departures = stretch.shifts - layer.shifts(stretch.points)
    sizes = length(departures)
    strays = sizes > 1.3 * tolerance(stretch, layer.flow)
    alike = scipy.spatial.distance.cdist(departures, departures) < 0.3 * np.minimum.outer(
        sizes, sizes
    )
    linked = alike & (stretch.gaps < _LINK_PX) & np.outer(strays, strays)
    _, names = scipy.sparse.csgraph.connected_components(
        scipy.sparse.csr_array(linked), directed=False
    )
    return [names == name for name in np.flatnonzero(np.bincount(names) >= _FEWEST_IN_FIGURE)]


def is_locked_off(stretch: Stretch, corners: Mask, rivals: Mask) -> bool:
    """Whether these corners stand dead still, as only a tripod or a held subject makes them.

    A held subject has the moving set on both sides of it.
    """
    strayed = length(stretch.paths - stretch.paths[0]).max(axis=0)
    still = corners & (strayed < _STILL_PX + 0.1) & ~overlaid(stretch)
    moving = rivals & (stretch.distances > 4 * _STILL_PX)
    if still.sum() < max(2 * _FEWEST_IN_FIGURE, 0.4 * corners.sum(), 0.35 * moving.sum()):
        return False
    x = stretch.places[:, 0]
    left, right = np.percentile(x[still], [15, 85])
    return bool(min((moving & (x < left)).sum(), (moving & (x > right)).sum()) < 3)


def holds_subject(stretch: Stretch, expected: Array, figure: Mask, *, deep: bool) -> bool:
    """Whether a figure keeps its place or its size while the set shifts as `expected`."""
    across, down, _, spread = solve(basis(stretch.points), expected)
    if abs(spread) > 0.6 * np.hypot(across, down):
        # Whatever lies far ahead of a dolly keeps its place and size, so only a whole figure tells.
        return _keeps_place(stretch, expected, _KNEE) or _keeps_size(stretch, spread, figure)
    return _keeps_place(stretch, expected, _WAIST if deep else -1)


def _keeps_place(stretch: Stretch, expected: Array, reach: float) -> bool:
    x, y = stretch.places.T
    passing = length(expected)
    shares = np.abs((stretch.shifts * expected).sum(axis=1)) / (passing**2 + 1e-9)
    telling = (passing > max(0.7, 0.4 * np.median(passing))) & ~overlaid(stretch)
    kept = telling & (shares < _HELD_SHARE) & (stretch.distances < passing)
    central = kept & (np.abs(x) < 0.6) & (np.abs(y) < 0.6)
    if central.sum() < max(_FEWEST_IN_FIGURE, 0.4 * kept.sum()):
        return False
    if stretch.extent(central)[1] < 0.15 or not is_solid(stretch, kept, purity=0.5):
        return False
    # A figure has an outline. A set that only grows slower with distance has none.
    beside = stretch.gaps[central].min(axis=0) < _LINK_PX / 2
    halfway = telling & beside & ~kept & (shares < 2 * _HELD_SHARE)
    return bool(halfway.sum() < 0.8 * central.sum() and (kept & beside & (y > reach)).sum() >= 2)


def _keeps_size(stretch: Stretch, spread: float, figure: Mask) -> bool:
    """A walker bobs too much to keep a place. One who stood would grow faster than the set."""
    if figure.sum() < 2 * _FEWEST_IN_FIGURE:
        return False
    x, y = stretch.places[figure].T
    central = abs(np.median(x)) < 0.5 and y.min() < -_WAIST and (y > _KNEE).sum() >= 2
    if not central or abs(spread) < max(1.5, 1.5 * abs(np.median(stretch.shifts[figure, 0]))):
        return False
    before, after = (
        scipy.spatial.distance.pdist(points[figure]) + 1e-3 for points in stretch.paths[[0, -1]]
    )
    return bool(abs(np.median(np.log(after / before))) * RADIUS_PX < _HELD_SHARE * abs(spread))


def orbits(stretch: Stretch, depth: Travel) -> Array | None:
    """The far set's flow, if the camera turns against its travel, so that nearer things lag."""
    if abs(depth.heading[0]) < 0.9:
        return None
    nearness = depth.nearness[depth.corners].clip(*depth.depth_range)
    lowness = stretch.places[depth.corners, 1]
    # Parallax leaves open which end is near. It is the lower one, and the one with fewer corners.
    cue = np.mean(nearness * (lowness - lowness.mean())) / (lowness.std() + 1e-9)
    cue -= np.median(nearness)
    far, near = (
        depth.flow + end * depth.heading for end in depth.depth_range[:: 1 if cue > 0 else -1]
    )
    lag = (far[0] - near[0]) * np.sign(far[0])
    return far if 0 < lag < 3 * abs(far[0]) else None


def is_solid(stretch: Stretch, corners: Mask, purity: float = 0.65) -> bool:
    """Whether the corners keep to one part of the picture, and have it mostly to themselves."""
    if not corners.any() or stretch.extent(corners)[0] > _WIDEST_SUBJECT:
        return False
    low, high = np.percentile(stretch.places[corners], [12, 88], axis=0)
    inside = ((stretch.places >= low) & (stretch.places <= high)).all(axis=1)
    return bool((inside & corners).sum() >= purity * inside.sum())
