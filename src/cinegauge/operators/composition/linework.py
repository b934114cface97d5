"""What the long lines of a frame do: lie level, stand, slant, cross it, converge or peak."""

import numpy as np

from cinegauge.operators.lines import Floats, Lines

_LONG = 0.25  # A shorter line counts for less than its length: it is texture more than design.
_PARALLEL_DEG = 7.0
_GOVERNING_SPANS = 1.2  # A horizon and a little more, or two posts of over half the height.
_SLANTS_DEG = np.concatenate([np.arange(-72, -17, 3.0), np.arange(18, 73, 3.0)])
_DIAGONAL_DEG, _DIAGONAL_ASIDE = 14.0, 0.13
_AIM = np.sin(np.radians(3.0))
_BEARINGS = 18
_RAYS, _LONG_RAY, _AIMED_BY_CHANCE = 24, 0.1, 0.1
_APEX_GAP = 0.06


def dominance(lines: Lines, slant_deg: float) -> float:
    """The share of the lines that run at this slant, lessened if they span little of the frame."""
    weights = _weights(lines)
    along = weights[_turn_deg(lines, slant_deg) < _PARALLEL_DEG].sum()
    if not along:
        return 0.0
    slant = np.radians(slant_deg)
    span = 1 / np.max(np.abs([np.cos(slant), np.sin(slant)]) / lines.size)
    return float(along / weights.sum() * min(along / span / _GOVERNING_SPANS, 1.0))


def slanting(lines: Lines) -> float:
    return max(dominance(lines, slant) for slant in _SLANTS_DEG)


def horizon_y(lines: Lines) -> float | None:
    """The height, as a share from the top, of the longest level line if it spans half the frame."""
    level = lines.where(_turn_deg(lines, 0) < _PARALLEL_DEG)
    if level.lengths.max(initial=0.0) < lines.size[0] / 2:
        return None
    return float(level.shares[level.lengths.argmax(), :, 1].mean())


def diagonal_cover(lines: Lines) -> float:
    """How much of a corner-to-corner diagonal has a long line running along it."""
    width, height = lines.size
    reach = np.hypot(width, height) / 2
    marks, covers = np.linspace(-reach, reach, 100)[:, None], []
    for x, y in np.array([(width, height), (width, -height)]) / (2 * reach):
        following = _turn_deg(lines, np.degrees(np.arctan2(-y, x))) < _DIAGONAL_DEG
        near = np.abs(lines.middles @ (-y, x)) < _DIAGONAL_ASIDE
        along = lines.ends[following & near & (lines.lengths > _LONG / 2)] @ (x, y)
        covers.append(((along.min(axis=1) < marks) & (marks < along.max(axis=1))).any(axis=1))
    return float(np.mean(covers, axis=1).max())


def convergence(lines: Lines) -> float:
    """The length of slanting line that runs to one point in the frame, from several sides.

    The strongest bearing is left out, since lines side by side point nowhere.
    """
    rays = _slanted(lines, 8, 82)
    points = _crossings(Lines(rays.ends[:_RAYS], rays.size))
    offsets = rays.middles - points[:, None, :2]
    short_of = np.linalg.norm(offsets, axis=2) > 0.4 * rays.lengths
    aimed = (np.abs(rays.misses(points)) < _AIM) & short_of
    bearings = (np.arctan2(offsets[..., 1], offsets[..., 0]) / (2 * np.pi) % 1 * _BEARINGS) // 1
    weights = _weights(rays, _LONG_RAY)
    from_each = [(aimed & (bearings == b)) @ weights for b in range(_BEARINGS)]
    length = np.sort(from_each, axis=0)[:-1].sum(axis=0).max(initial=0.0)
    return float(max(length - _AIMED_BY_CHANCE * weights.sum(), 0.0))


def peak_side(lines: Lines) -> float:
    """The shorter side, in frame heights, of the largest peak that two lines make."""
    sides = _slanted(lines, 20, 72)
    tops = sides.ends[np.arange(len(sides.ends)), sides.ends[:, :, 1].argmin(axis=1)]
    left, right = sides.slants_deg > 0, sides.slants_deg < 0
    meeting = np.linalg.norm(tops[left, None] - tops[right], axis=2) < _APEX_GAP
    shorter = np.minimum.outer(sides.lengths[left], sides.lengths[right])
    # A road runs to the horizon, near the middle; a roof or a mountain stands above it.
    high = tops[left, 1, None] < -0.1 * lines.size[1]
    return float((shorter * meeting * high).max(initial=0.0) / lines.size[1])


def _weights(lines: Lines, long: float = _LONG) -> Floats:
    return lines.lengths * np.minimum(lines.lengths / long, 1.0)


def _turn_deg(lines: Lines, slant_deg: float) -> Floats:
    return np.abs((lines.slants_deg - slant_deg + 90) % 180 - 90)


def _slanted(lines: Lines, least_deg: float, most_deg: float) -> Lines:
    return lines.where((least_deg < abs(lines.slants_deg)) & (abs(lines.slants_deg) < most_deg))


def _crossings(lines: Lines) -> Floats:
    """Where the lines, drawn on, would meet within the frame, as homogeneous points."""
    ends = np.concatenate([lines.ends, np.ones((len(lines.ends), 2, 1))], axis=2)
    equations = np.cross(ends[:, 0], ends[:, 1])
    first, second = np.triu_indices(len(equations), 1)
    points = np.cross(equations[first], equations[second])
    inside = (np.abs(points[:, :2]) < np.abs(points[:, 2:]) * lines.size / 2).all(axis=1)
    return np.asarray(points[inside] / points[inside, 2:])
