"""Photograph a take: its set and figures as flat layers under a camera that pans and zooms.

Layers are laid out in the pixels of the take's widest framing, and are scaled to that once.
A frame then costs one sub-pixel warp per layer, which keeps slow moves smooth.
"""

from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np

from cinegauge.synthetic.assets import FIGURES, backdrop, cutout
from cinegauge.synthetic.darkroom import Pixels, blend, defocus, grade, resize
from cinegauge.synthetic.staging import Placement, Size, Take

_HEADROOM = 0.02
# Characters are cut off at the waist, so that edge must stay below the frame.
_FLOOR = {"character": 1.01, "prop": 0.98}


@dataclass(frozen=True)
class _Layer:
    pixels: Pixels
    left: float
    top: float
    walk: float = 0.0


class Camera:
    """A camera set up for one take."""

    def __init__(self, take: Take, size: Size) -> None:
        self._take = take
        self._size = size
        self._set = _dress_set(take, size)
        self._figures = [_place(placement, size) for placement in take.figures]

    def frame(self, progress: float) -> Pixels:
        """The RGB picture at `progress`, which is held between 0 and 1."""
        take, progress = self._take, min(max(progress, 0.0), 1.0)
        # Past its edges the set goes on as its mirror image.
        picture = self._project(self._set, progress, cv2.BORDER_REFLECT)
        picture = self._focus(picture, take.set_blur, progress)
        for layer in self._figures:
            rgba = self._project(layer, progress, cv2.BORDER_CONSTANT)
            rgba = self._focus(rgba, take.figure_blur, progress)
            rgb = cast(Pixels, cv2.cvtColor(rgba, cv2.COLOR_RGBA2RGB))
            picture = blend(picture, rgb, rgba[..., 3])
        picture = grade(picture, take.exposure, take.warmth, take.saturation)
        return defocus(picture, take.blur * self._size[1])

    def _focus(self, pixels: Pixels, blur: tuple[float, float], progress: float) -> Pixels:
        return defocus(pixels, (blur[0] + (blur[1] - blur[0]) * progress) * self._size[1])

    def _project(self, layer: _Layer, progress: float, border: int) -> Pixels:
        (width, height), (start, end), (right, up) = self._size, self._take.zoom, self._take.pan
        scale = (start + (end - start) * progress) / min(start, end)
        centre_x = width * (0.5 + right * progress)
        # A tilt down starts high and ends level, so it never looks under a figure.
        centre_y = height * (0.5 - up * progress + min(up, 0))
        x = width / 2 + scale * (layer.left + layer.walk * progress - centre_x)
        y = height / 2 + scale * (layer.top - centre_y)
        matrix = np.array([[scale, 0, x], [0, scale, y]])
        return cast(Pixels, cv2.warpAffine(layer.pixels, matrix, self._size, borderMode=border))


def _dress_set(take: Take, size: Size) -> _Layer:
    (width, height), plate = size, backdrop(take.set)
    cover = max(width / plate.shape[1], height / plate.shape[0])
    pixels = resize(plate, cover * min(take.zoom))
    left = (width - pixels.shape[1] * (1 + take.view)) / 2
    # The ground stays in view: the launch pad's lights are at the very bottom.
    return _Layer(pixels, left, height - pixels.shape[0])


def _place(placement: Placement, size: Size) -> _Layer:
    (width, height), figure = size, cutout(placement.figure, placement.costume_hue)
    pixels = resize(figure.rgba, placement.size * height / figure.rgba.shape[0])
    anchor = figure.anchor
    if placement.mirrored:
        pixels, anchor = np.ascontiguousarray(pixels[:, ::-1]), 1 - anchor
    top = max(_HEADROOM, _FLOOR[FIGURES[placement.figure].kind] - placement.size)
    left = placement.x * width - anchor * pixels.shape[1]
    return _Layer(pixels, left, top * height, placement.walk * width)
