"""A table of results as a reader meets it, whether on the page, in LaTeX or in a figure."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Mark = Literal["", "best", "tied"]
Chart = Literal["panels", "series", "heat"]


@dataclass(frozen=True)
class Cell:
    value: float
    low: float | None = None
    """The 95% interval, where there is one."""
    high: float | None = None
    n: int | None = None
    """The scripts behind it."""
    mark: Mark = ""
    """The best, or one that cannot be told from the best."""
    short: bool = False
    """It rests on fewer scripts or sub-metrics than its rivals do."""
    decimals: int = 1
    link: str = ""
    """Where the page shows what is behind it."""

    def shown(self, number: float) -> str:
        return f"{round(number, self.decimals) + 0.0:.{self.decimals}f}"  # No "-0.0".


Entry = Cell | str | None
"""None where there is no score."""


@dataclass(frozen=True)
class Exhibit:
    name: str
    """The stem of its files: lower-case ASCII, digits and hyphens."""
    title: str
    columns: list[str]
    rows: list[list[Entry]]
    """Each begins with its name."""
    notes: list[str]
    """Sentences for the caption."""
    chart: Chart | None = None
    """Its figure: a panel for each column of scores, all in one panel, or a heat map."""
    top: float = 100.0
    """The highest score, for colours."""
    charted: int | None = None
    """How many columns the figure takes, the names included. None for all."""


def count_cell(count: int) -> Cell:
    return Cell(count, decimals=0)


def statistic_cell(value: float | None, interval: tuple[float, float] | None = None) -> Cell | None:
    low, high = interval or (None, None)
    return None if value is None else Cell(value, low, high, decimals=2)


def cells_in(rows: Iterable[Iterable[object]]) -> list[Cell]:
    return [entry for row in rows for entry in row if isinstance(entry, Cell)]
