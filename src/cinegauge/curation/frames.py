"""The frames of a take that the later stages look at. All are on one grid, decoded once."""

from collections.abc import Sequence
from dataclasses import dataclass

from cinegauge.curation.records import Span, Take
from cinegauge.operators.keyframes import Keyframe, even_times_s
from cinegauge.operators.viewing import Excerpt, Viewing

RATE_HZ = 2


def grid_s(take: Take) -> list[float]:
    return even_times_s(take.start_s, take.end_s, max(round(take.duration_s * RATE_HZ), 2))


@dataclass(frozen=True)
class Stretch:
    """A take, or one of its events. Its times are the file's."""

    viewing: Viewing
    start_s: float
    end_s: float
    grid: Sequence[Keyframe]
    """The whole take's."""

    @property
    def frames(self) -> list[Keyframe]:
        """At least one."""
        inside = [frame for frame in self.grid if self.start_s <= frame.time_s < self.end_s]
        return inside or [min(self.grid, key=lambda frame: abs(frame.time_s - self.start_s))]

    @property
    def neighbours(self) -> tuple[Keyframe, Keyframe]:
        """The frame before it and the frame after, or its own at an end of the take."""
        before = [frame for frame in self.grid if frame.time_s < self.start_s]
        after = [frame for frame in self.grid if frame.time_s >= self.end_s]
        return (before or self.grid[:1])[-1], (after or self.grid[-1:])[0]

    @property
    def sparse(self) -> list[Keyframe]:
        """One a second, which is what the quality scores are defined on, where that gives two."""
        own = [frame for frame in self.grid[::RATE_HZ] if self.start_s <= frame.time_s < self.end_s]
        return own if len(own) > 1 else self.frames

    @property
    def excerpt(self) -> Excerpt:
        return Excerpt(self.viewing, self.start_s, self.end_s)

    def part(self, span: Span) -> "Stretch":
        """`span` counts from this one's start."""
        start_s, end_s = (round(self.start_s + time_s, 3) for time_s in span)
        return Stretch(self.viewing, start_s, end_s, self.grid)


def stretches_of(viewing: Viewing, takes: Sequence[Take]) -> list[Stretch]:
    """The operators are then shown these frames too, in place of keyframes of their own."""
    viewing.frames_at([time_s for take in takes for time_s in grid_s(take)])
    whole = [Stretch(viewing, t.start_s, t.end_s, viewing.frames_at(grid_s(t))) for t in takes]
    viewing.keep_to([frame for stretch in whole for frame in stretch.grid])
    return whole
