"""Follow corners through a film on small grey frames, about ten times a second."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict

from cinegauge.media.reader import Frame
from cinegauge.operators.watching import Watch

Grey = NDArray[np.uint8]
Points = NDArray[np.float32]
Box = tuple[int, int, int, int]

_AREA_PX = 320 * 180
_LEAST_STEP_S = 0.079  # Every frame at 12 a second, every second at 24, every fifth at 60.
_CELL_PX = 18  # One corner to a cell, so that a busy subject cannot outvote a plain set.
_RESEED_S = 0.3
_LEAST_CORNER = 4e-5
_WINDOW_PX = 16  # OpenCV is fastest on a multiple of 8.
_CROWD_PX = 3
_MOST_RETURN_PX = 0.5
_MARGIN_PX = 6
# Lifting the shadows brings out the corners of a dark set.
_LIFT = np.round(255 * np.linspace(0, 1, 256) ** 0.7).astype(np.uint8)
_BAR_LEVEL = _LIFT[14]
_WIDEST_BAR = 0.35  # A 9:16 picture pillarboxed in 16:9.
_SURROUND_PX = 49
_FOG = 12  # Keeps the noise of a black area from passing for detail.
_SUBPIXELS = 32
_LARGEST_PX = 2**15 // _SUBPIXELS - 1


class Sample(BaseModel):
    """The corners seen in one frame: those that survive from the last, then new ones."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    time_s: float
    size_px: tuple[int, int]
    """The picture's width and height, inside any letterbox bars."""
    survivors: bytes
    """A bit for each corner of the last sample."""
    positions: bytes
    """Pairs of 16-bit integers, in 32nds of a pixel from the picture's centre."""

    @property
    def points(self) -> Points:
        return np.asarray(np.frombuffer(self.positions, "<i2") / _SUBPIXELS, np.float32).reshape(
            -1, 2
        )

    @property
    def origins(self) -> NDArray[np.intp]:
        """Where the survivors stood in the last sample."""
        return np.flatnonzero(np.unpackbits(np.frombuffer(self.survivors, np.uint8)))


@dataclass(frozen=True)
class _Seen:
    time_s: float
    grey: Grey
    points: Points
    steps: Points
    """How each corner last moved, which is where the next search starts."""


class Tracker:
    def __init__(self) -> None:
        self._samples: list[Sample] = []
        self._last: _Seen | None = None
        self._seeded_s = 0.0

    def see(self, frame: Frame) -> None:
        if self._last is not None and frame.time_s - self._last.time_s < _LEAST_STEP_S:
            return
        grey, none = _grey(frame, self._last), np.empty((0, 2), np.float32)
        last, box = self._last or _Seen(0.0, grey, none, none), _picture_box(grey)
        even = _evenly_lit(grey, box)
        moved, alive = _followed(last, even)
        alive &= ((moved >= box[:2]) & (moved < box[2:])).all(axis=1)
        alive[alive] = _uncrowded(moved[alive])
        points, steps = moved[alive], (moved - last.points)[alive]
        if frame.time_s - self._seeded_s >= _RESEED_S or alive.sum() <= 0.7 * len(alive):
            fresh, self._seeded_s = _corners(grey, box, points), frame.time_s
            usual = np.median(steps, axis=0) if len(steps) else np.float32(0)
            points, steps = np.vstack([points, fresh]), np.vstack([steps, 0 * fresh + usual])
        self._last = _Seen(frame.time_s, even, points, steps)
        centred = points - (np.array(grey.shape[::-1]) - 1) / 2
        self._samples.append(
            Sample(
                time_s=round(frame.time_s, 4),
                size_px=(box[2] - box[0] + 2 * _MARGIN_PX, box[3] - box[1] + 2 * _MARGIN_PX),
                survivors=np.packbits(alive).tobytes(),
                positions=np.round(centred * _SUBPIXELS).astype("<i2").tobytes(),
            )
        )

    def result(self) -> list[Sample]:
        return self._samples


def _grey(frame: Frame, last: _Seen | None) -> Grey:
    """Of one area whatever the film's size, and of one shape throughout."""
    scale = (_AREA_PX / (frame.width * frame.height)) ** 0.5
    height, width = (
        last.grey.shape
        if last
        else (
            min(max(round(side * scale), 2 * _CELL_PX), _LARGEST_PX)
            for side in (frame.height, frame.width)
        )
    )
    rgb = frame.thumbnail(width, height)
    return np.asarray(cv2.LUT(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), _LIFT), np.uint8)


