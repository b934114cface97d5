"""A toy world that a laptop can learn to film: one disc, which does a few things in turn."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, permutations

import numpy as np
from numpy.typing import NDArray

from cinegauge.synthetic.darkroom import Pixels

DURATION_S, SHORTEST_S = 8.0, 1.0
SIDE = 32
"""In pixels, as the model and the judge see it. Takes are rendered at a multiple."""
GROUND = (70, 70, 70)
COLOURS = {"red": (255, 90, 90), "green": (90, 255, 90), "blue": (90, 90, 255)}
ACTIONS = {
    "moves left": (-0.3, 0.0, 0.0),
    "moves right": (0.3, 0.0, 0.0),
    "rises": (0.0, -0.3, 0.0),
    "sinks": (0.0, 0.3, 0.0),
    "grows": (0.0, 0.0, 0.1),
    "shrinks": (0.0, 0.0, -0.1),
}
"""What each adds to the disc's x, y and radius, in picture widths, however long it takes."""

_RADII = (0.12, 0.26)
_GRAIN = 25
_HELD_OUT = 0.2


@dataclass(frozen=True)
class DiscTake:
    colour: str
    actions: tuple[str, ...]
    edges_s: tuple[float, ...]
    """From 0 to the end, with each boundary between."""
    start: tuple[float, float, float]

    @property
    def captions(self) -> list[str]:
        return [caption_of(self.colour, action) for action in self.actions]

    def events(self) -> list[dict[str, str | float]]:
        """As a script has them."""
        return [
            {"text": caption, "start_s": start_s, "end_s": end_s}
            for caption, (start_s, end_s) in zip(self.captions, pairwise(self.edges_s), strict=True)
        ]

    def pictures(self, side: int, times_s: NDArray[np.float64]) -> Iterator[Pixels]:
        path = _path(self.actions) + self.start
        centres = (np.arange(side) + 0.5) / side
        ground = GROUND + _grain(side)[..., None]
        lift = COLOURS[self.colour] - ground
        for x, y, radius in np.transpose([np.interp(times_s, self.edges_s, p) for p in path.T]):
            inside = radius - np.hypot(centres - x, centres[:, None] - y)
            cover = np.clip(inside * side + 0.5, 0, 1)
            yield np.round(ground + cover[..., None] * lift).astype(np.uint8)


def caption_of(colour: str, action: str) -> str:
    return f"A {colour} disc {action}."


def draw_disc_take(seed: int, held_out: bool = False) -> DiscTake:
    """Two to four actions of uneven lengths. No whole sequence is on both sides of the split."""
    rng = np.random.default_rng([seed, held_out])
    count = int(rng.integers(2, 5))
    orders = [o for o in permutations(ACTIONS, count) if _is_held_out(o) == held_out]
    actions = orders[rng.integers(len(orders))]
    spare_s = DURATION_S - SHORTEST_S * len(actions)
    lengths_s = SHORTEST_S + spare_s * rng.dirichlet(np.full(len(actions), 0.7))
    edges_s = np.round(np.cumsum([0, *lengths_s]), 3)
    path = _path(actions)
    radius = rng.uniform(_RADII[0] - path[:, 2].min(), _RADII[1] - path[:, 2].max())
    radii = radius + path[:, 2]
    x, y = (rng.uniform((radii - p).max(), (1 - radii - p).min()) for p in path.T[:2])
    colour = list(COLOURS)[rng.integers(len(COLOURS))]
    return DiscTake(colour, actions, tuple(edges_s.tolist()), (x, y, radius))


def _grain(side: int) -> NDArray[np.float64]:
    """On a flat ground, a disc that moves could as well be the camera. At `SIDE` it evens out."""
    grain = np.random.default_rng(0).uniform(-_GRAIN, _GRAIN, (SIDE, side // SIDE) * 2)
    return np.asarray(grain - grain.mean(axis=(1, 3), keepdims=True)).reshape(side, side)


def _path(actions: tuple[str, ...]) -> NDArray[np.float64]:
    return np.cumsum([(0.0, 0.0, 0.0), *(ACTIONS[action] for action in actions)], axis=0)


def _is_held_out(actions: tuple[str, ...]) -> bool:
    return hashlib.sha256(", ".join(actions).encode()).digest()[0] < 256 * _HELD_OUT
