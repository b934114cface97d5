"""Places with depth, built from a seed, and figures to stand in them.

The camera's home is above the origin, looking along z. The ground is clear for a few metres
around it and around the mark at (0, 4), so that it can move and actors can walk:

    panels = [*location("street", seed=1), standing("astronaut", x=0, z=4)]
    still = photograph(panels, Pose(height=0.4, pitch_deg=15, focal_mm=28), (640, 360))
"""

from collections.abc import Callable, Iterator
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from cinegauge.synthetic import surfaces
from cinegauge.synthetic.assets import find
from cinegauge.synthetic.pinhole import Panel, Texture

Spot = tuple[float, float]
"""A place on the ground, as x and z."""


def location(kind: str, seed: int) -> list[Panel]:
    """One of `LOCATIONS`."""
    return list(find(kind, LOCATIONS)(np.random.default_rng(seed)))


def standing(name: str, x: float, z: float, height: float = 1.75) -> Panel:
    """One of `assets.FIGURES` as a cut-out that stands on the ground and faces the origin's way."""
    texture, aspect = surfaces.figure(name)
    return card(texture, (x, z), aspect * height, height)


def card(texture: Texture, spot: Spot, width: float, height: float, lift: float = 0.0) -> Panel:
    corner = (spot[0] - width / 2, lift + height, spot[1])
    return Panel(texture, corner, (width, 0, 0), (0, -height, 0))


def _level(texture: Texture, height: float, tile: float) -> Panel:
    return Panel(texture, (-150, height, 150), (300, 0, 0), (0, 0, -300), (300 / tile, 300 / tile))


def _walls(
    texture: Texture, left: float, right: float, near: float, far: float, height: float, tile: float
) -> Iterator[Panel]:
    plan = [(left, near), (right, near), (right, far), (left, far), (left, near)]
    for (x, z), (next_x, next_z) in pairwise(plan):
        repeats = (abs(next_x - x + next_z - z) / tile, max(1.0, height / tile))
        yield Panel(texture, (x, height, z), (next_x - x, 0, next_z - z), (0, -height, 0), repeats)


def _crate(rng: Generator, x: float, z: float) -> Iterator[Panel]:
    texture, half, height = _any_photo(rng), rng.uniform(0.3, 0.6), rng.uniform(0.5, 1.3)
    yield from _walls(texture, x - half, x + half, z - half, z + half, height, 2 * half)
    yield Panel(texture, (x - half, height, z + half), (2 * half, 0, 0), (0, 0, -2 * half))


def _any_photo(rng: Generator) -> Texture:
    return surfaces.photo(str(rng.choice(surfaces.PHOTOGRAPHS)))


def _room(rng: Generator) -> Iterator[Panel]:
    left, right, far = -rng.uniform(4.5, 7), rng.uniform(4.5, 7), rng.uniform(8, 14)
    height = rng.uniform(3.2, 5)
    yield _level(surfaces.tiles(rng), 0, rng.uniform(1.5, 3))
    wall = surfaces.material("brick_wall") if rng.random() < 0.3 else surfaces.plaster(rng)
    yield from _walls(wall, left, right, -6, far, height, 3)
    yield Panel(surfaces.plaster(rng), (left, height, far), (right - left, 0, 0), (0, 0, -far - 6))
    for x in np.linspace(left + 1.2, right - 1.2, 4):
        yield card(_any_photo(rng), (x, far - 0.05), 1.5, 1.1, lift=rng.uniform(0.9, 1.8))
    for side in (-1, 1, rng.choice([-1, 1])):
        yield from _crate(rng, side * rng.uniform(1.2, 3.8), rng.uniform(5.5, far - 1))


def _street(rng: Generator) -> Iterator[Panel]:
    yield _level(surfaces.material("gravel"), 0, rng.uniform(3, 6))
    for side in (-1, 1):
        kerb = side * rng.uniform(5, 9)
        for near in range(-14, 42, 14):
            left, right = sorted((kerb, kerb + side * 12))
            height = rng.uniform(7, 20)
            yield from _walls(surfaces.facade(rng), left, right, near, near + 12, height, 6)
        yield card(surfaces.tree(rng), (side * rng.uniform(2, 5), rng.uniform(7, 20)), 3, 5)
    yield from _walls(surfaces.facade(rng), -45, 45, -40, rng.uniform(45, 70), 15, 6)


def _field(rng: Generator) -> Iterator[Panel]:
    yield _level(surfaces.material("lawn"), 0, rng.uniform(3, 7))
    far = rng.uniform(50, 140)
    yield from _walls(surfaces.hills(rng), -far, far, -far, far, far / 4, far / 2)
    trees = [surfaces.tree(rng) for _ in range(3)]
    for index in range(14):
        bearing, distance, height = rng.uniform(-1.2, 1.2), rng.uniform(9, 35), rng.uniform(3, 8)
        spot = distance * np.sin(bearing), 3 + distance * np.cos(bearing)
        yield card(trees[index % 3], spot, 0.7 * height, height)


def _stage(rng: Generator) -> Iterator[Panel]:
    """Flats hung before a backcloth, with no floor: depth comes in steps."""
    far = rng.uniform(12, 25)
    cloth = _any_photo(rng) if rng.random() < 0.5 else surfaces.plaster(rng)
    yield Panel(cloth, (-60, 40, far), (120, 0, 0), (0, -80, 0), (140 / far, 120 / far))
    for bearing in np.linspace(-0.8, 0.8, 9):
        z = rng.uniform(5, 0.75 * far)
        side, lift = z * rng.uniform(0.1, 0.22), 1.2 + z * rng.uniform(-0.3, 0.15)
        yield card(_any_photo(rng), (z * bearing, z), side, side, lift)


def _mural(rng: Generator) -> Iterator[Panel]:
    """One flat wall, before which a dolly looks like a zoom."""
    yield Panel(_any_photo(rng), (-45, 34, 6), (90, 0, 0), (0, -65, 0), (13, 13))


LOCATIONS: dict[str, Callable[[Generator], Iterator[Panel]]] = {
    "room": _room,
    "street": _street,
    "field": _field,
    "stage": _stage,
    "mural": _mural,
}
