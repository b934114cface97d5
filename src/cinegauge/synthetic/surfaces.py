"""Textures for panels: bundled photographs, and walls, floors and foliage drawn from a seed.

Credits beyond those in `assets`: chelsea, by Stefan van der Walt. CC0.
"""

from functools import cache

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from skimage import data

from cinegauge.synthetic.assets import FIGURES, backdrop, cutout
from cinegauge.synthetic.darkroom import Pixels
from cinegauge.synthetic.pinhole import Texture

PHOTOGRAPHS = ("astronaut", "camera", "chelsea", "coffee", "rocket", "hubble_deep_field")
_SIDE = 256


@cache
def photo(name: str) -> Texture:
    pixels = getattr(data, name)()
    return Texture(np.dstack([pixels] * 3) if pixels.ndim == 2 else pixels)


@cache
def material(name: str) -> Texture:
    """One of the sets, such as `lawn`, to be repeated over a surface."""
    return Texture(backdrop(name))


@cache
def figure(name: str) -> tuple[Texture, float]:
    """A character with legs, or a prop, and its width over its height."""
    rgba = cutout(name).rgba
    if FIGURES[name].kind == "character":
        rgba = np.vstack([rgba, _legs(rgba)])
    return Texture(rgba), rgba.shape[1] / rgba.shape[0]


def plaster(rng: Generator) -> Texture:
    """A mottled surface, from nearly plain to bold."""
    return Texture(_mottled(rng, rng.uniform(4, 30)))


def facade(rng: Generator) -> Texture:
    """Two storeys of two windows each."""
    wall = _mottled(rng, rng.uniform(4, 14))
    width, height = int(rng.integers(40, 84)), int(rng.integers(56, 90))
    for left in (64 - width // 2, 192 - width // 2):
        for top in (20, 148):
            glass = rng.integers(20, 90) + np.array([0, 8, 20])
            cv2.rectangle(wall, (left, top, width, height), glass.tolist(), cv2.FILLED)
            cv2.rectangle(wall, (left, top, width, height), (225, 222, 215), 3)
    return Texture(wall)


def tiles(rng: Generator) -> Texture:
    floor = _mottled(rng, rng.uniform(6, 20))
    for offset in range(3):
        floor[offset::64] //= 2
        floor[:, offset::64] //= 2
    return Texture(floor)


def tree(rng: Generator) -> Texture:
    y, x = np.mgrid[0 : 1 : _SIDE * 1j, -1 : 1 : _SIDE * 1j]
    crown = np.hypot(x, (y - 0.34) / 0.34) + 0.12 * _noise(rng) < 0.8
    shade = 1 + 0.3 * _noise(rng)[..., np.newaxis]
    rgb = np.where(crown[..., np.newaxis], (62, 108, 48), (92, 68, 48)) * shade
    alpha = 255 * (crown | (np.abs(x) < 0.08) & (y > 0.4))
    return Texture(np.dstack([rgb.clip(0, 255), alpha]).astype(np.uint8))


def hills(rng: Generator) -> Texture:
    skyline = 0.4 + 0.15 * _noise(rng)[0]
    alpha = 255 * (np.linspace(0, 1, _SIDE)[:, np.newaxis] > skyline)
    return Texture(np.dstack([_mottled(rng, 22), alpha]).astype(np.uint8))


def _noise(rng: Generator) -> NDArray[np.float64]:
    """Detail at every scale, as in nature. It repeats without a seam."""
    frequency = np.hypot(*np.meshgrid(np.fft.rfftfreq(_SIDE), np.fft.fftfreq(_SIDE)))
    spectrum = np.fft.rfft2(rng.normal(size=(_SIDE, _SIDE))) / (frequency + 0.01) ** 1.3
    field = np.fft.irfft2(spectrum)
    return np.asarray((field - field.mean()) / field.std())


def _mottled(rng: Generator, contrast: float) -> Pixels:
    colour = rng.uniform(90, 190) + rng.uniform(-22, 22, 3)
    return np.asarray((colour + contrast * _noise(rng)[..., np.newaxis]).clip(0, 255), np.uint8)


def _legs(body: Pixels) -> Pixels:
    """The photographs end at the waist, so trousers are cut from the cloth above it."""
    height, width = body.shape[:2]
    cloth = body[height * 2 // 5 : height * 3 // 5, width // 6 : width // 3]
    legs = np.asarray(cv2.resize(cloth, (width, height * 5 // 4)), np.uint8)
    y, x = np.mgrid[0 : 1 : len(legs) * 1j, -1 : 1 : width * 1j]
    legs[..., 3] = 255 * (np.abs(np.abs(x + 0.1) - 0.3) < 0.36 - 0.2 * y)
    return legs
