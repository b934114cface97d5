"""The camera's height as SigLIP 2 guesses it from the look of a picture."""

import numpy as np
import scipy

from cinegauge.operators.alignment import LOGITS_PER_COSINE
from cinegauge.operators.embeddings import phrase_meanings, picture_meanings
from cinegauge.operators.lines import Floats
from cinegauge.operators.picture import WHOLE, Picture
from cinegauge.store.memo import Memo

DESCRIPTIONS = {
    "birds-eye": (
        "a top-down view, looking straight down",
        "directly above view",
        "aerial top view",
    ),
    "extreme-high": (
        "an extreme high-angle shot",
        "looking steeply down from high above",
        "an overhead shot",
    ),
    "high": (
        "seen from above, the camera looking down",
        "high angle view",
        "an elevated view",
        "a high-angle shot",
    ),
    "eye-level": (
        "an eye-level shot",
        "seen straight on, at eye level",
        "a straight-on front view",
        "a side view at eye level",
        "a level view",
    ),
    "low": (
        "seen from below, the camera looking up",
        "low angle view",
        "shot from a low angle, towering over the camera",
        "a low-angle shot",
    ),
    "extreme-low": (
        "an extreme low-angle shot",
        "a worm's-eye view, looking straight up",
        "directly below view",
    ),
}
HEIGHTS = list(DESCRIPTIONS)
USUAL = np.array([0.03, 0.03, 0.14, 0.62, 0.15, 0.03])
"""How often each height is expected before looking: most shots of most films are level."""
_SHARPNESS = 2.0  # Averaging phrases flattens the differences between them.


def impressions(memo: Memo, pictures: list[Picture]) -> Floats:
    """For each picture, SigLIP's chance of each height."""
    phrases = [[f"a film still, {text}" for text in texts] for texts in DESCRIPTIONS.values()]
    meanings = np.array([phrase_meanings(memo, texts).mean(axis=0) for texts in phrases])
    cosines = picture_meanings(memo, [(picture, WHOLE) for picture in pictures]) @ meanings.T
    return np.asarray(
        scipy.special.softmax(_SHARPNESS * LOGITS_PER_COSINE * cosines + np.log(USUAL), axis=1)
    )
