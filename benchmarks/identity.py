"""Follow characters across cuts on crops, beside DINOv2 on whole frames, which is VBench's way.

python benchmarks/identity.py DATA
"""

import random
import sys
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from figures import Figure, auc, share, show, with_interval
from footage import viewings

from cinegauge.operators.cast import OPERATOR, follow_cast
from cinegauge.operators.embeddings import Region, looks
from cinegauge.operators.picture import WHOLE
from cinegauge.operators.resemblance import Lineup, as_a_role
from cinegauge.operators.viewing import Excerpt, Viewing
from cinegauge.synthetic.assets import SETS
from cinegauge.synthetic.render import render_film
from cinegauge.synthetic.staging import Placement, Take

_TRIALS = 16
# Model-labelled: the ShotDirector films whose two shots plainly have one lead,
_ONE_LEAD = (0, 2, 4, 5, 6, 8, 12, 13, 14, 15, 16, 18, 19, 22, 23)
# and moments between one visitor and the next in a take of six, all seen from behind.
_VISITS_S = (23, 46, 70, 87, 122)
Pair = tuple[bool, float, float, float]
"""Whether a role carries over, the confidence, and the likeness on crops and on whole frames."""


def compared(first: Excerpt, second: Excerpt) -> Pair:
    findings = [OPERATOR.measure(shot) for shot in (first, second)]
    carried = bool({*findings[0].labels} & {*findings[1].labels} - {"unknown"})
    figures = [_figures(shot) for shot in (first, second)]
    on_crops = as_a_role(*(Lineup.of(first.memo, f) for f in figures)).max() if all(figures) else 0
    a, b = (looks(s.memo, [(p, WHOLE) for p in s.pictures]) for s in (first, second))
    return carried, min(f.confidence for f in findings), on_crops, (a @ b.T).max()


def _figures(shot: Excerpt) -> list[Region]:
    roles = shot.viewing.once(follow_cast)
    return [(a.picture, a.box) for role in roles for a in role.appearances if a.shot in shot.shots]


def rendered(folder: Path) -> Iterator[Path]:
    """Two shots of one frame each: the lead somewhere else, and then a stranger in their place."""
    for seed in range(_TRIALS):
        rng = random.Random(seed)
        here, there = rng.sample(list(SETS), 2)
        lead, stranger = rng.sample(["astronaut", "photographer"], 2)
        first, moved, recast = (
            Take(place, (Placement(who, rng.uniform(0.3, 0.7), rng.uniform(0.5, 1.2)),), 1.0)
            for place, who in ((here, lead), (there, lead), (here, stranger))
        )
        for name, second in (("moved", moved), ("recast", recast)):
            render_film([first, second], path := folder / f"{seed} {name}.mp4", frame_rate=4)
            yield path


def pairs_in(film: Viewing) -> list[Pair]:
    return [compared(*shots) for shots in combinations(film.shots, 2)]


def figures(what: str, same: Sequence[Pair], other: Sequence[Pair]) -> Iterator[Figure]:
    def area(column: int) -> str:
        def of(cases: list) -> float:
            sides = [[value for truth, value in cases if truth == side] for side in (True, False)]
            return auc(*sides) if all(sides) else np.nan

        cases = [(True, p[column]) for p in same] + [(False, p[column]) for p in other]
        return with_interval(of, [[case] for case in cases])

    count = len(same) + len(other)
    yield Figure(f"{what}: AUC", count, area(2), f"whole frames {area(3)}")
    yield Figure(f"{what}: one character keeps a role", len(same), share([p[0] for p in same]))
    yield Figure(f"{what}: another gets a new one", len(other), share([not p[0] for p in other]))


def _in_one_room(data: Path) -> Iterator[Figure]:
    (roles,) = map(follow_cast, viewings([data / "footage/one_by_one_person.mp4"]))
    seen = [(bisect(_VISITS_S, a.time_s), role.number) for role in roles for a in role.appearances]
    for what, same in (("one person keeps a role", True), ("another gets a new one", False)):
        hits = [(a[1] == b[1]) == same for a, b in combinations(seen, 2) if (a[0] == b[0]) == same]
        yield Figure(f"Real, six people in one room: {what}", len(hits), share(hits))


def measure(data: Path) -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        films = [pairs_in(film) for film in viewings(list(rendered(Path(folder))))]
    same, other = ([pair for film in films[start::2] for pair in film] for start in (0, 1))
    yield from figures("Rendered, a new set against a new person", same, other)

    def pairs_of(*methods: str) -> list[Pair]:
        files = [f for m in methods for f in sorted((data / "shotadapter/videos" / m).iterdir())]
        return [pair for film in viewings(files) for pair in pairs_in(film)]

    same, other = pairs_of("shotadapter", "shots-by-reference"), pairs_of("random-shots")
    yield from figures("Generated, one woman against several", same, other)
    files = [next(data.glob(f"shotdirector/videos/*/gallery{n:02}.*")) for n in _ONE_LEAD]
    kept = [pair for film in viewings(files) for pair in pairs_in(film)]
    what = "Generated, one lead from another side or distance: keeps a role"
    yield Figure(what, len(kept), share([pair[0] for pair in kept]))
    same += kept
    judged = [(p[0], p[1]) for p in same] + [(not p[0], p[1]) for p in other]
    sure, unsure = ([hit for hit, c in judged if (c >= 0.7) == side] for side in (True, False))
    beside = f"below that {np.mean(unsure):.2f} (n {len(unsure)})"
    yield Figure("Generated: right at confidence 0.7 or more", len(sure), share(sure), beside)
    yield from _in_one_room(data)


if __name__ == "__main__":
    show(measure(Path(sys.argv[1])))
