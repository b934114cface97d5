"""How often people had to correct what a model drafted, field by field."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from cinegauge.analysis.study.annotation import AnnotationResults, Figure, Headway
from cinegauge.analysis.study.rewording import confusions, share_reworded
from cinegauge.stats.crossed import shares_of
from cinegauge.stats.resampling import codes_of

_OF_CAMERA = ("camera_motion_label", "camera")


@dataclass(frozen=True)
class Proofed:
    """One field of a draft that a person has been through."""

    piece: str
    name: str
    rater: str
    part: int
    """The event or shot, from 1, or 0 for the whole take."""
    span: tuple[float, float] | None
    field: str
    kind: str
    was: str | bool | None
    value: str | bool
    by_person: bool
    """What it was had been written by a person."""

    @property
    def is_changed(self) -> bool:
        return self.value != self.was

    @property
    def is_models(self) -> bool:
        return self.was is not None and not self.by_person


@dataclass(frozen=True)
class FieldRate:
    field: str
    rate: Figure
    """The share of the model's drafts that were corrected."""
    corrected: int
    reworded: float | None
    """Of a text that was corrected, the mean share of its words that changed."""
    written: int
    """Blanks that were filled in, and people's own words that were changed. Not in the rate."""
    confusions: list[tuple[str, str, int]]
    """Of camera labels: the move seen, what the model took it for, and how often."""


@dataclass(frozen=True, kw_only=True)
class CorrectionResults(AnnotationResults):
    proofed: list[Proofed]
    rates: list[FieldRate]

    def lines(self) -> list[dict[str, object]]:
        return [
            {
                **{"field": each.field, "n": each.rate.n, "corrected": each.corrected},
                **{"rate": each.rate.value, "low": each.rate.low, "high": each.rate.high},
                **{"reworded": each.reworded, "written": each.written},
                "confusions": [
                    {"seen": seen or None, "taken_for": drafted or None, "count": count}
                    for seen, drafted, count in each.confusions
                ],
            }
            for each in self.rates
        ]


def correction_results(headway: Headway, proofed: list[Proofed]) -> CorrectionResults:
    by_field = defaultdict[str, list[Proofed]](list)
    for line in proofed:
        by_field[line.field].append(line)
    rates = [_field_rate(field, lines) for field, lines in by_field.items()]
    return CorrectionResults(headway=headway, proofed=proofed, rates=rates)


def _field_rate(field: str, lines: Sequence[Proofed]) -> FieldRate:
    drafted = [line for line in lines if line.is_models]
    changed = [line for line in drafted if line.is_changed]
    shares = [share_reworded(line.was, line.value) for line in changed if line.kind == "text"]
    of_camera = changed if field in _OF_CAMERA else []
    confused = Counter(pair for line in of_camera for pair in confusions(line.was, line.value))
    return FieldRate(
        field=field,
        rate=_rate(drafted),
        corrected=len(changed),
        reworded=fmean(shares) if shares else None,
        written=sum(line.is_changed and not line.is_models for line in lines),
        confusions=sorted(((*pair, n) for pair, n in confused.items()), key=lambda c: (-c[2], c)),
    )


def _rate(drafted: Sequence[Proofed]) -> Figure:
    """Wilson's interval. One take's events go wrong together, and then count as fewer."""
    if not drafted:
        return Figure(0)
    hits, pieces = [line.is_changed for line in drafted], codes_of([d.piece for d in drafted])
    if pieces.max() + 1 == len(drafted):
        from scipy.stats import binomtest  # Slow to import, and every command would pay.

        low, high = binomtest(sum(hits), len(hits)).proportion_ci(method="wilson")
        return Figure.of(len(hits), fmean(hits), low, high)
    return Figure.of(len(hits), *shares_of(np.array(hits, float)[:, None], [pieces])[:, 0])
