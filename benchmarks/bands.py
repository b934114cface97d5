"""Hold each measure against its planted fault, and derive the bands in `calibration/`.

python benchmarks/bands.py [TRIALS]
"""

import sys
from collections import defaultdict

import numpy as np
from figures import separation
from trials import BLURS, Trial, trials

from cinegauge.protocols.filmbench.measures import MEASURES

# Measure, what is asked, the shots without the fault, and the shots with it.
_FAULTS = [
    ("identity", "lead", ("first", "elsewhere"), ("first", "recast")),
    ("costume", "lead", ("first", "elsewhere"), ("first", "recostumed")),
    ("place", "", ("first", "again"), ("first", "elsewhere")),
    ("grade", "", ("first", "again"), ("first", "regraded")),
    ("place_reference", "scene1", ("again",), ("elsewhere",)),
    ("character_reference", "character1", ("again",), ("recast",)),
    ("prop_reference", "prop1", ("prop",), ("other prop",)),
    ("headcount", "1", ("prop",), ("two people",)),
    ("sharpness", "", ("again",), ("blur 0.004",)),
]
_BANDED_OTHERWISE = ("headcount", "sharpness")


def read(trial: Trial, measure: str, shots: tuple[str, ...], item: str = "") -> float:
    return MEASURES[measure].read(trial.screening, trial.ask(*shots, item=item)).raw


def edges(pairs: list[tuple[float, float]]) -> list[float]:
    """Equal steps from a typical fault to the weakest of the readings without one."""
    faithful, faulty = zip(*pairs, strict=True)
    return np.linspace(np.median(faulty), np.percentile(faithful, 10), 4).round(2).tolist()


def main() -> None:
    pairs, blurred, orders = defaultdict(list), defaultdict(list), []
    for trial in trials(int(sys.argv[1]) if sys.argv[1:] else 20):
        for measure, item, *cases in _FAULTS:
            pairs[measure].append(tuple(read(trial, measure, c, item) for c in cases))
        for blur in BLURS:
            blurred[blur].append(read(trial, "sharpness", (f"blur {blur}",)))
        orders.append(read(trial, "order", ("again", "elsewhere")))
    for measure, cases in pairs.items():
        print(f"{measure}: {separation([[case] for case in cases])}")
        if measure not in _BANDED_OTHERWISE:
            print(f"{measure} edges:", edges(cases))
    print("sharpness edges:", [round(float(np.median(blurred[blur])), 2) for blur in BLURS])
    print(f"order: right in {sum(p > 0.5 for p in orders)} of {len(orders)}")


if __name__ == "__main__":
    main()
