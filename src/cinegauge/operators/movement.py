"""The optical flow between two small grey pictures, split into the camera's and the subjects'.

Flow is believed only where it explains a change in the picture, since on a flat wall it is
anything. A point is a complex number, so the camera's shift, zoom and roll are `a + b z`.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from cinegauge.operators.flow import Pixels

Plane = NDArray[np.float32]
Points = NDArray[np.complex64]

_FASTEST_SHARE = 0.003  # Of the picture: a hand in a full shot.
_LEAST_GAIN = 1.0  # Levels of 255 by which flow must beat no flow.
_LEAST_CONTRAST = 8.0
_SLOWEST = 0.015  # Sides a second.
_STRIDE = 4
_FIT_PX = 0.25
_PATCH = (5, 5)


class Movement(NamedTuple):
    """Speeds are in sides a second, and places in sides from the picture's middle."""

    speed: float
    """Of the fastest part of the picture, camera and all."""
    misfit: float
    """The change that flow leaves unexplained, over the picture's contrast."""
    camera_x: float
    camera_y: float
    """How the background moves."""
    camera_zoom: float
    camera_roll: float
    area: float
    """The share of the picture that moves against the background. The rest describe that part."""
    pace: float
    across: float
    down: float
    growth: float
    """How fast it spreads from its own middle."""
    x: float
    y: float


class MovementMeter:
    def __init__(self) -> None:
        self._dis: Any = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
        self._dis.setFinestScale(0)

    def measure(self, before: Pixels, after: Pixels, gap_s: float) -> Movement:
        flow = np.asarray(self._dis.calc(before, after, None)).view(np.complex64)[..., 0]
        side, places = min(before.shape), _places(*before.shape)
        first, second = before.astype(np.float32), after.astype(np.float32)
        shift, turn = _camera(flow, first)
        camera = (shift + turn * places).astype(np.complex64)
        left = _error(first, second, flow)
        moved = _explains(left, _error(first, second, np.zeros_like(flow)))
        rate = 1 / (side * max(gap_s, 1e-3))
        own = (flow - camera) * rate
        acting = _explains(left, _error(first, second, camera)) & (np.abs(own) > _SLOWEST)
        acting &= _stays_in_view(camera)
        acting = cv2.morphologyEx(acting.astype(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3))) > 0
        return Movement(
            float(np.quantile(np.abs(flow) * moved, 1 - _FASTEST_SHARE)) * rate,
            float(left.mean() / max(first.std(), _LEAST_CONTRAST)),
            *(shift.real * rate, shift.imag * rate),
            *(turn.real * side * rate, turn.imag * side * rate),
            float(acting.mean()),
            *_subjects(own[acting], places[acting] / side),
        )


@lru_cache(maxsize=4)
def _places(height: int, width: int) -> Points:
    rows, columns = np.indices((height, width))
    return np.asarray(columns - (width - 1) / 2 + 1j * (rows - (height - 1) / 2), np.complex64)


def _camera(flow: Points, picture: Plane) -> tuple[complex, complex]:
    """The motion that most of the textured picture shares, the edges counting for most."""
    every = np.s_[_STRIDE // 2 :: _STRIDE, _STRIDE // 2 :: _STRIDE]
    moves, places = flow[every].ravel(), _places(*flow.shape)[every].ravel()
    texture = cv2.blur(np.abs(cv2.Laplacian(picture, cv2.CV_32F)), _PATCH)[every].ravel()
    outward = np.abs(places.real) / flow.shape[1] + np.abs(places.imag) / flow.shape[0]
    trust = (np.minimum(texture, 4) + 0.01) * outward
    shift, turn = complex(np.median(moves.real), np.median(moves.imag)), 0j
    for tolerance in _FIT_PX * np.array([4, 2, 1, 1, 0.5, 0.5]):
        weights = trust / (1 + (np.abs(moves - shift - turn * places) / tolerance) ** 2) ** 2
        weights /= weights.sum()
        middle, mean = weights @ places, weights @ moves
        arms = places - middle
        turn = complex(weights @ (arms.conj() * moves) / (weights @ np.abs(arms) ** 2 + 1))
        shift = complex(mean - turn * middle)
    return shift, turn


def _error(first: Plane, second: Plane, flow: Points) -> Plane:
    """What differs once `second` is moved back, whatever the change of exposure."""
    height, width = first.shape
    sources = _places(height, width) + flow + np.complex64(complex(width - 1, height - 1) / 2)
    across, down = np.ascontiguousarray(sources.real), np.ascontiguousarray(sources.imag)
    change = cv2.remap(second, across, down, cv2.INTER_CUBIC, None, cv2.BORDER_REPLICATE) - first
    return np.asarray(cv2.blur(np.abs(change - change.mean()), _PATCH))


def _explains(left: Plane, without: Plane) -> NDArray[np.bool_]:
    return np.asarray(without > 1.25 * left + _LEAST_GAIN)


def _stays_in_view(camera: Points) -> NDArray[np.bool_]:
    height, width = camera.shape
    ends = _places(height, width) + camera
    return np.asarray((np.abs(ends.real) < width / 2 - 2) & (np.abs(ends.imag) < height / 2 - 2))


def _subjects(moves: Points, places: Points) -> tuple[float, float, float, float, float, float]:
    if not len(moves):
        return 0, 0, 0, 0, 0, 0
    mean, middle = complex(moves.mean()), complex(places.mean())
    arms = places - middle
    growth = (arms.conj() * moves).real.mean() / np.sqrt(np.mean(np.abs(arms) ** 2))
    pace = float(np.abs(moves).mean())
    return pace, mean.real, mean.imag, float(growth), middle.real, middle.imag
