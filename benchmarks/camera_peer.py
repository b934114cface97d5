"""The usual way to read a camera: one similarity transform for each two frames, by RANSAC."""

from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np

from cinegauge.media.reader import read_frames
from cinegauge.operators.camera.labels import DIRECTIONS

_KINDS = "pan", "tilt", "roll", "zoom"
_SIDE_PX = 320
_RADIUS_PX = 106
_LEAST_PX = 4


def global_motion(path: Path) -> list[str]:
    """It sees no depth, so it names every move as a turn or a zoom."""
    greys = (cv2.cvtColor(frame.rgb(_SIDE_PX), cv2.COLOR_RGB2GRAY) for frame in read_frames([path]))
    total = sum((_step(*pair) for pair in pairwise(greys)), np.zeros(4))
    least = max(_LEAST_PX, 0.35 * np.abs(total).max())
    moved = sorted(zip(_KINDS, total, strict=True), key=lambda move: -abs(move[1]))
    return [DIRECTIONS[kind][int(px > 0)] for kind, px in moved if abs(px) > least] or ["static"]


def _step(before: np.ndarray, after: np.ndarray) -> np.ndarray:
    """Pixels right, up, clockwise and in, as the camera goes."""
    corners = cv2.goodFeaturesToTrack(before, 200, 0.01, 8)
    if corners is None:
        return np.zeros(4)
    moved, found, _ = cv2.calcOpticalFlowPyrLK(before, after, corners, None)
    if found.sum() < 3:
        return np.zeros(4)
    centre, kept = np.float32(before.shape[::-1]) / 2, found.ravel() > 0
    fit, _ = cv2.estimateAffinePartial2D(
        corners[kept] - centre, moved[kept] - centre, ransacReprojThreshold=0.5
    )
    if fit is None:
        return np.zeros(4)
    turn = np.log(complex(*fit[:, 0])) * _RADIUS_PX
    return np.array([-fit[0, 2], fit[1, 2], -turn.imag, turn.real])
