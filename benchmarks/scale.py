"""Measure shot scale against labelled stills, beside SigLIP 2 asked for the scale by name.

    python benchmarks/scale.py DATA

DATA/stills.csv has the columns `file` (relative to DATA) and `any_of` (labels separated by `|`).
"""

import csv
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from figures import Figure, share, show, with_interval
from footage import viewings
from scipy.stats import spearmanr

from cinegauge.operators.embeddings import phrase_meanings, picture_meanings
from cinegauge.operators.picture import WHOLE
from cinegauge.operators.scale import DESCRIPTIONS, OPERATOR, SCALES
from cinegauge.operators.viewing import Excerpt

_SURE = 0.6


def zero_shot(still: Excerpt) -> int:
    (seen,) = picture_meanings(still.memo, [(still.middle.picture, WHOLE)])
    return int(np.argmax(phrase_meanings(still.memo, list(DESCRIPTIONS.values())) @ seen))


def measure(data: Path) -> Iterator[Figure]:
    rows = list(csv.DictReader((data / "stills.csv").read_text("utf-8-sig").splitlines()))
    truths = [[SCALES.index(label) for label in row["any_of"].split("|")] for row in rows]
    stills = (still.shots[0] for still in viewings(data / row["file"] for row in rows))
    found, peer = zip(*((OPERATOR.measure(s), zero_shot(s)) for s in stills), strict=True)
    ours = [np.nan if f.is_unknown else SCALES.index(f.labels[0]) for f in found]

    def right(steps: list, within: int = 0) -> np.ndarray:
        pairs = zip(steps, truths, strict=True)
        return np.array([any(abs(step - t) <= within for t in truth) for step, truth in pairs])

    for what, within in (("Exact", 0), ("Within a step", 1)):
        majority = max(right([step] * len(rows), within).mean() for step in range(len(SCALES)))
        beside = f"SigLIP 2 alone {right(peer, within).mean():.2f}; majority {majority:.2f}"
        yield Figure(what, len(rows), share(right(ours, within)), beside)
    pairs = [[(step, np.mean(truth))] for step, truth in zip(ours, truths, strict=True)]
    ranks = with_interval(lambda c: spearmanr(np.array(c), nan_policy="omit").statistic, pairs)
    beside = f"SigLIP 2 alone {spearmanr(peer, list(map(np.mean, truths))).statistic:.2f}"
    yield Figure("Spearman", len(rows), ranks, beside)
    for labels in dict.fromkeys(row["any_of"] for row in rows):
        own = np.array([row["any_of"] == labels for row in rows])
        beside = f"SigLIP 2 alone {right(peer)[own].mean():.2f}"
        what = f"Exact, on `{labels.replace('|', '` or `')}`"
        yield Figure(what, own.sum(), share(right(ours)[own]), beside)
    sure = np.array([finding.confidence >= _SURE for finding in found])
    beside = f"below that {right(ours)[~sure].mean():.2f} (n {(~sure).sum()})"
    what = f"Exact, at confidence {_SURE} or more"
    yield Figure(what, sure.sum(), share(right(ours)[sure]), beside)


if __name__ == "__main__":
    show(measure(Path(sys.argv[1])))
