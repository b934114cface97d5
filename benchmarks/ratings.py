"""Hold one metric of a run against people's ratings.

    python benchmarks/ratings.py RUN PROTOCOL.METRIC RATINGS.csv RATED_METRIC

The CSV has the columns `model`, `script`, `metric`, `part` and `value`, a row for each rating.
A rating with a `part` marks that event as done, 1, or not, 0.
"""

import csv
import sys
from collections import defaultdict
from collections.abc import Callable
from itertools import combinations
from pathlib import Path

import numpy as np
from figures import Figure, auc, show, with_interval
from scipy.stats import spearmanr

from cinegauge import open_run

Group = np.ndarray
"""The videos of one script, or of one event: a row of `raw`, rating and `value` for each."""


def spearman(cases: list) -> float:
    return float(spearmanr(np.array(cases)[:, :2]).statistic)


def area(cases: list) -> float:
    raws, done = np.array(cases)[:, :2].T
    return auc(raws[done > 0.5], raws[done <= 0.5]) if len(set(done > 0.5)) > 1 else np.nan


def balanced_accuracy(cases: list) -> float:
    return area(np.array(cases)[:, [2, 1]])


def pairs_right(group: Group) -> list[float]:
    """For each pair that people told apart: 1 if `raw` agrees, and a half if it ties."""
    gaps = (first - second for first, second in combinations(group, 2))
    return [(1 + np.sign(gap[0] * gap[1])) / 2 for gap in gaps if abs(gap[1]) > 1e-9]


def _blind(statistic: Callable[[list], float], groups: list[Group]) -> float:
    """Each video is given the mean rating of the others in its group, and is never looked at."""
    others = [(g[:, 1].sum() - g[:, 1]) / (len(g) - 1) for g in groups]
    return statistic(np.c_[np.concatenate(others), np.concatenate(groups)[:, 1]])


def measure(run: str, name: str, ratings: str, rated_metric: str) -> list[Figure]:
    rated = defaultdict(list)
    for row in csv.DictReader(Path(ratings).read_text(encoding="utf-8-sig").splitlines()):
        if row["metric"] == rated_metric:
            part = int(row["part"]) if row.get("part") else None
            rated[row["model"], row["script"], part].append(float(row["value"]))
    cases = defaultdict(list)
    for film in open_run(run).films:
        for v in (v for v in film.verdicts if f"{v.protocol}.{v.metric}" == name):
            if v.status == "ok" and (marks := rated.get((film.model, film.script, v.part))):
                cases[film.script, v.part].append((v.raw, np.mean(marks), v.value))
    groups = [np.array(group) for group in cases.values() if len(group) > 1]
    if not groups:
        sys.exit(f"{run} has no {name} scores that {ratings} rates as {rated_metric}.")
    count, pairs = sum(map(len, groups)), [pairs_right(group) for group in groups]
    ordered = with_interval(np.mean, pairs), "chance 0.50"
    if not any(part for _, part in cases):
        blind = f"the prompt alone {_blind(spearman, groups):.2f}"
        return [
            Figure("Spearman over clips", count, with_interval(spearman, groups), blind),
            Figure("Pairs in order, within a prompt", sum(map(len, pairs)), *ordered),
        ]
    blind = f"the event's text alone {_blind(area, groups):.2f}"
    balanced = with_interval(balanced_accuracy, groups)
    return [
        Figure("AUC over events", count, with_interval(area, groups), blind),
        Figure("AUC over pairs, within an event", sum(map(len, pairs)), *ordered),
        Figure("Balanced accuracy of yes and no", count, balanced, "always no 0.50"),
    ]


if __name__ == "__main__":
    show(measure(*sys.argv[1:])) if len(sys.argv) == 5 else sys.exit(__doc__)
