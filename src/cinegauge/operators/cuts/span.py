"""A claim that a stretch of time is a transition, and the limits that all such claims share."""

from dataclasses import dataclass, field
from typing import Literal

Transition = Literal["cut", "dissolve", "fade"]

# Differences are 0 for the same picture and about 1 for unrelated ones.
MIN_CUT = 0.2
ANOTHER_PICTURE = 0.45
SAME_EDGES = 0.5  # A correlation: 1 for the same picture, and 0 for unrelated ones.
NEARBY_S = 0.3  # The reach of "around a step", and the longest flash.
SHORTEST_SHOT_S = 0.2


@dataclass(frozen=True)
class Span:
    """A stretch of time that a transition takes up. With no transition, it rules others out."""

    start_s: float
    end_s: float
    transition: Transition | None = None
    strength: float = 1.0
    margin: float = 1.0
    """The deciding measurement as a multiple of its threshold."""
    measured: dict[str, float] = field(default_factory=dict)

    @property
    def middle_s(self) -> float:
        return (self.start_s + self.end_s) / 2

    def gap_s(self, other: "Span") -> float:
        return max(self.start_s - other.end_s, other.start_s - self.end_s)


def confidence_of(margin: float) -> float:
    """0.5 at the threshold and 0.875 at twice the threshold. It ranks, and is no probability."""
    return round(1 - 0.5 / max(margin, 1.0) ** 2, 3)


def rounded(measured: dict[str, float]) -> dict[str, float]:
    return {name: round(float(value), 3) for name, value in measured.items()}
