"""Hold one metric of a run against people's ratings, for the trust table.

    python benchmarks/ratings.py RUN PROTOCOL.METRIC RATINGS.csv RATED_METRIC

The figures are those of `cinegauge agree`. The intervals are not: they resample events, where
ratings have a `part`, and are given however few there are.
"""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from figures import Figure, show

from cinegauge.analysis.agreement.ratings import read_ratings
from cinegauge.analysis.agreement.scores import read_scores
from cinegauge.analysis.agreement.summary import agreement, compared
from cinegauge.stats.classification import auc, balanced_accuracy
from cinegauge.stats.correlation import by_group, spearman
from cinegauge.stats.resampling import estimates


def _shown(statistic: Callable, groups: np.ndarray) -> str:
    found = estimates(lambda weights: {"": statistic(weights)}, groups, fewest=2)[""]
    return "{:.2f} ({:.2f} to {:.2f})".format(found.value, *found.interval)


def measure(run: str, name: str, ratings: str, rated_metric: str) -> list[Figure]:
    sheet = read_scores(Path(run))
    rated = [rating for rating in read_ratings(Path(ratings)) if rating.item.metric == rated_metric]
    c = compared(sheet, rated, {rated_metric: name})[0]
    found, within = agreement(c, sheet), by_group(c.machine, c.people, c.heats)
    # Numbered in the run's order of scripts, on which the seeded draws depend.
    scripts = list(dict.fromkeys(script for _, script in sheet.metrics[c.protocol, c.metric]))
    groups = np.array([1000 * scripts.index(k.clip.script) + (k.clip.part or 0) for k in c.cases])
    heats = groups[np.unique(c.heats, return_index=True)[1]]
    ordered = _shown(lambda w: within.in_order @ w / (within.pairs @ w), heats), "chance 0.50"
    if c.unit == "video":
        rho = _shown(partial(spearman, c.machine, c.people), groups)
        return [
            Figure(
                "Spearman over clips", found.n, rho, f"the prompt alone {found.blind_spearman:.2f}"
            ),
            Figure("Pairs in order, within a prompt", found.pairs, *ordered),
        ]
    area = _shown(partial(auc, c.machine, c.people > 0.5), groups)
    balanced = _shown(partial(balanced_accuracy, c.values > 0.5, c.people > 0.5), groups)
    return [
        Figure("AUC over events", found.n, area, f"the event's text alone {found.blind_auc:.2f}"),
        Figure("AUC over pairs, within an event", found.pairs, *ordered),
        Figure("Balanced accuracy of yes and no", found.n, balanced, "always no 0.50"),
    ]


if __name__ == "__main__":
    show(measure(*sys.argv[1:])) if len(sys.argv) == 5 else sys.exit(__doc__)
