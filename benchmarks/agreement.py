"""Reproduce published figures of agreement through the public functions.

    python benchmarks/agreement.py RATINGS

RATINGS holds the folders `fetv`, `krippendorff` and `nflx-mos`, which docs/figures.md describes.
The exit status is 1 if a figure differs from the published one in any printed digit.
"""

import sys
import time
from collections.abc import Iterator
from pathlib import Path

from figures import Figure, show

from cinegauge.api.agreeing import agree, rater_agreement


def beside(what: str, n: int, ours: float, published: str) -> Figure:
    """To as many places as were published."""
    return Figure(what, n, f"{ours:.{len(published.partition('.')[2])}f}", published)


def fetv(folder: Path) -> Iterator[Figure]:
    started = time.perf_counter()
    [found] = agree(folder / "umtscore.csv", folder / "human.csv")
    print(f"FETV took {time.perf_counter() - started:.1f} s.", file=sys.stderr)
    yield beside("FETV, UMTScore: Spearman over clips", found.n, found.clip_spearman, "0.425")
    yield beside("The same: Kendall's tau-c", found.n, found.clip_kendall_c, "0.309")
    yield Figure("The same: Spearman over models", found.models, f"{found.model_spearman:.1f}")
    yield Figure("FETV's raters: ordinal alpha", found.n, f"{found.alpha:.4f}")
    yield Figure("The same: interval alpha", found.n, f"{found.alpha_interval:.4f}")


def krippendorff(folder: Path) -> Iterator[Figure]:
    [four] = rater_agreement(folder / "four_raters_12_units.csv", raters="A:D")
    yield beside("Krippendorff's four raters: nominal alpha", four.n, four.alpha_nominal, "0.743")
    yield beside("The same: ordinal", four.n, four.alpha, "0.815")
    yield beside("The same: ratio", four.n, four.alpha_ratio, "0.797")
    [three] = rater_agreement(folder / "three_raters_15_units.csv", raters="A:C")
    yield beside("Three raters: nominal alpha", three.n, three.alpha_nominal, "0.691358")
    yield beside("The same: interval", three.n, three.alpha_interval, "0.810845")


def netflix(folder: Path) -> Iterator[Figure]:
    [panel] = rater_agreement(folder / "ratings.csv", raters="s1:s26")
    yield beside("Netflix's viewers: grand mean", panel.n, panel.mean, "3.544790652")
    yield beside("Mean standard error", panel.n, panel.mean_standard_error, "0.129866373")
    clips = {clip.script: clip for clip in panel.clips}
    for asset, published in (("0", "4.884615"), ("10", "2.076923")):
        yield beside(f"Mean of asset {asset}", clips[asset].raters, clips[asset].mean, published)


def main(data: Path) -> int:
    found = [
        *fetv(data / "fetv"),
        *krippendorff(data / "krippendorff"),
        *netflix(data / "nflx-mos"),
    ]
    show(found)
    return int(any(figure.beside and figure.beside != figure.ours for figure in found))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
