"""Operations on 8-bit pictures: mattes, colour and focus. None changes its input."""

from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from cinegauge.synthetic.outlines import Outline

Pixels = NDArray[np.uint8]
Ramp = tuple[tuple[int, int, int, int], ...]
"""Stops of (grey level, red, green, blue), by rising grey level."""

_FEATHER_PX = 1.0
_LUMA = (0.299, 0.587, 0.114)
_WARM_GAIN = np.array([0.25, 0.03, -0.25])


def matte(picture: Pixels, outline: Outline) -> Pixels:
    """A feathered mask of the picture's size: 255 inside the outline, 0 outside."""
    mask = np.zeros(picture.shape[:2], np.uint8)
    if outline:
        cv2.fillPoly(mask, [np.array(outline, np.int32).reshape(-1, 2)], (255,))
    return defocus(mask, _FEATHER_PX)


def blend(under: Pixels, over: Pixels, alpha: Pixels) -> Pixels:
    """Lay one RGB picture over another through a mask."""
    weight = alpha.astype(np.float32) / 255
    return cast(Pixels, cv2.blendLinear(over, under, weight, 1 - weight))


def mix(first: Pixels, second: Pixels, share: float) -> Pixels:
    """A double exposure with this share of the second picture."""
    return cast(Pixels, cv2.addWeighted(first, 1 - share, second, share, 0))


def tint(grey: Pixels, ramp: Ramp) -> Pixels:
    """Colour a grey picture."""
    levels, *channels = zip(*ramp, strict=True)
    table = np.stack([np.interp(np.arange(256), levels, channel) for channel in channels], axis=1)
    return table.round().astype(np.uint8)[grey]


def turn_hue(rgb: Pixels, degrees: float) -> Pixels:
    """Turn every colour around the hue circle."""
    if not degrees % 360:
        return rgb
    hsv = cv2.cvtColor(rgb, cv2.COLOR_RGB2HSV)
    # OpenCV keeps hue in half degrees.
    hsv[..., 0] = (hsv[..., 0].astype(int) + round(degrees / 2)) % 180
    return cast(Pixels, cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB))


def grade(rgb: Pixels, exposure: float, warmth: float, saturation: float) -> Pixels:
    """Set saturation, then white balance and exposure, in one colour matrix."""
    if (exposure, warmth, saturation) == (1, 0, 1):
        return rgb
    chroma = saturation * np.eye(3) + (1 - saturation) * np.array([_LUMA] * 3)
    gain = np.diag(exposure * (1 + warmth * _WARM_GAIN))
    return cast(Pixels, cv2.transform(rgb, gain @ chroma))


def defocus(picture: Pixels, sigma_px: float) -> Pixels:
    """Blur with a Gaussian."""
    return cast(Pixels, cv2.GaussianBlur(picture, (0, 0), sigma_px)) if sigma_px > 0 else picture


def resize(picture: Pixels, scale: float) -> Pixels:
    """Scale a picture without aliasing."""
    width, height = (max(1, round(side * scale)) for side in picture.shape[1::-1])
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return cast(Pixels, cv2.resize(picture, (width, height), interpolation=method))
