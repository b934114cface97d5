"""What a script supervisor would note of a figure, as SigLIP 2 sees it: kind, age, hair, dress.

DINOv2 finds any two people alike who stand the same way in one room. These do not turn with a pose.
"""

from collections.abc import Sequence

import numpy as np
import scipy

from cinegauge.operators.alignment import LOGITS_PER_COSINE
from cinegauge.operators.embeddings import Region, Vectors, phrase_meanings, picture_meanings
from cinegauge.store.memo import Memo

Trait = Sequence[str]
"""Descriptions of which one holds."""


def _each(pattern: str, words: str) -> list[str]:
    return [pattern.format(word) for word in words.split()]


AGES: Trait = ["a child", "a young adult", "a middle-aged person", "an old person"]
BODY: tuple[Trait, ...] = (
    _each("a {}", "man woman dog cat horse cow sheep rabbit bear monkey bird fish robot monster"),
    AGES,
    [*_each("a person with {} hair", "black brown blond red grey"), "a bald person"],
    _each("a person with {} hair", "short long"),
)
DRESS: tuple[Trait, ...] = (
    _each(
        "a person in {} clothes", "black white grey red orange yellow green blue purple pink brown"
    ),
    _each("a person wearing a {}", "t-shirt shirt sweater jacket coat suit dress uniform"),
)


def chances(memo: Memo, figures: Sequence[Region], trait: Trait) -> Vectors:
    """For each figure, the chance of each description."""
    cosines = picture_meanings(memo, figures) @ phrase_meanings(memo, trait).T
    return np.asarray(scipy.special.softmax(LOGITS_PER_COSINE * cosines, axis=1))


def agreement(first: Sequence[Vectors], second: Sequence[Vectors]) -> Vectors:
    """The product of each trait's Bhattacharyya overlap, so that one plain difference decides."""
    overlaps = [np.sqrt(a) @ np.sqrt(b).T for a, b in zip(first, second, strict=True)]
    return np.asarray(np.clip(np.prod(overlaps, axis=0), 0, 1))
