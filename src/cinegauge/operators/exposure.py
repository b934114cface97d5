"""How a shot is exposed, and its key, from the spread of its tones.

Lightness is CIELAB's, from 0 to 100, with middle grey at 50.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.photometry import at_area, lab, ramp
from cinegauge.operators.picture import Picture
from cinegauge.operators.viewing import Excerpt
from cinegauge.store.memo import Memo

VERSION = 1

_PIXELS = 160 * 90
_BLACK, _WHITE = 8, 96  # Beyond these, a screen in a lit room shows no detail.
_CLIPPED_LEVEL = 250
_CENTRE_SIGMA = 0.3

# Each pair runs from where a look begins to where it is complete.
_DIM_HIGHLIGHT = (30, 10)
_BLACK_SHARE = (0.85, 0.99)
_BURNT_SHARE = (0.2, 0.6)
_PALE_SHADOW = (10, 40)
_FLAT_STOPS = (3.0, 1.0)
_LOW_KEY_MEDIAN = (30, 10)
_HIGH_KEY_MEDIAN = (62, 82)


class Tones(NamedTuple):
    shadow: float
    median: float
    highlight: float
    """The lightness at the 1st, 50th and 99th percentiles."""
    black: float
    white: float
    burnt: float
    """The share with a channel at its limit, the centre counting most."""

    @property
    def stops(self) -> float:
        """From shadow to highlight. Lightness plus 16 is the cube root of the light, to scale."""
        return 3 * math.log2((self.highlight + 16) / (self.shadow + 16))


def measure(excerpt: Excerpt) -> Finding:
    return name_exposure([tones(excerpt.memo, frame.picture) for frame in excerpt.keyframes])


def tones(memo: Memo, picture: Picture) -> Tones:
    key = ("tones", VERSION, picture.digest)
    return memo.recall(key, Tones, lambda: measure_tones(np.asarray(picture.image())))


def measure_tones(rgb: NDArray[np.uint8]) -> Tones:
    small = at_area(rgb, _PIXELS)
    lightness = lab(small)[..., 0]
    rows, columns = (cv2.getGaussianKernel(n, n * _CENTRE_SIGMA) for n in lightness.shape)
    # A pure red is at its limit too, and is not burnt out.
    burnt = (small.max(axis=2) >= _CLIPPED_LEVEL) * ramp(lightness, 75, 90)
    shadow, median, highlight = np.percentile(lightness, [1, 50, 99]).tolist()
    black, white = float(np.mean(lightness < _BLACK)), float(np.mean(lightness > _WHITE))
    return Tones(shadow, median, highlight, black, white, float(np.sum(burnt * rows * columns.T)))


def name_exposure(frames: Sequence[Tones]) -> Finding:
    shot = Tones(*np.median(frames, axis=0).tolist())  # A fade or a flash does not count.
    support = _support(shot)
    labels = sorted((name for name in support if support[name] >= 0.5), key=lambda n: -support[n])
    return Finding(
        labels=labels,
        confidence=round(support[labels[0]], 3),
        summary=(
            f"lightness {shot.shadow:.0f} to {shot.highlight:.0f} ({shot.stops:.1f} stops),"
            f" {shot.black:.0%} black, {shot.white:.0%} white"
        ),
        measured={
            "shadow_lightness": round(shot.shadow, 1),
            "median_lightness": round(shot.median, 1),
            "highlight_lightness": round(shot.highlight, 1),
            "range_stops": round(shot.stops, 2),
            "black_share": round(shot.black, 3),
            "white_share": round(shot.white, 3),
            "burnt_share": round(shot.burnt, 3),
        },
        support={label: round(value, 3) for label, value in support.items()},
    )


def _support(shot: Tones) -> dict[str, float]:
    """A key is a choice, and keeps something well lit. A fault of exposure does not."""
    under = max(
        float(ramp(shot.highlight, *_DIM_HIGHLIGHT)), float(ramp(shot.black, *_BLACK_SHARE))
    )
    over = float(ramp(shot.burnt, *_BURNT_SHARE) * ramp(shot.shadow, *_PALE_SHADOW))
    exposed = 1 - max(under, over)
    support = {
        "underexposed": under,
        "overexposed": over,
        "flat": min(exposed, float(ramp(shot.stops, *_FLAT_STOPS))),
        "low-key": min(exposed, float(ramp(shot.median, *_LOW_KEY_MEDIAN))),
        "high-key": min(exposed, float(ramp(shot.median, *_HIGH_KEY_MEDIAN))),
    }
    return support | {"normal": 1 - max(support.values())}


OPERATOR = Operator("lighting", measure, "spread of CIELAB lightness", version=f"1.{VERSION}")
