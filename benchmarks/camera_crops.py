"""Digital moves over a photograph or over tripod footage, one for each seed."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from cinegauge.media.reader import read_frames
from cinegauge.operators.camera.labels import DIRECTIONS
from cinegauge.synthetic.rig import Move, shoot

Take = Callable[[float], np.ndarray]
"""The RGB picture at each time."""

DURATION_S = 2.5
SIZES = [(256, 256), (480, 270), (270, 480), (640, 360), (320, 240), (854, 480), (192, 108)]
FRAME_RATES = [8, 12, 24, 30, 60]
_TRIPOD = {"friday.mp4": 2, "one_by_one_person.mp4": 11}  # And how many takes to lift from each.
_KINDS = [("pan",), ("tilt",), ("zoom",), ("roll",), ("pan",), ("zoom",), (), ("pan", "zoom"), ()]
# From a creep to brisk, in frame widths, heights, degrees and log ratios.
_AMOUNTS = {"pan": (0.05, 0.6), "tilt": (0.08, 0.6), "roll": (4, 30), "zoom": (0.05, 0.5)}


@dataclass
class Crop:
    seed: int
    source: Take
    still: bool = False

    def __post_init__(self) -> None:
        rng = np.random.default_rng(self.seed)
        self.size = SIZES[self.seed % len(SIZES)]
        self.frame_rate = FRAME_RATES[self.seed % len(FRAME_RATES)]
        self.bars = rng.random() < 0.3
        kinds = () if self.still else _KINDS[self.seed % len(_KINDS)]
        pace, eased = rng.uniform(0.4 * (len(kinds) > 1), 1), rng.random() < 0.5
        self.moves = {}
        for index, kind in enumerate(kinds):
            slow, fast = _AMOUNTS[kind]
            amount = rng.choice([-1, 1]) * slow * (fast / slow) ** pace
            span_s = (DURATION_S * (index + end) / len(kinds) for end in (0, 1))
            self.moves[kind] = Move(kind, amount, *span_s, eased)

    @property
    def spans(self) -> dict[str, tuple[float, float]]:
        """When each label holds."""
        return {
            DIRECTIONS[kind][int(move.amount > 0)]: (move.start_s, move.end_s)
            for kind, move in self.moves.items()
        } or {"static": (0, DURATION_S)}

    def film(self, folder: Path) -> Path:
        return shoot(self._view, folder / f"crop-{self.seed}.mp4", DURATION_S, self.frame_rate)

    def _window(self, time_s: float) -> np.ndarray:
        """Takes the picture's pixels, from its centre, to the source's plane."""
        pan, tilt, roll, zoom = (
            move.done(time_s) - move.amount / 2 if (move := self.moves.get(kind)) else 0.0
            for kind in _AMOUNTS
        )
        window = cv2.getRotationMatrix2D((0, 0), -roll, np.exp(-zoom))
        window[:, 2] = pan * self.size[0], -tilt * self.size[1]
        return window

    def _view(self, time_s: float) -> np.ndarray:
        source, half = self.source(time_s), np.array(self.size) / 2
        corners = np.array([(x, y, 1) for x in (-1, 1) for y in (-1, 1)]) * (*half, 1)
        times_s = np.linspace(0, DURATION_S, 5)
        reach = np.abs([corners @ self._window(t).T for t in times_s]).max(axis=(0, 1))
        centre = np.array(source.shape[1::-1]) / 2
        # The source is scaled so that the window just stays inside it.
        scale = (reach / centre).max()
        if scale < 1:
            source = cv2.resize(source, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            centre, scale = centre * scale, 1
        window = self._window(time_s) / scale
        window[:, 2] += centre - window[:, :2] @ half
        flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
        picture = cv2.warpAffine(source, window, self.size, None, flags, cv2.BORDER_REPLICATE)
        if self.bars:
            bar = self.size[1] // 8
            picture[:bar] = picture[-bar:] = 0
        return picture


def photograph(path: Path) -> Take:
    picture = np.asarray(Image.open(path).convert("RGB"))
    return lambda time_s: picture


def tripod_takes(folder: Path) -> list[Take]:
    """The stretches of locked-off footage in which most changes, which is where people walk."""
    takes = []
    for name, count in _TRIPOD.items():
        windows = groupby(read_frames([folder / name]), lambda frame: frame.time_s // DURATION_S)
        pictures = ([frame.rgb(640) for frame in frames] for _, frames in windows)
        takes += map(_played, heapq.nlargest(count, pictures, key=_bustle))
    return takes


def _bustle(pictures: list[np.ndarray]) -> float:
    return sum(cv2.absdiff(*pair)[::8, ::8].mean() for pair in pairwise(pictures))


def _played(pictures: list[np.ndarray]) -> Take:
    return lambda time_s: pictures[int(time_s / DURATION_S * len(pictures))]
