"""What the results of marking and of correcting share."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Headway:
    """How far a study of annotation has got, in takes or scripts."""

    title: str
    of_scripts: bool
    open: int
    """Too few people have answered."""
    disputed: int
    """They wait for the owner."""
    finished: int
    late: int
    """Answers that came when others had been given in their place. They count nowhere."""
    findings: list[str]


@dataclass(frozen=True)
class Figure:
    """A mean or a share, with its 95% interval where there are cases enough."""

    n: int
    value: float | None = None
    low: float | None = None
    high: float | None = None

    @classmethod
    def of(cls, n: int, *figures: float) -> "Figure":
        return cls(int(n), *(float(each) if math.isfinite(each) else None for each in figures))


@dataclass(frozen=True, kw_only=True)
class AnnotationResults(ABC):
    """The results of a study in which people mark boundaries, or correct drafts."""

    headway: Headway
    folder: Path | None = None
    """Where the page and the tables were written."""

    @abstractmethod
    def lines(self) -> list[dict[str, object]]:
        """What `--json` prints."""
