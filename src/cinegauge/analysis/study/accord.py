"""How far the raters agree: as a panel, and each with the others."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

import numpy as np

from cinegauge.analysis.study.polls import Poll
from cinegauge.stats.correlation import by_row
from cinegauge.stats.friedman import concordance
from cinegauge.stats.reliability import alpha
from cinegauge.stats.resampling import Estimate, codes_of, estimates, settled


def kendall_w(poll: Poll) -> tuple[float, float] | None:
    return concordance([poll.ranks[poll.stories == s] for s in range(poll.stories.max() + 1)])


def reliability(poll: Poll, seed: int) -> Estimate:
    """Krippendorff's ordinal alpha, whose unit is a model's video of a story."""
    rows, columns = np.nonzero(poll.held)
    values = settled((poll.ranks if poll.ranked else poll.values)[rows, columns])
    videos, units = np.unique(poll.stories[rows] * len(poll.models) + columns, return_inverse=True)
    stories = codes_of(videos // len(poll.models))
    return estimates(lambda w: {"": alpha(values, units, "ordinal", w)}, stories, seed)[""]


def agreements(polls: Sequence[Poll]) -> dict[str, float]:
    """Each rater's mean Spearman with the mean ranks that the others gave the same story."""
    found = defaultdict[str, list[float]](list)
    for poll in (poll for poll in polls if not poll.derived):
        sums, counts = (table[poll.stories] for table in poll.ranks_by(poll.stories))
        others = ((sums - poll.ranks) / np.where(counts > 1, counts - 1, np.nan)).round(9)
        spearmans = by_row(np.where(np.isnan(others), np.nan, poll.ranks), others).spearman
        for (rater, _), spearman in zip(poll.rows, spearmans.tolist(), strict=True):
            found[rater] += [spearman] * bool(np.isfinite(spearman))
    return {rater: fmean(own) for rater, own in found.items() if own}
