"""A measure's values as bars, with the threshold always on the edge of one."""

import math
from dataclasses import dataclass

import numpy as np

from cinegauge.curation.funnel import Sieve

_BARS = 30
_TAIL = 0.99  # One film of an hour must not squeeze the rest into a bar.


@dataclass(frozen=True)
class Bar:
    low: float
    high: float
    count: int
    height: float
    """As a share of the tallest."""
    stopped: bool


@dataclass(frozen=True)
class Histogram:
    bars: list[Bar]
    threshold: float
    """Its place, as a share of the width."""
    overflows: bool
    """The last bar also holds all that is larger."""


def histogram_of(sieve: Sieve) -> Histogram:
    values, limit = np.array(sieve.values), sieve.limit
    top = min(max(float(np.quantile(values, _TAIL, method="higher")), 1.5 * limit), sieve.gate.top)
    width = (top or 1) / _BARS
    if np.all(values == values.round()) and sieve.gate.top > 1:
        width = math.ceil(width)
    width = limit / round(limit / width) if round(limit / width) else width
    # A value on the threshold passes, so it goes to the bar on the side that passes.
    steps = np.round((values - limit) / width, 9)
    places = np.floor(steps) if sieve.gate.side == "min" else np.ceil(steps) - 1
    first = min(-math.ceil(limit / width - 1e-9) if limit else 0, int(places.min()))
    last = max(math.ceil(round((top - limit) / width, 9)) - (sieve.gate.side == "max"), 0)
    counts = np.bincount((np.minimum(places, last) - first).astype(int), minlength=last - first + 1)
    bars = [
        Bar(
            max(limit + place * width, 0.0),
            limit + (place + 1) * width,
            int(count),
            count / counts.max(),
            (place < 0) == (sieve.gate.side == "min"),
        )
        for place, count in enumerate(counts, start=first)
    ]
    return Histogram(bars, -first / len(bars), bool(places.max() > last))
