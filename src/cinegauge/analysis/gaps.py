"""Whether one model is really ahead of another, on the scripts and sub-metrics that both have."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from cinegauge.analysis.marksheet import Marksheet
from cinegauge.stats.bootstrap import NOISE, mean_of
from cinegauge.stats.gaps import differences

Match = tuple[Marksheet, str, int, int]
"""A metric, a model and its rival, on a sheet."""


@dataclass(frozen=True)
class Gap:
    """One row of `gaps.csv`."""

    protocol: str
    metric: str
    model: str
    rival: str
    gap: float
    """The model's mean less its rival's, like for like."""
    low: float | None
    """The 95% interval, corrected for the other comparisons. None for too few scripts."""
    high: float | None
    p: float | None
    n: int
    """The scripts that both have."""
    significant: bool
    more_scripts: int | None
    """How many more would separate the two, four times in five, if the gap is as it looks."""
    shared_only: bool
    """True when one of them has a script or a sub-metric that was left out for this."""

    def turned(self) -> "Gap":
        """As the rival sees it."""
        low, high = (None if bound is None else -bound for bound in (self.high, self.low))
        gap = 0.0 - self.gap  # No "-0.0".
        return replace(self, model=self.rival, rival=self.model, gap=gap, low=low, high=high)


def gaps_of(matches: Sequence[Match]) -> list[Gap]:
    """Corrected as one family. Two models with no script in common have no gap."""
    if not matches:
        return []
    leads = np.array([sheet.like_for_like(id, a, b) for sheet, id, a, b in matches])
    gaps = []
    for (sheet, id, model, rival), found in zip(matches, differences(leads.T), strict=True):
        if not found.n:
            continue
        own, reach = sheet.of(id)[[model, rival]], found.reach
        plain = np.subtract(*mean_of(own, axis=1))
        gaps.append(
            Gap(
                *(sheet.card.protocol, id, sheet.models[model], sheet.models[rival], found.mean),
                low=None if reach is None else found.mean - reach,
                high=None if reach is None else found.mean + reach,
                p=found.p,
                n=found.n,
                significant=reach is not None and abs(found.mean) > reach,
                more_scripts=found.more,
                shared_only=bool(
                    (~np.isnan(own)).sum() > 2 * found.n or abs(plain - found.mean) > NOISE
                ),
            )
        )
    return gaps
