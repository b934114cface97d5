"""The characters, props and sets, cut from photographs inside scikit-image's wheel.

Credits, as given in the docstrings of `skimage.data`:

- astronaut: Eileen Collins, by NASA. Public domain.
- camera: Lav Varshney. CC0.
- coffee: Rachel Michetti, courtesy of Pikolo Espresso Bar. CC0.
- rocket: SpaceX. Public domain.
- hubble_deep_field: NASA. Public domain.
- brick, gravel: CC0Textures (Bricks25, Gravel04). CC0.
- grass: linolafett on DeviantArt. CC0.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, TypeVar

import numpy as np
from PIL import Image
from skimage import data

from cinegauge.synthetic import outlines
from cinegauge.synthetic.darkroom import Pixels, Ramp, blend, matte, tint, turn_hue
from cinegauge.synthetic.outlines import Outline

_Asset = TypeVar("_Asset")


@dataclass(frozen=True)
class Figure:
    """A character or a prop. Ramps colour a grey photograph."""

    kind: Literal["character", "prop"]
    english: str
    chinese: str
    photograph: str
    outline: Outline
    gap: Outline = ()
    head: Outline = ()
    ramp: Ramp = ()
    head_ramp: Ramp = ()


@dataclass(frozen=True)
class Set:
    """A backdrop."""

    english: str
    chinese: str
    photograph: str
    ramp: Ramp = ()
    quarter_turns: int = 0


@dataclass(frozen=True)
class Cutout:
    """A figure's pixels, cropped to its outline."""

    rgba: Pixels
    anchor: float
    """Where the head, or a prop's middle, is, as a share of the width."""


FIGURES = {
    "astronaut": Figure(
        "character",
        "a woman with short blonde hair in an orange space suit",
        "一位身穿橙色宇航服的金色短发女子",
        "astronaut",
        outlines.ASTRONAUT,
        head=outlines.ASTRONAUT_HEAD,
    ),
    "photographer": Figure(
        "character",
        "a man with black hair in a dark blue coat, with a camera on a tripod",
        "一位身穿深蓝色大衣、使用三脚架相机的黑发男子",
        "camera",
        outlines.PHOTOGRAPHER,
        gap=outlines.PHOTOGRAPHER_GAP,
        head=outlines.PHOTOGRAPHER_HEAD,
        ramp=((0, 4, 6, 14), (30, 30, 46, 92), (110, 120, 124, 134), (255, 255, 255, 255)),
        head_ramp=((0, 6, 4, 4), (45, 52, 38, 32), (130, 196, 144, 114), (255, 255, 240, 222)),
    ),
    "cup": Figure(
        "prop",
        "a red cup of coffee on a saucer",
        "一杯放在碟子上的红杯咖啡",
        "coffee",
        outlines.CUP,
    ),
    "rocket": Figure(
        "prop",
        "a model of a white space shuttle on its rocket",
        "一个装在火箭上的白色航天飞机模型",
        "astronaut",
        outlines.ROCKET,
    ),
}

SETS = {
    "launch_pad": Set(
        "a launch pad at dusk, with a white rocket between steel towers",
        "黄昏的发射台，白色火箭立在钢塔之间",
        "rocket",
    ),
    "starfield": Set(
        "a black sky full of stars and galaxies", "布满恒星和星系的黑色夜空", "hubble_deep_field"
    ),
    "brick_wall": Set(
        "a red brick wall",
        "一面红砖墙",
        "brick",
        ramp=((60, 70, 34, 28), (105, 146, 72, 54), (160, 186, 166, 148), (210, 224, 216, 202)),
        quarter_turns=1,
    ),
    "lawn": Set(
        "a green lawn",
        "一片绿色的草坪",
        "grass",
        ramp=((0, 10, 24, 8), (120, 78, 126, 46), (255, 206, 226, 150)),
    ),
    "gravel": Set(
        "a yard of grey gravel",
        "一片灰色的碎石地",
        "gravel",
        ramp=((0, 22, 19, 16), (128, 138, 129, 115), (255, 244, 238, 226)),
    ),
}


def find(name: str, catalogue: Mapping[str, _Asset]) -> _Asset:
    """Look a name up in `FIGURES` or `SETS`, and list the choices if it is not there."""
    if name not in catalogue:
        raise ValueError(f"unknown asset {name!r}; use one of {', '.join(catalogue)}")
    return catalogue[name]


@cache
def backdrop(name: str) -> Pixels:
    """A set as RGB. The array is shared: do not write to it."""
    place = find(name, SETS)
    return np.ascontiguousarray(np.rot90(_print(place.photograph, place.ramp), place.quarter_turns))


@lru_cache(maxsize=32)
def cutout(name: str, costume_hue: float = 0.0) -> Cutout:
    """A figure on a clear ground. The array is shared: do not write to it."""
    figure = find(name, FIGURES)
    body = _print(figure.photograph, figure.ramp)
    head = _print(figure.photograph, figure.head_ramp)
    rgb = blend(turn_hue(body, costume_hue), head, matte(body, figure.head))
    alpha = np.minimum(matte(body, figure.outline), 255 - matte(body, figure.gap))
    rows, columns = np.nonzero(alpha)
    rgba = np.dstack([rgb, alpha])[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    xs = (figure.head or figure.outline)[::2]
    anchor = ((min(xs) + max(xs)) / 2 - columns.min()) / rgba.shape[1]
    return Cutout(np.ascontiguousarray(rgba), float(anchor))


def save_reference(name: str, path: Path) -> None:
    """Save a set, or a figure on plain grey, as the reference image for a script's slot."""
    if isinstance(find(name, {**FIGURES, **SETS}), Set):
        picture = backdrop(name)
    else:
        rgba = cutout(name).rgba
        picture = blend(np.full_like(rgba[..., :3], 200), rgba[..., :3], rgba[..., 3])
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(picture).save(path)


@cache
def _print(photograph: str, ramp: Ramp) -> Pixels:
    pixels: Pixels = getattr(data, photograph)()
    return tint(pixels, ramp) if ramp else pixels
