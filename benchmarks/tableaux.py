"""Rendered frames, each staged on one pattern of composition."""

from collections.abc import Callable

import cv2
import numpy as np
from frames import SIZE
from numpy.random import Generator
from PIL import Image

from cinegauge.synthetic import surfaces
from cinegauge.synthetic.darkroom import Pixels
from cinegauge.synthetic.locations import card, location, standing
from cinegauge.synthetic.pinhole import GATE_MM, Panel, Pose, Texture, photograph


def tableau(pattern: str, seed: int) -> Image.Image:
    return Image.fromarray(TABLEAUX[pattern](np.random.default_rng(seed)))


def _place(rng: Generator, *kinds: str) -> list[Panel]:
    return location(str(rng.choice(kinds)), int(rng.integers(1 << 30)))


def _paint(rng: Generator, darkest: int, lightest: int) -> Texture:
    colour = rng.integers(darkest, lightest) + rng.integers(-10, 10, 3)
    return Texture((colour + rng.normal(0, 4, (32, 32, 1))).clip(0, 255).astype(np.uint8))


def _placed(rng: Generator, x_share: float) -> Pixels:
    """A character or a prop, with its middle at this share of the width."""
    name, z = str(rng.choice(["astronaut", "astronaut", "cup"])), rng.uniform(3, 4.5)
    x = (x_share + rng.uniform(-0.02, 0.02) - 0.5) * z * GATE_MM / Pose.focal_mm
    subject = standing(name, x, z, 0.7 if name == "cup" else 1.75)
    pose = Pose(height=0.5 if name == "cup" else 1.2)
    return photograph([*_place(rng, "street", "field"), subject], pose, SIZE)


def _plain(rng: Generator, roll_deg: float = 0.0, pitch_deg: float = 0.0) -> Pixels:
    """Open ground under the sky, with a far wall across it."""
    ground = _place(rng, "street", "field")[0]
    wall = card(_paint(rng, 30, 70), (0, rng.uniform(25, 60)), 300, rng.uniform(1.5, 3))
    return photograph([ground, wall], Pose(pitch_deg=pitch_deg, roll_deg=roll_deg), SIZE)


def _oblique(rng: Generator) -> Pixels:
    ground = _place(rng, "street", "field")[0]
    roll_deg = rng.uniform(25, 40) * rng.choice([-1, 1])
    return photograph([ground, *_posts(rng)], Pose(roll_deg=roll_deg), SIZE)


def _posts(rng: Generator) -> list[Panel]:
    paint, bearings = _paint(rng, 20, 70), np.linspace(-0.45, 0.45, 7) + rng.normal(0, 0.03, 7)
    spots = zip(bearings, rng.uniform(5, 12, 7), strict=True)
    return [card(paint, (bearing * z, z), 0.4, 30) for bearing, z in spots]


def _symmetric(rng: Generator) -> Pixels:
    """Flats in mirrored pairs, seen from a little off the axis."""
    panels = _place(rng, "field")[:1]
    for bearing in (0.1, 0.25, 0.42):
        z, facade, height = rng.uniform(10, 25), surfaces.facade(rng), rng.uniform(3, 8)
        panels += [card(facade, (side * bearing * z, z), z / 7, height) for side in (-1, 1)]
    return photograph(panels, Pose(x=rng.normal(0, 0.08), yaw_deg=rng.normal(0, 0.7)), SIZE)


def _framing(rng: Generator) -> Pixels:
    """A figure seen through a doorway in a dark wall."""
    wall, half, top = _paint(rng, 15, 50), rng.uniform(0.4, 0.7), rng.uniform(1.85, 2.0)
    door = [card(wall, (side * (half + 3), 3), 6, 6, -2) for side in (-1, 1)]
    panels = [*door, card(wall, (0, 3), 4, 4, top), standing("astronaut", rng.normal(0, 0.1), 5.5)]
    return photograph([*_place(rng, "street", "field"), *panels], Pose(height=1.3), SIZE)


def _scattered(rng: Generator) -> Pixels:
    spots = [(x, z) for x in (-4.5, -1.5, 1.5, 4.5) for z in (9, 14)]
    crowd = [standing("astronaut", *(spot + rng.normal(0, 0.7, 2))) for spot in spots]
    pose = Pose(height=7, pitch_deg=-28, focal_mm=33)
    return photograph([_place(rng, "street", "field")[0], *crowd], pose, SIZE)


def _leading(rng: Generator) -> Pixels:
    pose = Pose(x=rng.uniform(-2, 2), yaw_deg=rng.uniform(-8, 8), focal_mm=rng.uniform(16, 24))
    return photograph(_place(rng, "street"), pose, SIZE)


def _triangular(rng: Generator) -> Pixels:
    """Three figures with the middle one raised, or a gable."""
    ground, pose = _place(rng, "field")[0], Pose(height=1.4)
    if rng.random() < 0.5:
        gap, rise = rng.uniform(1.0, 1.4), rng.uniform(0.5, 0.8)
        figures = [standing("astronaut", x * gap, 5.5, 1.6 + rise * (x == 0)) for x in (-1, 0, 1)]
        return photograph([ground, *figures], pose, SIZE)
    y, x = np.mgrid[0:1:256j, -1:1:256j]
    rgba = np.dstack([np.full((256, 256, 3), rng.integers(40, 110, 3)), 255 * (abs(x) < y)])
    gable = card(Texture(rgba.astype(np.uint8)), (rng.normal(0, 1), 20), rng.uniform(9, 15), 6)
    return photograph([ground, gable], pose, SIZE)


def _shallow(rng: Generator) -> Pixels:
    """A sharp figure before a place out of focus."""
    place, pose = _place(rng, "street", "room"), Pose(height=1.4, focal_mm=45)
    figure = standing("astronaut", rng.uniform(-0.4, 0.4), 2.5)
    empty, peopled = (photograph(panels, pose, SIZE) for panels in (place, [*place, figure]))
    soft = cv2.GaussianBlur(empty, (0, 0), rng.uniform(3, 5))
    return np.where((empty != peopled).any(axis=2, keepdims=True), peopled, soft)


TABLEAUX: dict[str, Callable[[Generator], Pixels]] = {
    "center": lambda rng: _placed(rng, 1 / 2),
    "thirds": lambda rng: _placed(rng, rng.choice([1 / 3, 2 / 3])),
    "horizontal": lambda rng: _plain(rng, rng.normal(0, 1), rng.uniform(-8, 8)),
    "vertical": lambda rng: photograph([*_place(rng, "field"), *_posts(rng)], Pose(), SIZE),
    "symmetric": _symmetric,
    "framing": _framing,
    "scattered": _scattered,
    "leading-lines": _leading,
    "diagonal": lambda rng: _plain(rng, rng.uniform(23, 35) * rng.choice([-1, 1])),
    "oblique": _oblique,
    "triangular": _triangular,
    "depth-of-field": _shallow,
}
