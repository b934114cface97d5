"""What evidence there is that a metric works: planted faults, harmless changes, and people."""

from functools import cache
from pathlib import Path

from pydantic import BaseModel

from cinegauge.protocols.filmbench.bands import CALIBRATION
from cinegauge.protocols.filmbench.measures import MEASURES
from cinegauge.protocols.filmbench.taxonomy import PROTOCOL, read_taxonomy
from cinegauge.protocols.scorecard import Scorecard
from cinegauge.shipped import read_shipped

FIGURES = Path(__file__).with_name("trust.yaml")
NOT_VALIDATED = "not validated"
_SPOT_CHECKED = "spot-checked"


class Trust(BaseModel):
    """One metric's row in the table that ships with the package."""

    protocol: str
    metric: str
    measured_by: str
    standing: str = NOT_VALIDATED
    """The evidence in a few words, to be shown beside a score."""
    evidence: list[str] = []

    @property
    def doubts(self) -> list[str]:
        """The clauses of its standing that tell against it."""
        words = (NOT_VALIDATED, "weak", "misses", "moves")
        return [clause for clause in self.standing.split("; ") if any(w in clause for w in words)]

    @property
    def in_doubt(self) -> bool:
        return bool(self.doubts)


def trust_in(card: Scorecard) -> list[Trust]:
    """With the default judge, taxonomy, operators and backbones."""
    rows = []
    for metric in card.metrics:
        measured_by, tested = metric.reads, list[str]()
        if card.protocol == PROTOCOL:
            measured_by, tested = _filmbench_instrument(metric.id)
        figures = _figures().get(f"{card.protocol}.{metric.id}", {})
        row = Trust(protocol=card.protocol, metric=metric.id, measured_by=measured_by, **figures)
        if tested:
            row.standing = row.standing.replace(NOT_VALIDATED, _SPOT_CHECKED)
        row.evidence = [*row.evidence, *tested]
        rows.append(row)
    return rows


def rests_on_judge(row: Trust) -> bool:
    if row.protocol != PROTOCOL:
        return row.protocol != "quality"
    name = _measure_of(row.metric)
    return not name or MEASURES[name].stands_in or "judge" in row.measured_by


def operator_of(row: Trust) -> str | None:
    name = _measure_of(row.metric) if row.protocol == PROTOCOL else None
    return MEASURES[name].operator if name else None


def _measure_of(id: str) -> str | None:
    return next((metric.measure for metric in read_taxonomy().metrics if metric.id == id), None)


def _filmbench_instrument(id: str) -> tuple[str, list[str]]:
    if name := _measure_of(id):
        bands = CALIBRATION.measures[name]
        return bands.source, [f"Tested: {bands.tested[0].lower()}{bands.tested[1:]}"]
    is_mean = id in read_taxonomy().headline
    return "the mean of what is measured under it" if is_mean else "only a judge that grades", []


@cache
def _figures() -> dict[str, dict[str, object]]:
    return dict(read_shipped(FIGURES))
