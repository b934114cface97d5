"""Splice in another model's shot for the same script, and see whether continuity falls.

    python benchmarks/splices.py SUITE VIDEOS [SUITE VIDEOS ...]

The films as they came are taken to be continuous. Where they are not, the figures read low.
"""

import copy
import sys
from collections import defaultdict

from figures import separation
from footage import well_cut_films

from cinegauge.protocols.filmbench.grading import asks_of
from cinegauge.protocols.filmbench.measures import MEASURES
from cinegauge.protocols.filmbench.taxonomy import read_taxonomy
from cinegauge.protocols.screening import Screening

_METRICS = ["identity_consistency", "costume_consistency", "spatial_consistency", "look_continuity"]


def spliced(film: Screening, donor: Screening, shot: int) -> Screening:
    result = copy.copy(film)
    result.stretch = lambda index: (donor if index == shot else film).stretch(index)
    return result


def main() -> None:
    pairs = defaultdict(lambda: defaultdict(list))
    with well_cut_films(sys.argv[1:]) as found:
        films = [f for f in found if all(m.status == "found" for m in f.alignment.matches)]
        for film in films:
            donors = [f for f in films if f.script == film.script and f is not film]
            for metric in read_taxonomy().select(_METRICS):
                read = MEASURES[metric.measure].read
                for ask in asks_of(metric, film.script):
                    for donor in donors:
                        other = spliced(film, donor, ask.shots[1])
                        pairs[metric.id][film].append((read(film, ask).raw, read(other, ask).raw))
    for metric, by_film in pairs.items():
        print(f"{metric}, {len(by_film)} films: {separation(list(by_film.values()))}")


if __name__ == "__main__":
    main()