def _evenly_lit(grey: Grey, box: Box) -> Grey:
    """Each pixel against its surroundings, so that flicker and fades do not move the corners."""
    # The edge of a bar would hold back the corners beside it, so the picture is drawn out over it.
    x, y = (side - _MARGIN_PX + 2 if side > _MARGIN_PX else 0 for side in box[:2])
    inside = grey[y : grey.shape[0] - y, x : grey.shape[1] - x]
    grey = np.pad(inside, ((y, y), (x, x)), mode="edge")
    around = cv2.blur(grey, (_SURROUND_PX, _SURROUND_PX), borderType=cv2.BORDER_REPLICATE)
    lit, light = (cv2.add(picture, _FOG, dtype=cv2.CV_32F) for picture in (grey, around))
    return np.asarray(cv2.divide(lit, light, scale=110, dtype=cv2.CV_8U), np.uint8)


def _followed(last: _Seen, grey: Grey) -> tuple[Points, NDArray[np.bool_]]:
    """Where the corners went, and which of them can be traced back again."""
    moved, alive = last.points.copy(), np.zeros(len(last.points), bool)
    # A subject that keeps its place is swept away by a wide search, so a narrow one follows.
    for guess, levels in ((last.points + last.steps, 3), (last.points, 0)):
        if not alive.all():
            starts = last.points[~alive]
            moved[~alive] = ends = _flow(last.grey, grey, starts, guess[~alive], levels)
            back = _flow(grey, last.grey, ends, starts, levels=0)
            alive[~alive] = np.hypot(*(back - starts).T) < _MOST_RETURN_PX
    return moved, alive


def _uncrowded(points: Points) -> NDArray[np.bool_]:
    """Corners bunch up as a picture shrinks. The oldest of each bunch is kept."""
    kept = np.zeros(len(points), bool)
    kept[np.unique(points // _CROWD_PX @ (1, _LARGEST_PX), return_index=True)[1]] = True
    return kept


def _flow(start: Grey, end: Grey, points: Points, guess: Points, levels: int) -> Points:
    """Lucas and Kanade's method. A corner that it loses is put far outside the picture."""
    moved, found, _ = cv2.calcOpticalFlowPyrLK(
        start,
        end,
        points,
        guess.copy(),
        winSize=(_WINDOW_PX, _WINDOW_PX),
        maxLevel=levels,
        criteria=(cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 0.02),
        flags=cv2.OPTFLOW_USE_INITIAL_FLOW,
        minEigThreshold=1e-5,
    )
    return np.where(found.reshape(-1, 1) > 0, moved, np.float32(-100)).astype(np.float32)


def _corners(grey: Grey, box: Box, taken: Points) -> Points:
    """The best corner of each empty cell, sought at half size, where a blurred set has some too."""
    left, top, right, bottom = (side // 2 for side in box)
    rows, columns = 2 * (bottom - top) // _CELL_PX, 2 * (right - left) // _CELL_PX
    if min(rows, columns) < 1:
        return np.empty((0, 2), np.float32)
    high, wide = (bottom - top) // rows, (right - left) // columns
    top, left = (top + bottom - rows * high) // 2, (left + right - columns * wide) // 2
    strength = cv2.cornerMinEigenVal(cv2.pyrDown(grey), 5)[top:, left:]
    grid = strength[: rows * high, : columns * wide].reshape(rows, high, columns, wide)
    cells = grid.swapaxes(1, 2).reshape(rows, columns, -1)
    free = cells.max(axis=2) > _LEAST_CORNER
    used = np.clip((taken / 2 - (left, top)) // (wide, high), 0, (columns - 1, rows - 1))
    free[tuple(used.astype(int).T[::-1])] = False
    row, column = np.nonzero(free)
    y, x = np.divmod(cells[free].argmax(axis=1), wide)
    return 2 * np.column_stack([left + column * wide + x, top + row * high + y]).astype(np.float32)


def _picture_box(grey: Grey) -> Box:
    """Left, top, right and bottom, clear of the frame's edge and of letterbox bars."""
    height, width = grey.shape
    x, y = (_bar_px(grey.max(axis=axis) > _BAR_LEVEL) + _MARGIN_PX for axis in (0, 1))
    return x, y, width - x, height - y


def _bar_px(lit: NDArray[np.bool_]) -> int:
    return min(int(lit.argmax()), int(lit[::-1].argmax()), int(_WIDEST_BAR * len(lit)))


TRACKS = Watch("camera tracks", 3, list[Sample], Tracker)
