"""A frame seen through half-closed eyes: its masses of tone and colour, and how they mirror."""

import cv2
import numpy as np
from numpy.typing import NDArray

from cinegauge.operators import photometry
from cinegauge.operators.picture import Picture

_SIDE = 96
_AXIS_PLAY = 0.05
_FAINT_EDGE = 0.5

Lab = NDArray[np.float32]


def squinted(picture: Picture) -> Lab:
    """The picture in CIELAB, small, with its lightness stretched if it is dark."""
    rgb = np.asarray(picture.image().convert("RGB"))
    size = np.maximum(np.round(np.array(rgb.shape[1::-1]) * _SIDE / max(rgb.shape)), 16)
    small = cv2.resize(rgb, size.astype(int).tolist(), interpolation=cv2.INTER_AREA)
    lab = photometry.lab(np.asarray(small))
    lab[..., 0] *= np.clip(80 / max(float(np.percentile(lab[..., 0], 99)), 1.0), 1.0, 3.0)
    return lab


def mirror_likeness(lab: Lab) -> float:
    """How well edges match across an upright axis near the middle, or a level one as in a lake.

    Only edges that face the axis count, or every horizon would be symmetric. The inner, middle
    and outer parts all count, the worst most, or a figure on a plain ground or two posts would be.
    """
    return max(_mirrored(lab), _mirrored(np.ascontiguousarray(lab.swapaxes(0, 1))) ** 2)


def _mirrored(lab: Lab) -> float:
    edges = np.diff(cv2.GaussianBlur(lab, (0, 0), 1.5), axis=1)
    # The root keeps one bright lamp from outweighing the room.
    edges = edges / np.sqrt(np.linalg.norm(edges, axis=2, keepdims=True) + _FAINT_EDGE)
    width, best = edges.shape[1], 0.0
    play = round(2 * _AXIS_PLAY * width)
    for shift in range(-play, play + 1):
        part = edges[:, max(shift, 0) : width + min(shift, 0)]
        half = part.shape[1] // 2
        left, right = part[:, :half], -part[:, ::-1][:, :half]
        alike = (left * right).mean(axis=(0, 2))
        energy = (left**2 + right**2).mean(axis=(0, 2)) / 2 + 0.01
        zones = zip(np.array_split(alike, 3), np.array_split(energy, 3), strict=True)
        matches = np.array([a.sum() / e.sum() for a, e in zones])
        best = max(best, float(2 * matches.mean() + matches.min()) / 3)
    return best
