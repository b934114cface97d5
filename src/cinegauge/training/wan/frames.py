"""A take as a fixed number of frames, shared among its events by their lengths."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cinegauge.errors import VideoError
from cinegauge.media.reader import Frame
from cinegauge.operators.watching import vouched_frames
from cinegauge.store.memo import Memo, NotCachedError
from cinegauge.training.wan.takes import Piece

_SLACK_S = 0.25  # Clips are seldom cut on the exact frame.


def allot(pieces: Sequence[Piece], frames: int) -> list[int]:
    """The first frame of each event, and then `frames`. Every event gets at least one."""
    ends_s = np.cumsum([0.0, *(piece.end_s - piece.start_s for piece in pieces)])
    counted = np.arange(len(ends_s))
    spare = np.round(ends_s / ends_s[-1] * frames) - counted
    edges = np.minimum(np.maximum.accumulate(spare), frames - len(pieces)) + counted
    return [int(edge) for edge in edges]


@dataclass(frozen=True)
class FramesJob:
    pieces: Sequence[Piece]
    frames: int
    height: int
    width: int
    shelves: tuple[str, ...] = ()

    def __call__(self, memo: Memo) -> NDArray[np.uint8]:
        if memo.emit is None:
            raise NotCachedError
        pictures = np.empty((self.frames, self.height, self.width, 3), np.uint8)
        wanted, edges = defaultdict[Path, dict[int, float]](dict), allot(self.pieces, self.frames)
        for piece, first, count in zip(self.pieces, edges, np.diff(edges), strict=False):
            for number in range(count):
                into_s = (number + 0.5) / count * (piece.end_s - piece.start_s)
                wanted[piece.path][first + number] = piece.start_s + into_s
        for path, times_s in wanted.items():
            for place, frame in _showing(memo, path, times_s):
                pictures[place] = self._cropped(frame)
        return pictures

    def _cropped(self, frame: Frame) -> NDArray[np.uint8]:
        scale = max(self.width / frame.width, self.height / frame.height)
        pixels = frame.thumbnail(round(frame.width * scale), round(frame.height * scale))
        top, left = (pixels.shape[0] - self.height) // 2, (pixels.shape[1] - self.width) // 2
        return pixels[top : top + self.height, left : left + self.width]


def _showing(memo: Memo, path: Path, times_s: dict[int, float]) -> Iterator[tuple[int, Frame]]:
    waiting = sorted(times_s, key=times_s.__getitem__, reverse=True)
    for frame in vouched_frames(memo, [path]):
        end_s = frame.time_s + frame.duration_s
        while waiting and times_s[waiting[-1]] < end_s:
            yield waiting.pop(), frame
        if not waiting:
            return
    if times_s[waiting[0]] > end_s + _SLACK_S:
        raise VideoError(f"{path} ends at {end_s:.2f} s, before its events do.")
    yield from ((place, frame) for place in waiting)
