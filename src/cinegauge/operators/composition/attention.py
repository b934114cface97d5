"""Subjects that the detector does not know, such as a cartoon or a tower, by DINOv2's attention."""

import numpy as np
import scipy

from cinegauge.models import hub
from cinegauge.operators.lines import Floats
from cinegauge.operators.photometry import covering
from cinegauge.operators.picture import Box, Picture
from cinegauge.operators.subjects import Subject
from cinegauge.store.memo import Memo

VERSION = 1
SHAPE = "shape"
"""The label of a subject found here."""
_PEAK_PERCENTILE = 98  # Single patches of sky draw attention for no reason.
_DRAWS, _OF_THE_PEAK = 1.5, 0.5
_LEAST_SHARE = 0.04
_WIDEST = 0.75  # A band across the frame is a shore or a skyline.


def attention(memo: Memo, picture: Picture) -> Floats:
    """Each patch's share."""
    dino = hub.checkpoint(hub.DINO)

    def compute() -> list[list[float]]:
        from cinegauge.models.attention import dino_attention

        return list(dino_attention(dino, picture.image()).astype(float).round(6).tolist())

    key = ("attention", VERSION, dino.identity, picture.digest)
    grid = np.array(memo.recall(key, list[list[float]], compute))
    grid = np.minimum(grid, np.percentile(grid, _PEAK_PERCENTILE))
    return np.asarray(grid / grid.sum())


def held_by(grid: Floats, boxes: list[Box]) -> float:
    return float(grid[covering(boxes, *grid.shape)].sum())


def shapes(grid: Floats) -> list[Subject]:
    """The places that draw attention. Each one's confidence is the share that it draws."""
    soft = scipy.ndimage.gaussian_filter(grid, 0.9, mode="constant")
    level = max(_DRAWS * grid.mean(), _OF_THE_PEAK * soft.max())
    numbered = scipy.ndimage.label(soft > level)[0]
    (height, width), found = grid.shape, []
    for number, (ys, xs) in enumerate(scipy.ndimage.find_objects(numbered), 1):
        share = float(grid[numbered == number].sum())
        box = xs.start / width, ys.start / height, xs.stop / width, ys.stop / height
        if share >= _LEAST_SHARE and box[2] - box[0] < _WIDEST:
            found.append(Subject(label=SHAPE, confidence=share, box=box))
    return found
