"""A frame within the frame: a bright opening in a dark surround, or posts and a lintel."""

import cv2
import numpy as np

from cinegauge.operators.composition.masses import Lab
from cinegauge.operators.lines import Lines
from cinegauge.operators.photometry import covering
from cinegauge.operators.picture import Box

_OPENING_AREAS = (0.05, 0.7)
_BARE_OPENING_AREA = 0.15  # With no one in it, a smaller bright patch is a lamp or a moon.
_MOST_FILLED = 0.65  # Beyond this the bright patch is the figure itself, lit against the dark.
_STEP = 22.0  # In CIELAB lightness. A vignette or a glow fades too slowly to reach it.
_SQUARE_DEG = 10.0
_CORNER = 0.05
_LEAST_POST = 0.35


def opening(lab: Lab, figures: list[Box]) -> float:
    """How much of the outline of the largest bright patch is an abrupt step to the dark."""
    light = np.asarray(cv2.GaussianBlur(lab[..., 0], (0, 0), 0.8))
    level = cv2.threshold(light.astype(np.uint8), 0, 1, cv2.THRESH_OTSU)[0]
    cast = covering(figures, *light.shape)
    bright = cv2.morphologyEx((light > level).astype(np.uint8), cv2.MORPH_CLOSE, np.ones((5, 5)))
    outlines = cv2.findContours(bright, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    if not outlines:
        return 0.0
    hull = np.zeros_like(bright)
    cv2.fillConvexPoly(hull, cv2.convexHull(max(outlines, key=cv2.contourArea)), 1)
    inside = hull > 0
    least = _OPENING_AREAS[0] if cast[inside].any() else _BARE_OPENING_AREA
    if not least < inside.mean() < _OPENING_AREAS[1] or inside[:, [0, -1]].any():
        return 0.0
    # A window behind someone's shoulder frames no one.
    if cast[inside].mean() > _MOST_FILLED or (cast.any() and inside[cast].mean() < 0.5):
        return 0.0
    # With no one in it and no lintel, it is a board or a pillar.
    if not cast.any() and inside[0].any():
        return 0.0
    outline = inside & (cv2.erode(hull, np.ones((3, 3))) == 0)
    step = cv2.morphologyEx(light, cv2.MORPH_GRADIENT, np.ones((5, 5)))
    dark_around = np.mean(light[~inside] <= level)
    return float(np.mean(step[outline] > _STEP) * dark_around**2)


def doorway(lines: Lines, figure: Box) -> float:
    """How much of the top of the best doorway or window around a figure is there."""
    left, top, right, bottom = figure
    low, high = lines.shares.min(axis=1), lines.shares.max(axis=1)
    x, y = lines.shares.mean(axis=1).T
    beside = np.minimum(high[:, 1], bottom) - np.maximum(low[:, 1], top) > 0.4 * (bottom - top)
    posts = (abs(lines.slants_deg) > 90 - _SQUARE_DEG) & (high[:, 1] - low[:, 1] > _LEAST_POST)
    lintels = (abs(lines.slants_deg) < _SQUARE_DEG) & (y < top + _CORNER)
    best = 0.0
    for a in np.flatnonzero(posts & beside & (x < left + _CORNER)):
        for b in np.flatnonzero(posts & beside & (x > max(right - _CORNER, x[a] + 2 * _CORNER))):
            joining = (
                lintels & (abs(y - low[a, 1]) < 2 * _CORNER) & (abs(y - low[b, 1]) < 2 * _CORNER)
            )
            shared = np.minimum(high[joining, 0], x[b]) - np.maximum(low[joining, 0], x[a])
            best = max(best, shared.max(initial=0.0) / (x[b] - x[a]))
    return float(best)
