"""A frame coloured by how the motion in it changes, which a small model cannot see in frames.

What moves on as before is green, what stops or turns is red, and what starts is magenta. What
keeps still against the background is dark grey.
"""

import cv2
import numpy as np
from PIL import Image

from cinegauge.operators.flow import Flow, Pixels

_AREA = 320 * 180  # The lengths below are in the pixels of such a picture.
_LEAST_SIDE = 32
_CORNERS, _CORNER_GAP = 200, 8
_NOISE, _CLEAR = 3, 7  # Grey levels of change.
_CREEP = 0.25
_DIMMED = 0.2


def tinted(before: Image.Image, now: Image.Image, after: Image.Image) -> Image.Image:
    scale = (_AREA / (now.width * now.height)) ** 0.5
    width, height = (max(round(side * scale), _LEAST_SIDE) for side in now.size)
    earlier, grey, later = (
        np.asarray(picture.convert("L").resize((width, height), Image.Resampling.BOX))
        for picture in (before, now, after)
    )
    came, goes = -_own_motion(grey, earlier), _own_motion(grey, later)
    was, will, swerve = (np.linalg.norm(flow, axis=2) for flow in (came, goes, goes - came))
    total = was + will + 1e-3
    colour = np.dstack([swerve, total - swerve, np.maximum(will - was, 0)]) / total[..., None]
    moving = np.clip(total / 2 - _CREEP, 0, 1)[..., None]
    picture = moving * colour * 255 + (1 - moving) * _DIMMED * grey[..., None]
    return Image.fromarray(picture.clip(0, 255).astype(np.uint8))


def _own_motion(grey: Pixels, other: Pixels) -> Flow:
    """From `grey` to `other`, less the camera's. Flow spills over edges, so it needs a change."""
    steady = _steadied(other, grey)
    flow = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_MEDIUM).calc(grey, steady, None)  # type: ignore[call-overload]
    change = cv2.absdiff(*(cv2.GaussianBlur(each, (0, 0), 1) for each in (grey, steady)))
    spread = cv2.GaussianBlur(change.astype(np.float32), (0, 0), 3)
    return np.asarray(flow * np.clip((spread - _NOISE) / (_CLEAR - _NOISE), 0, 1)[..., None])


def _steadied(other: Pixels, grey: Pixels) -> Pixels:
    """`other` as the camera of `grey` would have seen it, if there is enough to line up."""
    corners = cv2.goodFeaturesToTrack(grey, _CORNERS, 0.01, _CORNER_GAP)
    if corners is None:
        return other
    moved, found, _ = cv2.calcOpticalFlowPyrLK(grey, other, corners, corners.copy())
    if found.sum() < 2:
        return other
    camera, _ = cv2.estimateAffinePartial2D(
        corners[found > 0], moved[found > 0], ransacReprojThreshold=1
    )
    if camera is None:
        return other
    # What the other frame does not cover counts as unchanged.
    flags, size = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, grey.shape[::-1]
    steady = cv2.warpAffine(other, camera, size, grey.copy(), flags, cv2.BORDER_TRANSPARENT)
    return np.asarray(steady, np.uint8)
