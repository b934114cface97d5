"""Measure the layout operator on staged shots and on stills, and blocking against its mirror.

python benchmarks/layout.py DATA
"""

import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from arithmetic import ARITHMETIC
from figures import Figure, separation, share, show
from footage import viewings
from PIL import Image

from cinegauge.operators.breakdown import Reel
from cinegauge.operators.layout import figures_in
from cinegauge.protocols.filmbench.blocking import read_blocking
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.screening import Screening
from cinegauge.script import Script, Shot
from cinegauge.store.memo import Memo
from cinegauge.synthetic.assets import SETS
from cinegauge.synthetic.render import render_film, render_frame
from cinegauge.synthetic.staging import Placement, Take

_TRIALS = 18
_PLACES = {"left": (0.2, 0.33), "center": (0.48, 0.52), "right": (0.67, 0.8)}
_WALKS = {"left": -0.25, "right": 0.25, None: 0.0}
_LOOKS = {"astronaut": "A woman in an orange space suit", "photographer": "A man in a dark coat"}
# The tallest figure of each still in which it is plain. Model-labelled, blind to the operator.
_FACINGS = {
    "camera": (23, 24, 28, 30, 31, 32, 34, 37, 39, 41, 42, 45, 53, 57, 58, 60, 87),
    "left": (44, 49, 51, 61, 64, 66, 75, 85),
    "right": (27, 36, 40, 47, 62),
    "away": (54, 78),
}


def _staged(folder: Path, rng: random.Random) -> Iterator[Figure]:
    cases = [(place, way) for place in _PLACES for way in _WALKS] * (_TRIALS // 9)
    paths = [folder / f"{number}.mp4" for number in range(len(cases))]
    for path, (place, way) in zip(paths, cases, strict=True):
        x = rng.uniform(*_PLACES[place]) - _WALKS[way] / 2
        figure = Placement(rng.choice(list(_LOOKS)), x, rng.uniform(0.4, 0.9), _WALKS[way])
        render_film([Take(rng.choice(list(SETS)), (figure,))], path, frame_rate=8)
    found = [figures_in(film.shots[0]) for film in viewings(paths)]
    for column, name in enumerate(("place", "travel")):
        hits = [
            [getattr(figure, name) for figure in figures] == [case[column]]
            for figures, case in zip(found, cases, strict=True)
        ]
        yield Figure(f"Staged: one figure, and its {name}", len(hits), share(hits), "chance 0.33")


def _facings(data: Path) -> Iterator[Figure]:
    ways = {data / f"stills/{n:03}.jpg": way for way, stills in _FACINGS.items() for n in stills}
    casts = [figures_in(still.shots[0]) for still in viewings(ways)]
    found = [max(cast, key=lambda f: f.height).facing if cast else "unknown" for cast in casts]
    pairs = list(zip(found, ways.values(), strict=True))
    majority = f"majority {max(map(len, _FACINGS.values())) / len(pairs):.2f}"
    yield Figure("Stills: facing, of 4", len(pairs), share([a == b for a, b in pairs]), majority)
    told = [a == b for a, b in pairs if a != "unknown"]
    yield Figure("Stills: facing, where it is not `unknown`", len(told), share(told))


def _blocking(folder: Path, rng: random.Random) -> Figure:
    """Two figures, each scripted to a side, against the same frame in a mirror."""
    pairs, memo = [], Memo({}, lambda record: None, arithmetic=ARITHMETIC)
    for _ in range(_TRIALS):
        sides = dict(zip(rng.sample(list(_LOOKS), 2), ("left", "right"), strict=True))
        text = " ".join(f"{_LOOKS[who]} stands on the {side}." for who, side in sides.items())
        figure = Placement("", size=rng.uniform(0.5, 0.8))
        cast = [replace(figure, figure=w, x=rng.uniform(*_PLACES[s])) for w, s in sides.items()]
        frame, readings = render_frame(Take(rng.choice(list(SETS)), tuple(cast))), []
        for rgb in (frame, frame[:, ::-1]):
            Image.fromarray(rgb).save(path := folder / "still.png")
            screening = Screening(memo, Reel.of([path]), Script(id="a", shots=[Shot(text=text)]))
            readings.append(read_blocking(screening, Ask((0,))).raw)
        pairs.append([readings])
    return Figure("`blocking`: staged, against its mirror", _TRIALS, separation(pairs), "AUC 0.50")


def measure(data: Path) -> Iterator[Figure]:
    rng = random.Random(0)
    with TemporaryDirectory() as folder:
        yield from _staged(Path(folder), rng)
        yield from _facings(data)
        yield _blocking(Path(folder), rng)


if __name__ == "__main__":
    show(measure(Path(sys.argv[1])))
