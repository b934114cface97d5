"""What in the picture is not the set: a subject that moves or is kept in frame, and captions."""

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import cdist, pdist

from cinegauge.operators.camera.layers import RADIUS_PX, Layer, basis, solve, tolerance
from cinegauge.operators.camera.parallax import Travel
from cinegauge.operators.camera.stretches import Array, Mask, Stretch, length

_WIDEST_SUBJECT = 0.62
_LINK_PX = 45.0
_FEWEST_IN_FIGURE = 5
_WAIST = 0.3  # Of the way from the centre to the bottom. A subject reaches lower.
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
    groups = [layer.corners, *_clusters(stretch, stretch.shifts - layer.shifts(stretch.points))]
    solid = [group for group in groups if is_solid(stretch, group)]
    centrality = 1.2 - np.abs(stretch.places[:, 0])
    return max(solid, key=lambda group: centrality @ group, default=np.zeros_like(layer.corners))


def _clusters(stretch: Stretch, departures: Array) -> list[Mask]:
    """Groups of neighbours that depart from a layer in about the same way."""
    sizes = length(departures)
    strays = sizes > 1.3 * tolerance(stretch)
    alike = cdist(departures, departures) < 0.3 * np.minimum.outer(sizes, sizes)
    linked = alike & (stretch.gaps < _LINK_PX) & np.outer(strays, strays)
    _, names = connected_components(csr_array(linked), directed=False)
    return [names == name for name in np.flatnonzero(np.bincount(names) >= _FEWEST_IN_FIGURE)]


def holds_subject(stretch: Stretch, expected: Array, figure: Mask, *, deep: bool) -> bool:
    """Whether a figure keeps its place or its size while the set shifts as `expected`."""
    return _keeps_place(stretch, expected, deep) or _keeps_size(stretch, expected, figure)


def _keeps_place(stretch: Stretch, expected: Array, deep: bool) -> bool:
    x, y = stretch.places.T
    passing = length(expected)
    kept = np.abs((stretch.shifts * expected).sum(axis=1)) < _HELD_SHARE * passing**2
    kept &= (passing > 0.7) & (stretch.distances < passing)
    kept &= ~overlaid(stretch)
    central = kept & (np.abs(x) < 0.6) & (np.abs(y) < 0.6)
    if central.sum() < 5 or central.sum() < 0.4 * kept.sum():
        return False
    if stretch.extent(central)[1] < 0.15 or not is_solid(stretch, kept, purity=0.5):
        return False
    # The far end of a street keeps its place too, but it stops at the horizon.
    return (
        not deep
        or (kept & (y > _WAIST) & (stretch.gaps[central].min(axis=0) < _LINK_PX / 2)).sum() >= 2
    )


def _keeps_size(stretch: Stretch, expected: Array, figure: Mask) -> bool:
    """A walker bobs too much to keep a place. One who stood would grow faster than the set."""
    if figure.sum() < 2 * _FEWEST_IN_FIGURE:
        return False
    _, _, _, spread = solve(basis(stretch.points), expected)
    x, y = stretch.places[figure].T
    central = abs(np.median(x)) < 0.5 and y.min() < 0 and y.max() > _WAIST
    if not central or abs(spread) < max(1.5, 1.5 * abs(np.median(stretch.shifts[figure, 0]))):
        return False
    before, after = (pdist(points[figure]) + 1e-3 for points in stretch.paths[[0, -1]])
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
