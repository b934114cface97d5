"""Hold the focus operator against rendered defocus and against prompts.

python benchmarks/focus.py DATA [FIRST_SEED]
"""

import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from figures import Figure, auc, share, show
from footage import prompted_shots, viewings

from cinegauge.operators.focus import OPERATOR
from cinegauge.operators.interface import Finding
from cinegauge.synthetic.assets import SETS
from cinegauge.synthetic.render import render_film
from cinegauge.synthetic.staging import Placement, Take

_SCENES = 30
_UNSEEN = 1000  # Thresholds were set on the seeds from 0.


def takes(rng: random.Random) -> dict[str, Take]:
    """One scene in each kind of focus. The figure moves, which must not pass for a pull."""
    who = rng.choice(["astronaut", "photographer"])
    figure = Placement(who, rng.uniform(0.3, 0.7), rng.uniform(0.8, 1.3), rng.uniform(-0.15, 0.15))
    deep = Take(rng.choice(list(SETS)), (figure,), duration_s=4, pan=(rng.uniform(-0.1, 0.1), 0))
    blur = rng.uniform(0.008, 0.02)
    pull = rng.choice([(0, blur), (blur, 0)])
    return {
        "deep": deep,
        "shallow": replace(deep, set_blur=(blur, blur)),
        "rack": replace(deep, set_blur=pull, figure_blur=pull[::-1]),
        "out-of-focus": replace(deep, blur=blur),
    }


def rendered(first_seed: int) -> Iterator[tuple[str, Finding]]:
    with TemporaryDirectory() as folder:
        truths = {}
        for seed in range(first_seed, first_seed + _SCENES):
            for label, take in takes(random.Random(seed)).items():
                truths[path := Path(folder, f"{seed} {label}.mp4")] = label
                render_film([take], path, frame_rate=6)
        for seen, label in zip(viewings(truths), truths.values(), strict=True):
            yield label, OPERATOR.measure(seen.shots[0])


def against_prompts(data: Path) -> Iterator[Figure]:
    shots = [(shot.focus, OPERATOR.measure(excerpt)) for shot, excerpt in prompted_shots(data)]
    asked = {label: [f for focus, f in shots if focus == [label]] for label in ("shallow", "deep")}
    hits = [label in found.labels for label in asked for found in asked[label]]
    area = auc(*([found.support.get("shallow", 0) for found in each] for each in asked.values()))
    majority = max(map(len, asked.values())) / len(hits)
    ours = f"{share(hits)}; AUC {area:.2f}"
    yield Figure("`shallow` or `deep` as prompted", len(hits), ours, f"majority {majority:.2f}")
    pulls = ["rack" in found.labels for focus, found in shots if "rack" not in focus]
    yield Figure("`rack` on generated shots that ask for none", len(pulls), share(pulls))


def measure(data: Path, first_seed: int = _UNSEEN) -> Iterator[Figure]:
    cases = list(rendered(first_seed))
    for label in dict(cases):
        hits = [found.labels[0] == label for truth, found in cases if truth == label]
        others = np.mean([found.labels[0] == label for truth, found in cases if truth != label])
        yield Figure(f"`{label}`, rendered", len(hits), share(hits), f"on the others {others:.2f}")
    sure = [found.labels[0] == truth for truth, found in cases if found.confidence >= 0.8]
    unsure = [found.labels[0] == truth for truth, found in cases if found.confidence < 0.8]
    beside = f"below that {np.mean(unsure):.2f} (n {len(unsure)})"
    yield Figure("Focus right at confidence 0.8 or more", len(sure), share(sure), beside)
    yield from against_prompts(data)


if __name__ == "__main__":
    show(measure(Path(sys.argv[1]), *map(int, sys.argv[2:])))
