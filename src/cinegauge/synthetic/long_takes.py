"""Photograph a long take: flat figures before a set, under the conditions that it names."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from cinegauge.synthetic.assets import backdrop, cutout
from cinegauge.synthetic.blocking import LongTake, Pose
from cinegauge.synthetic.darkroom import Pixels, blend, resize
from cinegauge.synthetic.encoding import encode, exact_rate
from cinegauge.synthetic.staging import Size

Matrix = NDArray[np.float64]

_HIDDEN = 0.12  # Of a figure, below the frame: it is cut off at the waist.
_SPRITE_SIZE = 0.7
_WAVES = 6
_REFRAME_EVERY_S, _REFRAME_S = 3.7, 1.5
_BYSTANDER = "rocket"


def render_long_take(
    take: LongTake, path: Path, *, size: Size = (320, 180), frame_rate: float = 12
) -> None:
    """Write it in the format that the suffix names. The blocking suits a 16:9 frame."""
    rate = exact_rate(frame_rate)
    encode(long_take_pictures(take, size, float(rate)), None, path, size, rate)


def long_take_pictures(take: LongTake, size: Size, frame_rate: float) -> Iterator[Pixels]:
    """RGB, the first at 0 s."""
    stage = _Stage(take, size)
    return (stage.picture(i / frame_rate) for i in range(round(take.duration_s * frame_rate) or 1))


class _Stage:
    def __init__(self, take: LongTake, size: Size) -> None:
        self._take, self._conditions, self._size = take, take.conditions, size
        self._lot = lot = np.random.default_rng(take.seed)
        plate = backdrop(take.set)
        self._set = resize(plate, 1.2 * max(size[0] / plate.shape[1], size[1] / plate.shape[0]))
        self._view = lot.uniform(0.1, 0.9) * self._set.shape[1]
        self._sprites = {
            name: _sprite(name, round(lot.uniform(-25, 25)), size[1])
            for name in [_BYSTANDER] * take.conditions.bystander + list(take.cast)
        }
        self._pitches, self._phases = lot.uniform(0.3, 1, (4, _WAVES)), lot.random((4, _WAVES))
        self._rows, self._columns = np.indices(size[::-1], np.float32) / size[1]

    def picture(self, time_s: float) -> Pixels:
        camera = self._camera(time_s)
        placed = camera @ _moved(-self._view, 0.08 * self._size[1] - self._set.shape[0])
        picture = self._rippled(self._warped(self._set, placed, cv2.BORDER_REFLECT), time_s)
        for name, sprite in self._sprites.items():
            placed = camera @ self._placing(sprite, self._pose(name, time_s))
            rgba = self._warped(sprite, placed, cv2.BORDER_CONSTANT)
            rgb = cast(Pixels, cv2.cvtColor(rgba, cv2.COLOR_RGBA2RGB))
            picture = blend(picture, rgb, rgba[..., 3])
        return self._exposed(picture, time_s)

    def _pose(self, name: str, time_s: float) -> Pose:
        if name in self._take.cast:
            return self._take.pose_at(name, time_s)
        return Pose(x=-0.72, size=0.45, lean=8 * self._wander(2, time_s, 1.0))

    def _camera(self, time_s: float) -> Matrix:
        """From the stage's pixels to the frame's."""
        given, (width, height) = self._conditions, self._size
        reframed = given.reframing * _reframing(time_s + 2 * _REFRAME_EVERY_S * self._phases[0, 0])
        x = reframed + given.drift * 2 * math.sin(time_s / 2)
        if given.following:
            x += given.following * self._take.pose_at(next(iter(self._take.cast)), time_s).x
        across, down = (given.shake * self._wander(i, time_s, given.shake_hz) for i in (0, 1))
        zoom = np.diag([1 + reframed, 1 + reframed, 1])
        return _moved(width / 2, height) @ zoom @ _moved((across - x) * height, down * height)

    def _placing(self, sprite: Pixels, pose: Pose) -> Matrix:
        height = self._size[1]
        turn = cv2.getRotationMatrix2D((0, 0), pose.lean, pose.size * height / sprite.shape[0])
        foot = _moved(pose.x * height, (_HIDDEN - pose.lift) * pose.size * height)
        upright = _moved(-sprite.shape[1] / 2, -sprite.shape[0])
        return np.asarray(foot @ np.vstack([turn, [0, 0, 1]]) @ upright)

    def _warped(self, layer: Pixels, matrix: Matrix, border: int) -> Pixels:
        return cast(Pixels, cv2.warpAffine(layer, matrix[:2], self._size, borderMode=border))

    def _rippled(self, picture: Pixels, time_s: float) -> Pixels:
        if not (depth := self._conditions.ripple):
            return picture
        rows, columns, height = self._rows, self._columns, self._size[1]
        # Rates with no common period, so that no picture comes back exactly.
        across = np.sin(23 * rows + 7.1 * time_s) + np.sin(17 * columns + 9 * rows - 4.3 * time_s)
        down = np.sin(19 * columns + 5.9 * time_s) + np.sin(29 * rows - 8 * columns - 3.1 * time_s)
        x, y = (columns + depth * across) * height, (rows + depth * down) * height
        return cast(Pixels, cv2.remap(picture, x, y, cv2.INTER_LINEAR, None, cv2.BORDER_REFLECT))

    def _exposed(self, picture: Pixels, time_s: float) -> Pixels:
        given = self._conditions
        gain = given.exposure * (1 + given.flicker * self._wander(3, time_s, 0.5))
        if gain == 1 and not given.grain:
            return picture
        grain = given.grain * self._lot.standard_normal((*picture.shape[:2], 1), np.float32)
        return cast(Pixels, np.clip(picture * np.float32(gain) + grain, 0, 255).astype(np.uint8))

    def _wander(self, channel: int, time_s: float, hz: float) -> float:
        """Smooth noise, with a standard deviation of 1."""
        turns = hz * self._pitches[channel] * time_s + self._phases[channel]
        return float(np.sin(2 * np.pi * turns).sum() * math.sqrt(2 / _WAVES))


def _sprite(name: str, costume_hue: float, height: int) -> Pixels:
    rgba = cutout(name, costume_hue).rgba
    return resize(rgba, _SPRITE_SIZE * height / rgba.shape[0])


def _reframing(time_s: float) -> float:
    """Rests at 0 and at 1 by turns, and moves smoothly between."""
    turn, since_s = divmod(time_s, _REFRAME_EVERY_S)
    share = (1 - math.cos(math.pi * min(since_s / _REFRAME_S, 1))) / 2
    return 1 - share if turn % 2 else share


def _moved(x: float, y: float) -> Matrix:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], np.float64)
