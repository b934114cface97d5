"""One streaming pass over a film, shared by all that need more of it than keyframes."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from cinegauge.media.reader import Frame, read_frames
from cinegauge.store.memo import Memo

CLOCK_SLACK_S = 0.002  # Matroska keeps time in milliseconds.
_FRAMES_PER_SIGN = 500

_Result_co = TypeVar("_Result_co", covariant=True)
_Result = TypeVar("_Result")


class Watcher(Protocol[_Result_co]):
    """Sees every frame in order, before the cuts are known, and keeps only small readings."""

    def see(self, frame: Frame) -> None: ...

    def result(self) -> _Result_co: ...


@dataclass(frozen=True)
class Watch(Generic[_Result]):
    name: str
    version: int
    kind: type[_Result]
    """The type of the result, by which the cache reads it back."""
    start: Callable[[], Watcher[_Result]]


class Metronome:
    """Picks the frame that shows at each tick, and a frame that is held only once."""

    def __init__(self, rate_hz: int) -> None:
        self._rate_hz, self._due_s = rate_hz, 0.0

    def picks(self, frame: Frame) -> bool:
        end_s = frame.time_s + frame.duration_s - CLOCK_SLACK_S
        if due := end_s > self._due_s:
            self._due_s = math.ceil(end_s * self._rate_hz) / self._rate_hz
        return due


def vouched_frames(memo: Memo, paths: Sequence[Path]) -> Iterator[Frame]:
    """Every frame, with a sign of life now and then, so that a long film is not timed out."""
    for count, frame in enumerate(read_frames(paths), start=1):
        if count % _FRAMES_PER_SIGN == 0:
            memo.report_life()
        yield frame


class Screen:
    """Decodes the film at most once, for the watches whose results are not cached."""

    def __init__(
        self, memo: Memo, digest: str, paths: Sequence[Path], watches: Sequence[Watch[Any]]
    ) -> None:
        self._memo, self._digest = memo, digest
        lacking = [watch for watch in dict.fromkeys(watches) if not memo.holds(self._key(watch))]
        self._watchers = {watch: watch.start() for watch in lacking}
        self.frames = self._shown(paths)

    def result(self, watch: Watch[_Result]) -> _Result:
        return self._memo.recall(self._key(watch), watch.kind, partial(self._watched_out, watch))

    def finish(self) -> None:
        for watch in self._watchers:
            self.result(watch)

    def _key(self, watch: Watch[Any]) -> object:
        return "watch", watch.name, watch.version, self._digest

    def _shown(self, paths: Sequence[Path]) -> Iterator[Frame]:
        for frame in vouched_frames(self._memo, paths):
            for watcher in self._watchers.values():
                watcher.see(frame)
            yield frame

    def _watched_out(self, watch: Watch[Any]) -> Any:
        deque(self.frames, maxlen=0)
        return self._watchers[watch].result()
