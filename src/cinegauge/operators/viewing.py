"""One film as the operators see it: its shots, their keyframes, and what watched it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from cinegauge.operators.breakdown import Breakdown, Reel, break_down
from cinegauge.operators.embeddings import PHRASES_SHELF
from cinegauge.operators.keyframes import Keyframe, frames_at, keyframes, spread
from cinegauge.operators.picture import Picture
from cinegauge.operators.repeats import without_repeats
from cinegauge.operators.watching import Screen, Watch
from cinegauge.store.memo import Memo

FRAMES_EXAMINED = 3  # Start, middle and end: a network's time grows with every frame.

_Result = TypeVar("_Result")


def shelves(reel: Reel) -> tuple[str, ...]:
    """Where the cache keeps all that a viewing can ask for."""
    return *reel.shelves, PHRASES_SHELF


class Viewing:
    def __init__(self, memo: Memo, reel: Reel, watches: Sequence[Watch[Any]] = ()) -> None:
        self.memo, self.reel = memo.on(reel.digest), reel
        self.breakdown: Breakdown = break_down(memo, reel, watches)
        self.as_cut = self.breakdown
        """With every shot that was found, even once repeats are joined."""
        self._done: dict[object, Any] = {}

    @cached_property
    def keyframes(self) -> list[list[Keyframe]]:
        return keyframes(self.memo, self.reel, self.breakdown)

    def join_repeats(self, also_s: Sequence[float] = ()) -> None:
        """Joins each shot that only repeats the one before to it. Call it before any measuring.

        The frames at `also_s` are cached in the same pass as the keyframes.
        """
        frames = keyframes(self.memo, self.reel, self.breakdown, also_s)
        self.breakdown, self.keyframes = without_repeats(self.memo, self.breakdown, frames)

    def keep_to(self, frames: Sequence[Keyframe]) -> None:
        """Makes these the keyframes. A shot that has none of them cannot be measured."""
        self.keyframes = [
            [frame for frame in frames if shot.start_s <= frame.time_s < shot.end_s]
            for shot in self.breakdown.shots
        ]

    def frames_at(self, times_s: Sequence[float]) -> list[Keyframe]:
        return frames_at(self.memo, self.reel, times_s)

    @property
    def shots(self) -> list["Excerpt"]:
        return [Excerpt(self, shot.start_s, shot.end_s) for shot in self.breakdown.shots]

    def watched(self, watch: Watch[_Result]) -> _Result:
        """A watch that the viewing was not opened with costs a pass of its own."""
        if watch not in self._done:
            screen = Screen(self.memo, self.reel.digest, self.reel.paths, [watch])
            self._done[watch] = screen.result(watch)
        return self._done[watch]  # type: ignore[no-any-return]

    def once(self, work: Callable[["Viewing"], _Result]) -> _Result:
        """Work on the whole film, such as following its cast, that all its shots share."""
        if work not in self._done:
            self._done[work] = work(self)
        return self._done[work]  # type: ignore[no-any-return]


@dataclass(frozen=True)
class Excerpt:
    """A stretch of a film: a shot that was found, or the footage that answers a scripted one."""

    viewing: Viewing
    start_s: float
    end_s: float

    @property
    def memo(self) -> Memo:
        return self.viewing.memo

    @property
    def shots(self) -> list[int]:
        """The shots of the breakdown, from 0, that it overlaps. A still is its only shot."""
        found = enumerate(self.viewing.breakdown.shots)
        return [i for i, s in found if s.start_s < self.end_s and self.start_s < s.end_s] or [0]

    @property
    def keyframes(self) -> list[Keyframe]:
        """About one a second, and at least one, without letterbox bars."""
        frames = [frame for index in self.shots for frame in self.viewing.keyframes[index]]
        inside = [frame for frame in frames if self.start_s <= frame.time_s <= self.end_s]
        return inside or [min(frames, key=lambda frame: abs(frame.time_s - self.start_s))]

    @property
    def frames(self) -> list[Keyframe]:
        """The few keyframes that networks look at. Operators share their cached results."""
        return spread(self.keyframes, FRAMES_EXAMINED)

    @property
    def middle(self) -> Keyframe:
        return self.frames[len(self.frames) // 2]

    @property
    def pictures(self) -> list[Picture]:
        return [frame.picture for frame in self.frames]
