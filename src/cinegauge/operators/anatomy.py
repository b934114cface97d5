"""Which part of a body each patch of a picture shows.

DINOv2 describes a nose alike on any face, real or drawn, so a patch takes the marks of the
sitters' patches that it most resembles. Nothing is trained.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cinegauge.models import hub
from cinegauge.models.arithmetic import Encoder
from cinegauge.operators.picture import Box, Picture
from cinegauge.operators.sitters import PARTS, sittings
from cinegauge.store.memo import Memo

VERSION = 1
GRID = 16
_SOFTNESS = 0.03  # A sitter's patch that is this much less alike has 1/e of the say.

Grid = NDArray[np.float64]


@dataclass(frozen=True)
class Window:
    """A square on a picture, in pixels. It is black where it overhangs."""

    x: float
    y: float
    """Of its middle."""
    side: float

    @property
    def corners(self) -> tuple[int, int, int, int]:
        side = max(round(self.side), 1)
        left, top = round(self.x - side / 2), round(self.y - side / 2)
        return left, top, left + side, top + side


@dataclass(frozen=True)
class PartMap:
    shares: Grid
    """By row, column and part."""
    xs: Grid
    ys: Grid
    """The middle of each patch, in the picture's pixels."""
    patch: float
    """The side of one, in pixels."""

    def of(self, *parts: str) -> Grid:
        return np.asarray(self.shares[..., [PARTS.index(part) for part in parts]].sum(axis=-1))

    def within(self, pixels: Box) -> NDArray[np.bool_]:
        left, top, right, bottom = pixels
        return (left <= self.xs) & (self.xs <= right) & (top <= self.ys) & (self.ys <= bottom)


def part_map(memo: Memo, picture: Picture, window: Window) -> PartMap:
    dino = Encoder.named(hub.DINO, memo.arithmetic)
    left, top, right, _ = corners = window.corners
    key = ("parts", VERSION, dino.identity, picture.digest, corners)
    percents = memo.recall(key, list[int], lambda: _percents(dino, picture.image().crop(corners)))
    patch = (right - left) / GRID
    middles = (np.arange(GRID) + 0.5) * patch
    xs, ys = np.meshgrid(left + middles, top + middles)
    return PartMap(np.reshape(percents, (GRID, GRID, len(PARTS))) / 100, xs, ys, patch)


def _percents(dino: Encoder, view: Image.Image) -> list[int]:
    from cinegauge.models.encoders import dino_patches

    known, marks = _sitters(dino)
    alike = dino_patches(dino, [view])[0] @ known.T
    say = np.exp((alike - alike.max(axis=1, keepdims=True)) / _SOFTNESS)
    shares = say @ marks / say.sum(axis=1, keepdims=True)
    return [round(100 * float(share)) for share in shares.flat]


@cache
def _sitters(dino: Encoder) -> tuple[NDArray[np.float32], Grid]:
    """A vector for each of their patches, and the share of it that each part covers."""
    from cinegauge.models.encoders import dino_patches

    views, masks = zip(*sittings(), strict=True)
    fine = np.array([mask.resize((GRID * 8,) * 2, Image.Resampling.NEAREST) for mask in masks])
    marks = np.eye(len(PARTS))[fine].reshape(-1, GRID, 8, GRID, 8, len(PARTS)).mean(axis=(2, 4))
    return np.concatenate(dino_patches(dino, views)), marks.reshape(-1, len(PARTS))
