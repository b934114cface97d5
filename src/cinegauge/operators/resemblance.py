"""How alike figures are, on their crops alone, so that the set around them does not count.

Each comparison runs from 0 to 1, and has a row for each figure of `first`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cinegauge.models import hub
from cinegauge.operators.embeddings import Region, Vectors, looks
from cinegauge.operators.photometry import palette
from cinegauge.operators.picture import Box
from cinegauge.operators.traits import BODY, DRESS, agreement, chances
from cinegauge.store.memo import Memo

NETWORKS = (hub.DETR, hub.DINO, hub.SIGLIP)


@dataclass(frozen=True)
class Lineup:
    """Figures to be compared. Every array has a row for each."""

    looks: Vectors
    colours: Vectors
    body: list[Vectors]
    dress: list[Vectors]

    @classmethod
    def of(cls, memo: Memo, figures: Sequence[Region]) -> "Lineup":
        return cls(
            looks(memo, figures),
            np.array([palette(memo, picture, _torso(box)) for picture, box in figures]),
            [chances(memo, figures, trait) for trait in BODY],
            [chances(memo, figures, trait) for trait in DRESS],
        )


def in_person(first: Lineup, second: Lineup) -> Vectors:
    return _with_looks(first, second, agreement(first.body, second.body))


def in_costume(first: Lineup, second: Lineup) -> Vectors:
    """DINOv2 sees the cut of a garment and is nearly blind to its hue."""
    colours = np.clip(first.colours @ second.colours.T, 0, 1)
    return _with_looks(first, second, colours * agreement(first.dress, second.dress))


def as_a_role(first: Lineup, second: Lineup) -> Vectors:
    """With no script to go by, other clothes are likelier another person than a change."""
    traits = agreement(first.body + first.dress, second.body + second.dress)
    return _with_looks(first, second, traits)


def _with_looks(first: Lineup, second: Lineup, other: Vectors) -> Vectors:
    return np.asarray(np.sqrt(np.clip(first.looks @ second.looks.T, 0, 1) * other))


def _torso(box: Box) -> Box:
    left, top, right, bottom = box
    margin = 0.15 * (right - left)
    return left + margin, (top + bottom) / 2, right - margin, bottom
