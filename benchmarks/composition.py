"""Measure the composition operator on staged frames, and on cropped and mirrored stills.

python benchmarks/composition.py DATA
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from figures import Figure, share, show
from frames import findings, prompted, rate, unseen_stills
from PIL import Image, ImageOps
from tableaux import TABLEAUX, tableau

from cinegauge.operators.composition import OPERATOR

SEEDS = range(1000, 1006)
SURE = 0.75
_MIRRORED = 24
_NARROWEST = 0.55


def measure(data: Path) -> Iterator[Figure]:
    stills = unseen_stills(data)
    plain = findings(OPERATOR, stills)
    for pattern in TABLEAUX:
        staged = findings(OPERATOR, [tableau(pattern, seed) for seed in SEEDS])
        usual = f"given to {sum(pattern in f.labels for f in plain)} of {len(plain)} stills"
        yield rate(
            f"Staged as `{pattern}`, and called so", [pattern in f.labels for f in staged], usual
        )
    yield rate("Stills on which no pattern is found", [found.is_unknown for found in plain])
    yield from _on_crops(stills, [found.measured.get("subject_x_share") for found in plain])
    yield _on_mirrors(stills)
    shots = prompted(OPERATOR, data)
    hits = [label in found.labels for shot, found in shots for label in shot.composition]
    yield rate("ShotDirector: the pattern asked for", hits, "its prompts name none" * (not hits))


def _on_crops(stills: list[Image.Image], xs: list[float | None]) -> Iterator[Figure]:
    """The subject's place is the one found in the whole still, so this tests only consistency."""
    crops = [
        (pattern, crop)
        for still, x in zip(stills, xs, strict=True)
        if x is not None
        for pattern, place in (("center", 1 / 2), ("thirds", 1 / 3 if x < 0.5 else 2 / 3))
        if (crop := cropped(still, x, place))
    ]
    patterns, images = zip(*crops, strict=True)
    cases = list(zip(patterns, findings(OPERATOR, images), strict=True))
    commoner = max(sorted(set(patterns)), key=patterns.count)
    blind = f"always `{commoner}`: {share([pattern == commoner for pattern in patterns])}"
    yield rate(
        "Stills cropped to the centre or a third, and called so",
        [p in f.labels for p, f in cases],
        blind,
    )
    given = [
        (p == label, f.support[label]) for p, f in cases for label in f.labels if label in patterns
    ]
    sure, rest = (
        [right for right, support in given if (support >= SURE) == side] for side in (True, False)
    )
    yield rate(
        f"The same: right, of labels with support {SURE} or more",
        sure,
        f"of {len(rest)} below: {share(rest)}",
    )


def _on_mirrors(stills: list[Image.Image]) -> Figure:
    rng = np.random.default_rng(SEEDS[0])
    chosen = [stills[index] for index in rng.choice(len(stills), _MIRRORED, replace=False)]
    made, plain = (
        ["symmetric" in found.labels for found in findings(OPERATOR, images)]
        for images in ([mirrored(still, rng) for still in chosen], chosen)
    )
    return rate(
        "Stills with one half mirrored, called symmetric", made, f"as they were: {share(plain)}"
    )


def cropped(still: Image.Image, x: float, place: float) -> Image.Image | None:
    """The widest crop that has what lay at `x` at `place`, both as shares of the width."""
    kept = min(x / place, (1 - x) / (1 - place), 0.9)
    if kept < _NARROWEST:
        return None
    left = x - place * kept
    return still.crop(
        (round(left * still.width), 0, round((left + kept) * still.width), still.height)
    )


def mirrored(still: Image.Image, rng: np.random.Generator) -> Image.Image:
    """Not to the pixel, as no set is: one half is darker and lower, and the axis off centre."""
    (width, height), drop = still.size, round(0.015 * still.height)
    half = still.crop((0, 0, width // 2, height))
    whole = still.copy()
    whole.paste(ImageOps.mirror(half).point(lambda level: 0.8 * level), (width // 2, drop))
    return whole.crop((round(rng.uniform(0, 0.06) * width), drop, width, height))


def main() -> None:
    show(measure(Path(sys.argv[1])))


if __name__ == "__main__":
    main()
