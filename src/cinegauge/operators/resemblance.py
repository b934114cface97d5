"""How alike figures are, on their crops alone, so that the set around them does not count."""

from collections.abc import Sequence

import numpy as np

from cinegauge.operators.embeddings import Region, Vectors, looks
from cinegauge.operators.photometry import palette
from cinegauge.operators.picture import Box
from cinegauge.store.memo import Memo


def in_looks(memo: Memo, first: Sequence[Region], second: Sequence[Region]) -> Vectors:
    """From 0 to 1, with a row for each of `first`."""
    return np.asarray(np.clip(looks(memo, first) @ looks(memo, second).T, 0, 1))


def in_costume(memo: Memo, first: Sequence[Region], second: Sequence[Region]) -> Vectors:
    """DINOv2 sees the cut of a garment and is nearly blind to its hue, so colours count as much."""
    colours = np.clip(_clothes(memo, first) @ _clothes(memo, second).T, 0, 1)
    return np.asarray(np.sqrt(in_looks(memo, first, second) * colours))


def as_a_role(memo: Memo, first: Sequence[Region], second: Sequence[Region]) -> Vectors:
    """Like clothes carry a role across a turn of the head. Other clothes do not end it."""
    return np.maximum(in_looks(memo, first, second), in_costume(memo, first, second))


def _clothes(memo: Memo, figures: Sequence[Region]) -> Vectors:
    return np.array([palette(memo, picture, _torso(box)) for picture, box in figures])


def _torso(box: Box) -> Box:
    left, top, right, bottom = box
    margin = 0.15 * (right - left)
    return left + margin, (top + bottom) / 2, right - margin, bottom
