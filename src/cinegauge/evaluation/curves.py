"""Curves from `raw` to `value` that were fitted to a user's ratings, and a film scored on them."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import fmean
from typing import Literal, Self

import numpy as np
from pydantic import BaseModel, Field, FiniteFloat, model_validator

from cinegauge.protocols.filmbench.aggregation import with_means
from cinegauge.protocols.filmbench.taxonomy import PROTOCOL, Taxonomy
from cinegauge.protocols.mev.observer import TOP_GRADE
from cinegauge.protocols.verdict import Verdict

Unit = Literal["video", "part"]
_SOURCE = "; calibrated to your ratings"
_ROUNDING = 1e-9


class RatingCurve(BaseModel):
    protocol: str
    metric: str
    unit: Unit
    """What was rated."""
    knots: list[tuple[FiniteFloat, FiniteFloat]] = Field(min_length=1)
    """Pairs of `raw` and `value`, joined by straight lines and flat beyond the ends."""

    @property
    def name(self) -> str:
        return ".".join(filter(None, (self.protocol, self.metric)))

    @model_validator(mode="after")
    def _rises(self) -> Self:
        if any(a[0] >= b[0] or a[1] > b[1] for a, b in pairwise(self.knots)):
            raise ValueError(f"the knots of {self.name} do not rise")
        return self

    def at(self, raw: float) -> float:
        raws, values = np.transpose(self.knots)
        return float(np.interp(raw, raws, values))


def lowest_value(protocol: str, metric: str) -> float:
    return 1 / TOP_GRADE if (protocol, metric) == ("mev", "btc") else 0.0


def is_left_out(protocol: str, metric: str, raw: float, value: float) -> bool:
    """What is asked for and absent reads 0. So much is also said by a no to an event or motion."""
    says_absent = protocol == "mev" or (protocol, metric) == ("quality", "dynamic_degree")
    return raw <= 0 or (says_absent and value <= lowest_value(protocol, metric) + _ROUNDING)


def highest_allowed(left_out: float, lowest: float, top: float) -> float:
    """The share of a video that is left out earns the lowest value, whatever the rest earns."""
    return lowest + (1 - left_out) * (top - lowest)


def calibrated(
    verdicts: Sequence[Verdict],
    curves: Sequence[RatingCurve],
    tops: dict[str, float],
    taxonomy: Taxonomy,
) -> list[Verdict]:
    """One film's verdicts, in their order. `tops` has each protocol's highest value."""
    changed: list[Verdict] = []
    for (protocol, metric), group in groupby(verdicts, lambda v: (v.protocol, v.metric)):
        own = {c.unit: c for c in curves if (c.protocol, c.metric) == (protocol, metric)}
        rows = list(group)
        changed += _on_curves(rows, own, tops[protocol]) if own else rows
    return list(_averaged_again(changed, taxonomy))


def _on_curves(
    verdicts: list[Verdict], curves: dict[Unit, RatingCurve], top: float
) -> list[Verdict]:
    whole, *parts = verdicts
    either = curves.get("part") or curves["video"]
    absent = [_is_left_out(part) for part in parts if part.status == "ok"]
    parts = [_revalued(part, either.at(part.raw or 0.0)) for part in parts]
    if absent and "video" not in curves:
        value = fmean(part.value or 0.0 for part in parts if part.status == "ok")
    else:
        lowest = lowest_value(whole.protocol, whole.metric)
        allowed = highest_allowed(fmean(absent or [0]), lowest, top)
        value = min(curves.get("video", either).at(whole.raw or 0.0), allowed)
    return [_revalued(whole, value), *parts]


def _is_left_out(verdict: Verdict) -> bool:
    return is_left_out(verdict.protocol, verdict.metric, verdict.raw or 0.0, verdict.value or 0.0)


def _revalued(verdict: Verdict, value: float) -> Verdict:
    if verdict.status != "ok" or _is_left_out(verdict):
        return verdict
    return verdict.model_copy(update={"value": value, "source": verdict.source + _SOURCE})


def _averaged_again(verdicts: list[Verdict], taxonomy: Taxonomy) -> Iterator[Verdict]:
    moved = {v.metric for v in verdicts if v.protocol == PROTOCOL and v.source.endswith(_SOURCE)}
    above = taxonomy.means_over(moved)
    for protocol, group in groupby(verdicts, lambda verdict: verdict.protocol):
        if protocol != PROTOCOL or not moved:
            yield from group
            continue
        for verdict in with_means(list(group), taxonomy):
            if verdict.metric in above and verdict.status == "ok":
                verdict.source += _SOURCE
            yield verdict
