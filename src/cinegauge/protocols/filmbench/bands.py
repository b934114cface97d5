"""The bands that turn a reading into a grade from 1 to 5, and a grade into a score.

They are data, in `calibration/`. None is fitted to real videos or to people's ratings.
"""

from bisect import bisect_right
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from cinegauge.script import ClaimKind, Language
from cinegauge.shipped import read_shipped

LOWEST_GRADE = 1


class Bands(BaseModel):
    source: str
    """The instrument, as `scores.csv` names it."""
    reads: str
    """What the reading is, and what it cannot see."""
    edges: tuple[float, float, float, float]
    """The readings at which grades 2, 3, 4 and 5 begin."""
    derivation: str
    tested: str
    """What the reading has been held against. docs/figures.md has the figures."""

    def grade(self, raw: float) -> int:
        return LOWEST_GRADE + bisect_right(self.edges, raw)

    def credit(self, raw: float) -> float:
        """The grade without its steps, from 0 to 1, so that unlike readings can be averaged."""
        return float(np.interp(raw, [0, *self.edges, 1], [0, 0.125, 0.375, 0.625, 0.875, 1]))


class Curve(BaseModel):
    """A logistic curve from a cosine to the probability that a statement is true."""

    midpoint: float
    slope: float
    blind_to: list[ClaimKind] = []


class Calibration(BaseModel):
    measures: dict[str, Bands]
    embedding_curves: dict[Language, Curve]


def score(grade: int) -> float:
    return 25.0 * (grade - LOWEST_GRADE)


_HERE = Path(__file__).parent
_FAMILIES = [read_shipped(path) for path in sorted((_HERE / "calibration").glob("*.yaml"))]

CALIBRATION = Calibration(
    measures={name: bands for family in _FAMILIES for name, bands in family.items()},
    embedding_curves=read_shipped(_HERE / "embedding_curves.yaml"),
)
