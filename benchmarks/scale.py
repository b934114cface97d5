"""Measure shot scale against labelled stills.

    python benchmarks/scale.py LABELS.csv

The CSV has the columns `file` (relative to the CSV) and `any_of` (labels separated by `|`).
"""

import csv
import sys
from pathlib import Path

import numpy as np
from figures import with_interval
from scipy.stats import spearmanr

from cinegauge import inspect_videos
from cinegauge.operators.scale import SCALES


def main() -> None:
    labels = Path(sys.argv[1])
    rows = list(csv.DictReader(labels.read_text(encoding="utf-8-sig").splitlines()))
    truths = [[SCALES.index(label) for label in row["any_of"].split("|")] for row in rows]
    stills = inspect_videos([labels.parent / row["file"] for row in rows])
    found = [SCALES.index(still.shots[0].scale) for still in stills]
    errors = [min(abs(f - t) for t in truth) for f, truth in zip(found, truths, strict=True)]
    majority = max(np.mean([step in truth for truth in truths]) for step in range(len(SCALES)))
    print(f"stills: {len(rows)}; the commonest label gets {majority:.2f}")
    print("exact:", with_interval(np.mean, [[error == 0] for error in errors]))
    print("within a step:", with_interval(np.mean, [[error <= 1] for error in errors]))
    pairs = [[(f, np.mean(truth))] for f, truth in zip(found, truths, strict=True)]
    print("Spearman:", with_interval(lambda cases: spearmanr(np.array(cases)).statistic, pairs))


if __name__ == "__main__":
    main()
