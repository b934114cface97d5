"""Hold each measure against its planted fault, and derive the bands of bands.yaml.

python benchmarks/bands.py [TRIALS]
"""

import sys
from collections import defaultdict

import numpy as np
from figures import auc, with_interval
from trials import BLURS, Trial, trials

from cinegauge.protocols.filmbench.measures import MEASURES

# Measure, what is asked, the shots without the fault, and the shots with it.
_FAULTS = [
    ("identity", "lead", ("first", "elsewhere"), ("first", "recast")),
    ("costume", "lead", ("first", "elsewhere"), ("first", "recostumed")),
    ("place", "", ("first", "again"), ("first", "elsewhere")),
    ("grade", "", ("first", "again"), ("first", "regraded")),
    ("place_reference", "scene1", ("again",), ("elsewhere",)),
    ("subject_reference", "character1", ("again",), ("recast",)),
    ("subject_reference", "prop1", ("prop",), ("other prop",)),
    ("headcount", "1", ("prop",), ("two people",)),
    ("sharpness", "", ("again",), ("blur 0.004",)),
]


def read(trial: Trial, measure: str, shots: tuple[str, ...], item: str = "") -> float:
    return MEASURES[measure].read(trial.screening, trial.ask(*shots, item=item)).raw


def edges(pairs: list[tuple[float, float]]) -> list[float]:
    """Equal steps across the gap, or the overlap, between the two kinds of reading."""
    faithful, faulty = zip(*pairs, strict=True)
    low, high = sorted([np.percentile(faulty, 90), np.percentile(faithful, 10)])
    return np.linspace(low, high, 4).round(3).tolist()


def main() -> None:
    pairs, blurred, orders = defaultdict(list), defaultdict(list), []
    for trial in trials(int(sys.argv[1]) if sys.argv[1:] else 20):
        for measure, item, *cases in _FAULTS:
            pairs[measure, item].append(tuple(read(trial, measure, c, item) for c in cases))
        for blur in BLURS:
            blurred[blur].append(read(trial, "sharpness", (f"blur {blur}",)))
        orders.append(read(trial, "order", ("again", "elsewhere")))
    for (measure, item), cases in pairs.items():
        separation = with_interval(lambda c: auc(*zip(*c, strict=True)), [[c] for c in cases])
        spread = np.percentile(cases, [10, 50, 90], axis=0).T.round(2).tolist()
        print(f"{measure} {item}: AUC {separation}, n {len(cases)}, edges {edges(cases)}")
        print(f"  10th, 50th and 90th percentile: without {spread[0]}, with the fault {spread[1]}")
    print("sharpness edges:", [round(float(np.median(blurred[blur])), 3) for blur in BLURS])
    print(f"order: right in {sum(p > 0.5 for p in orders)} of {len(orders)}")


if __name__ == "__main__":
    main()
