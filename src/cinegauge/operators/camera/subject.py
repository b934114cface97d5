"""What in the picture is not the set: a subject that moves or is kept in frame, and captions."""

import numpy as np

from cinegauge.operators.camera.layers import Layer, goes_along, merit
from cinegauge.operators.camera.parallax import Travel
from cinegauge.operators.camera.stretches import Array, Mask, Stretch, length

_WIDEST_SUBJECT = 0.62
_STILL_PX = 0.25
_HELD_SHARE = 0.3  # Of the set's shift, the most that a followed subject moves in the picture.


def overlaid(stretch: Stretch) -> Mask:
    """Corners that may be a subtitle or a watermark: quite still, and near the top or bottom."""
    if np.median(stretch.distances) < 4 * _STILL_PX:
        return np.zeros(len(stretch.points), bool)
    return (stretch.distances < _STILL_PX) & (np.abs(stretch.places[:, 1]) > 0.5)


def ranked(stretch: Stretch, found: list[Layer]) -> list[Layer]:
    """The likeliest to be the set first.

    A subject is one solid shape, and it adds its own movement to the camera's.
    """

    def claim(layer: Layer) -> float:
        expected = layer.shifts(stretch.points)
        votes = layer.corners + 0.5 * goes_along(stretch, expected)
        solidity = 0.5 if _is_solid(stretch, votes > 0.3) else 1.0
        return float(merit(stretch, votes) * solidity / (1 + length(expected).mean()) ** 0.25)

    return sorted(found, key=claim, reverse=True)


def subject_among(stretch: Stretch, found: list[Layer]) -> Layer | None:
    """The largest layer that is one solid shape, with the set on view beside it."""
    solid = [layer for layer in found if _is_solid(stretch, layer.corners)]
    return max(solid, key=lambda layer: layer.corners.sum()) if solid and found[1:] else None


def holds_subject(stretch: Stretch, expected: Array, *, deep: bool) -> bool:
    """Whether a figure keeps its place while the set, shifting as `expected`, passes behind it."""
    x, y = stretch.places.T
    passing = length(expected)
    kept = np.abs((stretch.shifts * expected).sum(axis=1)) < _HELD_SHARE * passing**2
    kept &= (passing > 0.7) & (stretch.distances < passing)
    kept &= ~overlaid(stretch)
    central = kept & (np.abs(x) < 0.6) & (np.abs(y) < 0.6)
    if central.sum() < 5 or central.sum() < 0.4 * kept.sum():
        return False
    if stretch.extent(central)[1] < 0.15 or not _is_solid(stretch, kept, purity=0.5):
        return False
    # The far end of a street keeps its place too, but it stops at the horizon.
    return not deep or np.percentile(y[kept], 90) > 0.35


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


def _is_solid(stretch: Stretch, corners: Mask, purity: float = 0.65) -> bool:
    """Whether the corners keep to one part of the picture, and have it mostly to themselves."""
    if stretch.extent(corners)[0] > _WIDEST_SUBJECT:
        return False
    low, high = np.percentile(stretch.places[corners], [12, 88], axis=0)
    inside = ((stretch.places >= low) & (stretch.places <= high)).all(axis=1)
    return bool((inside & corners).sum() >= purity * inside.sum())
