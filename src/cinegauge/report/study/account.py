"""The results of an annotation, ready for the page or the terminal."""

from dataclasses import dataclass

from cinegauge.analysis.study.annotation import Figure
from cinegauge.report.exhibit import Cell, Exhibit


@dataclass(frozen=True)
class Account:
    title: str
    findings: list[str]
    cautions: list[str]
    exhibits: list[Exhibit]


def cell_of(figure: Figure | None, scale: float = 1.0, decimals: int = 2) -> Cell | None:
    if figure is None or figure.value is None:
        return None
    low, high = (None if end is None else scale * end for end in (figure.low, figure.high))
    return Cell(scale * figure.value, low, high, decimals=decimals)
