"""The colours of one picture, measured in Oklab (Ottosson, 2020).

Lightness runs from 0 to 1, and chroma from 0 to about 0.3. Unlike CIELAB's, its hue holds
steady from pale to deep blue, so a night sky does not drift towards purple.
"""

import math

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from cinegauge.operators.photometry import at_area, ramp
from cinegauge.operators.picture import Picture
from cinegauge.store.memo import Memo

VERSION = 2
Plane = NDArray[np.float64]

_PIXELS = 96 * 54  # Averaging this far down removes grain and the colour noise of compression.
_TO_CONES = np.array(
    [[0.41222, 0.53633, 0.05145], [0.21190, 0.68070, 0.10740], [0.08830, 0.28172, 0.62998]]
)
_TO_OKLAB = np.array(
    [[0.21045, 0.79362, -0.00407], [1.97800, -2.42859, 0.45059], [0.02590, 0.78277, -0.80867]]
)
_SECTORS_DEG = {
    "red": (0, 35),
    "orange": (35, 80),
    "yellow": (80, 115),
    "green": (115, 175),
    "cyan": (175, 225),
    "blue": (225, 283),
    "purple": (283, 319),
    "magenta": (319, 360),
}
_WARM_NAMES = ("red", "orange", "yellow", "brown", "pink")
_COOL_DEG = (138, 305)  # Leaf green and magenta are neither warm nor cool.
_SKIN_DEG = (22, 75)
_BLEND_DEG = 12  # Neighbouring names share the pixels at their border.

_OUT_OF_BLACK = (0.11, 0.22)  # Lightness: 8-bit greys of 4 and 27.
_MID_LIGHTNESS = 0.6
_NAMEABLE = (0.012, 0.1)  # Strength: from a grey to a colour that anyone would name.
_CAST = (0.006, 0.04)  # A cast is felt as warm or cool well before it has a name.
_SKIN_WEIGHT = 0.15
_MARGIN = 0.15


class Colours(BaseModel):
    lit: float
    """The share of the frame that is light enough to have a colour. Other shares are of this."""
    hues: dict[str, float]
    """The share under each name. A pale pixel counts for part of one."""
    warm: float
    cool: float
    strength: float
    """Root-mean-square chroma, with dark colours raised as the eye raises them."""
    variety: float
    """The part of `strength` that lightness does not predict. A tinted print has none."""


def colours(memo: Memo, picture: Picture) -> Colours:
    key = ("colours", VERSION, picture.digest)
    return memo.recall(key, Colours, lambda: measure_colours(np.asarray(picture.image())))


def measure_colours(rgb: NDArray[np.uint8]) -> Colours:
    lightness, a, b = np.moveaxis(oklab(at_area(rgb, _PIXELS)), -1, 0)
    lit = ramp(lightness, *_OUT_OF_BLACK)
    if not lit.any():
        return Colours(lit=0, hues={}, warm=0, cool=0, strength=0, variety=0)
    # Chroma falls in step with lightness as a scene is dimmed, and the eye makes up about half.
    tint = (a + 1j * b) * np.sqrt(_MID_LIGHTNESS / np.clip(lightness, _OUT_OF_BLACK[1], 1))
    strength, hue_deg = np.abs(tint), np.angle(tint, deg=True) % 360
    weight = lit / lit.sum()
    names = _names(lightness, strength, hue_deg)
    warm = np.sum([names[name] for name in _WARM_NAMES], axis=0) * ramp(strength, *_CAST)
    cool = _within(hue_deg, *_COOL_DEG) * ramp(strength, *_CAST)
    skin = _within(hue_deg, *_SKIN_DEG) * ramp(strength, 0.13, 0.1) * ramp(lightness, 0.25, 0.32)
    # Skin is no part of a palette. Where the margins are warm too, its colour is the set's.
    of_the_set = ramp(_in_margins(warm, lit), 0.1, 0.4)
    counted = weight * (1 - skin * (1 - _SKIN_WEIGHT) * (1 - of_the_set))
    named = counted * ramp(strength, *_NAMEABLE)
    hues = {name: named * part for name, part in names.items()}
    hues["white"] = weight * ramp(lightness, 0.78, 0.9) * ramp(strength, 0.035, 0.015)
    return Colours(
        lit=lit.mean(),
        hues={name: share.sum() for name, share in hues.items()},
        warm=np.sum(counted * warm),
        cool=np.sum(counted * cool),
        strength=math.sqrt(np.sum(weight * strength**2)),
        variety=math.sqrt(np.sum(weight * np.abs(tint - _toning(lightness, tint)) ** 2)),
    )


def oklab(rgb: NDArray[np.uint8]) -> Plane:
    coded = np.arange(256) / 255
    linear = np.where(coded > 0.04045, ((coded + 0.055) / 1.055) ** 2.4, coded / 12.92)
    return np.asarray(np.cbrt(linear[rgb] @ _TO_CONES.T) @ _TO_OKLAB.T)


def _within(hue_deg: Plane, start_deg: float, end_deg: float) -> Plane:
    half_deg = (end_deg - start_deg) % 360 / 2
    off_deg = np.abs((hue_deg - start_deg - half_deg + 180) % 360 - 180)
    return ramp(off_deg, half_deg + _BLEND_DEG / 2, half_deg - _BLEND_DEG / 2)


def _names(lightness: Plane, strength: Plane, hue_deg: Plane) -> dict[str, Plane]:
    """How far each pixel goes by each name. Some names hang on lightness as well as on hue."""
    names = {name: _within(hue_deg, *sector) for name, sector in _SECTORS_DEG.items()}
    names |= {"pink": np.zeros_like(lightness), "brown": np.zeros_like(lightness)}
    dark, dull = ramp(lightness, 0.63, 0.5), ramp(strength, 0.09, 0.05)
    olive = ramp(hue_deg, 95, 108)
    renamings = [
        ("orange", "brown", np.maximum(dark, dull * ramp(lightness, 0.85, 0.7))),
        ("yellow", "green", ramp(lightness, 0.62, 0.48) * olive),
        ("yellow", "brown", ramp(lightness, 0.62, 0.48) * (1 - olive)),
        ("red", "brown", dark * dull * _within(hue_deg, 22, 90)),
        ("red", "pink", ramp(lightness + 0.08 * _within(hue_deg, 340, 17), 0.66, 0.76)),
        ("magenta", "pink", ramp(lightness, 0.62, 0.74) * ramp(strength, 0.26, 0.2)),
        ("magenta", "purple", ramp(lightness, 0.52, 0.4)),
    ]
    for old, new, part in renamings:
        moved = names[old] * part
        names[old], names[new] = names[old] - moved, names[new] + moved
    return names


def _in_margins(plane: Plane, lit: Plane) -> float:
    """The mean over the lit parts of the top and sides, where a figure seldom is."""
    rows, columns = (math.ceil(side * _MARGIN) for side in plane.shape)
    margins = lit.copy()
    margins[rows:, columns:-columns] = 0
    return float(np.sum(margins * plane) / max(margins.sum(), 1))


def _toning(lightness: Plane, tint: NDArray[np.complex128]) -> NDArray[np.complex128]:
    """The single hue, at a strength that varies smoothly with lightness, that fits best."""
    direction = np.exp(1j * np.angle(tint.mean()))
    powers = np.polynomial.polynomial.polyvander(lightness, 3)
    along = (tint / direction).real
    fit = np.linalg.lstsq(powers.reshape(-1, 4), along.ravel(), rcond=1e-4)[0]
    return np.asarray(np.maximum(powers @ fit, 0) * direction)
