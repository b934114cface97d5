"""A focus pull: one part of the scene softens while another sharpens.

Cells are followed from one keyframe to the other and must still show the same thing, or a sharp
figure crossing a soft background would pass for a pull.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from cinegauge.operators.focus import blur
from cinegauge.operators.focus.blur import CELL_PX, Plane, blur_map
from cinegauge.operators.keyframes import Keyframe
from cinegauge.operators.picture import Picture
from cinegauge.store.memo import Memo

VERSION = 1

_FURTHEST = 4  # Keyframes apart. Further than that, too little of a scene can be followed.
_SHRINK = 4
_LEAST_LIKENESS = 0.8
_LEAST_CHANGE = 1.8  # As a factor of an edge's width.
_SHARP_PX = 2.0
_NEARLY_ALL = 0.75


class Region(BaseModel):
    share: float = 0.0
    x: float = 0.5
    y: float = 0.5
    """Its middle, as shares of the frame from the top left."""
    spread: float = 0.0
    """How far its cells lie from that, on average."""


class Shift(BaseModel):
    softened: Region = Region()
    sharpened: Region = Region()

    @property
    def share(self) -> float:
        return min(self.softened.share, self.sharpened.share)


@dataclass(frozen=True)
class Rack:
    start_s: float
    end_s: float
    shift: Shift


def likeliest_rack(memo: Memo, frames: Sequence[Keyframe]) -> Rack | None:
    """The shortest span that holds nearly all of the largest exchange of focus, if there is any."""
    racks = [
        Rack(first.time_s, last.time_s, _shift(memo, first.picture, last.picture))
        for index, first in enumerate(frames)
        for last in frames[index + 1 : index + 1 + _FURTHEST]
    ]
    largest = max((rack.shift.share for rack in racks), default=0.0)
    if not largest:
        return None
    whole = [rack for rack in racks if rack.shift.share >= _NEARLY_ALL * largest]
    return min(whole, key=lambda rack: (round(rack.end_s - rack.start_s, 1), -rack.shift.share))


def _shift(memo: Memo, first: Picture, last: Picture) -> Shift:
    def compute() -> Shift:
        before, after = blur_map(memo, first), blur_map(memo, last)
        if before.shape != after.shape:
            return Shift()
        followed = _followed(_outline(first), _outline(last), after)
        return Shift(
            softened=_region(_softens(before, followed)),
            sharpened=_region(_softens(followed, before)),
        )

    return memo.recall(("shift", VERSION, blur.VERSION, first.digest, last.digest), Shift, compute)


def _softens(before: Plane, after: Plane) -> NDArray[np.bool_]:
    # A pixel's own width is added, since blur far below it cannot be seen.
    widened = np.hypot(after, 1) >= _LEAST_CHANGE * np.hypot(before, 1)
    return np.asarray(widened & (before <= _SHARP_PX))


def _outline(picture: Picture) -> NDArray[np.uint8]:
    """So small and smooth that it looks the same in focus and out of it."""
    levels = blur.grey(picture)
    small = cv2.resize(levels, None, fx=1 / _SHRINK, fy=1 / _SHRINK, interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.convertScaleAbs(cv2.GaussianBlur(small, (0, 0), 1.5)), np.uint8)


def _followed(first: NDArray[np.uint8], last: NDArray[np.uint8], blurs: Plane) -> Plane:
    """The last picture's blurs, moved to where their cells were in the first. NaN if lost."""
    if min(first.shape) < 4 * CELL_PX // _SHRINK:
        return np.full_like(blurs, np.nan)
    tracker = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_FAST)
    tracker.setFinestScale(0)
    tracker.setPatchSize(12)
    rows, columns = np.indices(first.shape, dtype=np.float32)
    flow = tracker.calc(first, last, np.zeros((*first.shape, 2), np.float32))
    x, y = columns + flow[..., 0], rows + flow[..., 1]
    moved = cv2.remap(last, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    side = CELL_PX // _SHRINK
    middles = (slice(side // 2, None, side),) * 2
    row, column = (np.floor(place[middles] / side).astype(int) for place in (y, x))
    inside = (row >= 0) & (row < blurs.shape[0]) & (column >= 0) & (column < blurs.shape[1])
    same = inside & (_likeness(first, moved.astype(np.uint8), 2 * side)[middles] >= _LEAST_LIKENESS)
    return np.where(same, blurs[row * inside, column * inside], np.float32(np.nan))


def _likeness(first: NDArray[np.uint8], last: NDArray[np.uint8], window: int) -> Plane:
    """The local correlation of two pictures, lowered where their contrast or level differs."""
    from skimage.metrics import structural_similarity

    _, local = structural_similarity(first, last, win_size=window + 1, K2=0.01, full=True)
    return np.asarray(local, np.float32)


def _region(cells: NDArray[np.bool_]) -> Region:
    """Without lone cells, which are mostly the edges of things that moved."""
    neighbours = cv2.boxFilter(
        cells.astype(np.uint8), -1, (3, 3), normalize=False, borderType=cv2.BORDER_CONSTANT
    )
    places = (np.argwhere(cells & (neighbours >= 3)) + 0.5) / cells.shape
    if not len(places):
        return Region()
    y, x = middle = places.mean(axis=0)
    spread = np.linalg.norm(places - middle, axis=1).mean()
    return Region(share=len(places) / cells.size, x=x, y=y, spread=spread)
