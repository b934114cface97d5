"""Hold one metric of a run against people's ratings.

    python benchmarks/ratings.py RUN METRIC RATINGS.csv RATED_METRIC

The CSV has the columns `model`, `script`, `metric` and `value`, a row for each rating.
"""

import csv
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from figures import with_interval
from scipy.stats import spearmanr

from cinegauge import open_run


def spearman(cases: list) -> float:
    return float(spearmanr(np.array(cases)).statistic)


def main() -> None:
    run, metric, ratings, rated_metric = sys.argv[1:]
    rated = defaultdict(list)
    for row in csv.DictReader(Path(ratings).read_text(encoding="utf-8-sig").splitlines()):
        if row["metric"] == rated_metric:
            rated[row["model"], row["script"]].append(float(row["value"]))
    by_script = defaultdict(list)
    for film in open_run(run).films:
        verdict = next(v for v in film.verdicts if v.metric == metric)
        if verdict.status == "ok" and rated[film.model, film.script]:
            by_script[film.script].append((verdict.raw, np.mean(rated[film.model, film.script])))
    groups = [np.array(cases) for cases in by_script.values() if len(cases) > 1]
    print(f"{metric} against {rated_metric}: {sum(map(len, groups))} clips, {len(groups)} scripts")
    print("clip-level Spearman:", with_interval(spearman, groups))
    print("within a script:", with_interval(spearman, [g - g.mean(axis=0) for g in groups]))
    # Knowing only the script: each clip is given the mean rating of the script's other clips.
    blind = [np.c_[(g[:, 1].sum() - g[:, 1]) / (len(g) - 1), g[:, 1]] for g in groups]
    print("the script alone:", with_interval(spearman, blind))


if __name__ == "__main__":
    main()
