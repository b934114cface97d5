"""Photograph textured panels in space through a pinhole camera.

Lengths are in metres: x runs to the right, y up from the ground, and z away from the camera.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from cinegauge.synthetic.darkroom import Pixels, blend
from cinegauge.synthetic.staging import Size

Point = tuple[float, float, float]
GATE_MM = 36.0
_TEXELS, _LEVELS = 512, 8
_NEAREST_M = 0.05
_SKY = (176, 202, 232)


@dataclass(frozen=True)
class Pose:
    """Where the camera is and how it is set. Positive angles turn it right, up and clockwise."""

    x: float = 0.0
    height: float = 1.6
    z: float = 0.0
    yaw_deg: float = 0.0
    pitch_deg: float = 0.0
    roll_deg: float = 0.0
    focal_mm: float = 35.0
    """For a gate 36 mm across the picture's longer side."""

    @cached_property
    def axes(self) -> NDArray[np.float64]:
        """The picture's right, its down and the line of sight, one to a row."""
        yaw, pitch, roll = np.radians([self.yaw_deg, self.pitch_deg, self.roll_deg])
        right = np.array([np.cos(yaw), 0, -np.sin(yaw)])
        ahead = np.array([np.sin(yaw) * np.cos(pitch), np.sin(pitch), np.cos(yaw) * np.cos(pitch)])
        down = np.cross(right, ahead)
        cos, sin = np.cos(roll), np.sin(roll)
        return np.array([cos * right + sin * down, cos * down - sin * right, ahead])


class Texture:
    """An RGB or RGBA picture, kept at halving sizes so that distant panels do not shimmer."""

    def __init__(self, pixels: Pixels) -> None:
        self.has_alpha = pixels.shape[2] == 4
        self._atlas = np.zeros((_TEXELS + 2, 2 * (_TEXELS + _LEVELS), 4), np.uint8)
        level = pixels if self.has_alpha else cv2.cvtColor(pixels, cv2.COLOR_RGB2RGBA)
        sides = _TEXELS >> np.arange(_LEVELS)
        lefts = np.cumsum(sides + 2) - (sides + 2)
        for side, left in zip(sides.tolist(), lefts.tolist(), strict=True):
            level = cv2.resize(level, (side, side), interpolation=cv2.INTER_AREA)
            padded = cv2.copyMakeBorder(level, 1, 1, 1, 1, cv2.BORDER_REPLICATE)
            self._atlas[: side + 2, left : left + side + 2] = padded
        self._sides, self._lefts = sides.astype(np.float32), lefts.astype(np.float32)

    def sample(
        self, u: NDArray[np.float32], v: NDArray[np.float32], level: NDArray[np.intp]
    ) -> Pixels:
        """RGBA at shares of the picture, which repeats past 1."""
        side = self._sides.take(level)
        x = (u - np.floor(u)) * side + (self._lefts + 0.5).take(level)
        y = (v - np.floor(v)) * side + 0.5
        return np.asarray(cv2.remap(self._atlas, x, y, cv2.INTER_LINEAR), np.uint8)


@dataclass(frozen=True)
class Panel:
    """A flat rectangle, from its top left corner."""

    texture: Texture
    corner: Point
    across: Point
    down: Point
    repeats: tuple[float, float] = (1.0, 1.0)


def photograph(panels: Sequence[Panel], pose: Pose, size: Size) -> Pixels:
    """The RGB picture. What no panel covers is sky."""
    width, height = size
    picture = np.full((height, width, 3), _SKY, np.uint8)
    nearness = np.zeros((height, width), np.float32)
    projected = [(panel, _projection(panel, pose, size)) for panel in panels]
    projected.sort(key=lambda pair: pair[1][2] @ (0.5, 0.5, 1))
    # Solid panels go first and nearest first, which spares drawing what they hide.
    solid = [pair for pair in projected if not pair[0].texture.has_alpha]
    # A cut-out's soft edge needs what lies behind it to be there already.
    cut_out = [pair for pair in reversed(projected) if pair[0].texture.has_alpha]
    for panel, projection in solid + cut_out:
        _draw(panel, projection, picture, nearness)
    return picture


def _projection(panel: Panel, pose: Pose, size: Size) -> NDArray[np.float64]:
    """Takes (u, v, 1) on the panel to (x, y, 1) in pixels, times the depth."""
    focal = pose.focal_mm / GATE_MM * max(size)
    lens = np.array([[focal, 0, (size[0] - 1) / 2], [0, focal, (size[1] - 1) / 2], [0, 0, 1]])
    corner = np.subtract(panel.corner, (pose.x, pose.height, pose.z))
    return np.asarray(lens @ pose.axes @ np.column_stack([panel.across, panel.down, corner]))


def _bounds(projection: NDArray[np.float64], width: int, height: int) -> tuple[slice, slice] | None:
    corners = np.array([(0, 0, 1), (1, 0, 1), (1, 1, 1), (0, 1, 1)]) @ projection.T
    ahead = [corner for corner in corners if corner[2] > _NEAREST_M]
    for start, end in zip(corners, np.roll(corners, 1, axis=0), strict=True):
        if (start[2] > _NEAREST_M) != (end[2] > _NEAREST_M):
            ahead.append(start + (end - start) * (_NEAREST_M - start[2]) / (end[2] - start[2]))
    if not ahead or abs(np.linalg.det(projection)) < 1e-6:
        return None
    seen = np.array([corner[:2] / corner[2] for corner in ahead])
    left, top = np.clip(seen.min(axis=0), 0, (width, height)).astype(int)
    right, bottom = np.clip(seen.max(axis=0) + 1, 0, (width, height)).astype(int)
    return (slice(top, bottom), slice(left, right)) if left < right and top < bottom else None


def _draw(
    panel: Panel, projection: NDArray[np.float64], picture: Pixels, nearness: NDArray[np.float32]
) -> None:
    box = _bounds(projection, picture.shape[1], picture.shape[0])
    if box is None:
        return
    y, x = (np.arange(side.start, side.stop, dtype=np.float32) for side in box)
    back = np.linalg.inv(projection)
    u, v, near = (a * x + (b * y + c)[:, np.newaxis] for a, b, c in back.astype(np.float32))
    shown = (near > nearness[box]) & (np.minimum(u, v) >= 0) & (np.maximum(u, v) <= near)
    left, top, width, height = cv2.boundingRect(shown.view(np.uint8))
    if not width:
        return
    part = np.s_[top : top + height, left : left + width]
    picture, nearness, shown = picture[box][part], nearness[box][part], shown[part]
    u, v, near = u[part], v[part], np.maximum(near[part], np.float32(1e-4))
    across, down = map(float, panel.repeats)
    # A pixel covers an area of texture that grows with the cube of its depth.
    texels = abs(float(np.linalg.det(back))) * across * down * _TEXELS**2
    level = np.clip(float(np.log2(texels)) / 2 + 0.6 - 1.5 * np.log2(near), 0, _LEVELS - 1)
    rgba = panel.texture.sample(u / near * across, v / near * down, level.astype(np.intp))
    rgb = np.asarray(cv2.cvtColor(rgba, cv2.COLOR_RGBA2RGB), np.uint8)
    if panel.texture.has_alpha:
        alpha = rgba[..., 3] * shown
        picture[:] = blend(picture, rgb, alpha)
        shown = alpha > 127
    else:
        cv2.copyTo(rgb, shown.view(np.uint8), picture)
    np.copyto(nearness, near, where=shown)
