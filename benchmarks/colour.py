"""Hold the colour and lighting operators against named colours, regraded stills and prompts.

python benchmarks/colour.py DATA
"""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from figures import Figure, share, show
from footage import prompted_shots
from PIL import Image, ImageColor, ImageOps

from cinegauge.operators import colour
from cinegauge.operators.bars import without_bars
from cinegauge.operators.exposure import measure_tones, name_exposure
from cinegauge.operators.hues import measure_colours
from cinegauge.operators.interface import Finding
from cinegauge.operators.picture import Picture
from cinegauge.synthetic.darkroom import Pixels, grade

_HUE = re.compile("(red|orange|yellow|green|cyan|blue|purple|magenta|pink|brown|white)$")


def palette(rgb: Pixels) -> Finding:
    return colour.name_palette([measure_colours(rgb)])


def lighting(rgb: Pixels) -> Finding:
    return name_exposure([measure_tones(rgb)])


def sepia(rgb: Pixels) -> Pixels:
    return np.asarray(ImageOps.colorize(Image.fromarray(rgb).convert("L"), "black", "wheat"))


def curved(gain: float, lift: float) -> Callable[[Pixels], Pixels]:
    return lambda rgb: np.clip(rgb * gain + lift, 0, 255).astype(np.uint8)


# What is done to a still, the operator, and the label that it should then have.
_TREATMENTS = [
    ("graded warm", lambda rgb: grade(rgb, 1, 1, 0.6), palette, "warm"),
    ("graded cool", lambda rgb: grade(rgb, 1, -1, 0.6), palette, "cool"),
    ("made grey", lambda rgb: grade(rgb, 1, 0, 0), palette, "monochrome"),
    ("toned sepia", sepia, palette, "monochrome"),
    (
        "at a quarter of the saturation",
        lambda rgb: grade(rgb, 1, 0, 0.25),
        palette,
        "low-saturation",
    ),
    ("at three times the saturation", lambda rgb: grade(rgb, 1, 0, 3), palette, "high-saturation"),
    ("at a tenth of the level", curved(0.1, 0), lighting, "underexposed"),
    ("lifted and at three times the level", curved(3.0, 110), lighting, "overexposed"),
    ("at a quarter of the contrast", curved(0.25, 100), lighting, "flat"),
]


def named_colours() -> Figure:
    """The names that end in one of our hues, such as "forestgreen"."""
    named = {name: hue[1] for name in ImageColor.colormap if (hue := _HUE.search(name))}
    cards = {name: np.asarray(Image.new("RGB", (96, 54), name)) for name in named}
    hits = [hue in palette(cards[name]).labels for name, hue in named.items()]
    commonest = Counter(named.values()).most_common(1)[0][1] / len(named)
    return Figure("Hue of CSS's named colours", len(hits), share(hits), f"majority {commonest:.2f}")


def regraded(data: Path) -> Iterator[Figure]:
    files = sorted(path for path in (data / "stills").rglob("*") if path.is_file())
    stills = [without_bars(np.asarray(Picture.read(file).image())) for file in files]
    for what, treat, operator, label in _TREATMENTS:
        before = np.mean([label in operator(rgb).labels for rgb in stills])
        after = [label in operator(treat(rgb)).labels for rgb in stills]
        yield Figure(
            f"`{label}` on stills {what}", len(after), share(after), f"untreated {before:.2f}"
        )


def against_prompts(data: Path) -> Iterator[Figure]:
    shots = [(shot, colour.measure(excerpt)) for shot, excerpt in prompted_shots(data)]
    for pair in (("warm", "cool"), ("low-saturation", "high-saturation")):
        cases = [
            (asked[0], max(pair, key=found.support.__getitem__))
            for shot, found in shots
            if len(asked := [label for label in pair if label in shot.color]) == 1
        ]
        majority = Counter(asked for asked, _ in cases).most_common(1)[0][1] / len(cases)
        what = "The likelier of `{}` and `{}` is the one prompted".format(*pair)
        yield Figure(
            what, len(cases), share([a == b for a, b in cases]), f"majority {majority:.2f}"
        )


def measure(data: Path) -> Iterator[Figure]:
    yield named_colours()
    yield from regraded(data)
    yield from against_prompts(data)


if __name__ == "__main__":
    show(measure(Path(sys.argv[1])))
