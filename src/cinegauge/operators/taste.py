"""How good a picture looks: which of two opposed descriptions SigLIP finds the likelier.

The method is CLIP-IQA's (Wang, Chan and Loy, 2023). No weights are fitted to ratings.
"""

from collections.abc import Sequence

import numpy as np

from cinegauge.models import hub
from cinegauge.operators.alignment import LOGITS_PER_COSINE
from cinegauge.operators.embeddings import Vectors, features, phrase_meanings
from cinegauge.operators.picture import Picture
from cinegauge.store.memo import Memo

_Opposites = Sequence[tuple[str, str]]

_BEAUTY: _Opposites = (
    ("a beautiful photo", "an ugly photo"),
    ("a well composed, well lit film still", "a badly composed, badly lit snapshot"),
    ("a professional photograph", "an amateur photograph"),
)
_CLEANNESS: _Opposites = (
    ("a good photo", "a bad photo"),
    ("a high quality image", "a low quality image"),
    ("a sharp, detailed image", "a blurry image"),
    ("a clean image", "a distorted image with artifacts"),
)


def beauty(memo: Memo, pictures: Sequence[Picture], network: str = hub.SIGLIP) -> Vectors:
    """From 0 to 1, for each picture."""
    return _preference(memo, pictures, network, _BEAUTY)


def cleanness(memo: Memo, pictures: Sequence[Picture], network: str = hub.SIGLIP) -> Vectors:
    return _preference(memo, pictures, network, _CLEANNESS)


def _preference(
    memo: Memo, pictures: Sequence[Picture], network: str, words: _Opposites
) -> Vectors:
    praise, blame = (phrase_meanings(memo, side, network) for side in zip(*words, strict=True))
    margins = LOGITS_PER_COSINE * features(memo, pictures, network) @ (praise - blame).T
    return np.asarray((1 / (1 + np.exp(-margins))).mean(axis=1))
