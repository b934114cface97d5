"""Cached embeddings: SigLIP 2 for what a picture means, DINOv2 for how a thing looks."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cinegauge.models import hub
from cinegauge.operators.picture import Box, Picture
from cinegauge.store.memo import Memo

VERSION = 1

Vectors = NDArray[np.float64]
Region = tuple[Picture, Box]


@dataclass(frozen=True)
class Backbones:
    siglip: hub.Checkpoint
    dino: hub.Checkpoint
    detector: hub.Checkpoint

    @classmethod
    def fetch(cls) -> "Backbones":
        return cls(hub.checkpoint(hub.SIGLIP), hub.checkpoint(hub.DINO), hub.checkpoint(hub.DETR))


def text_meanings(memo: Memo, siglip: hub.Checkpoint, texts: Sequence[str]) -> Vectors:
    def compute(lacking: list[str]) -> list[list[float]]:
        from cinegauge.models.encoders import siglip_text

        return _rounded(np.stack([siglip_text(siglip, text) for text in lacking]))

    key = ("text meaning", VERSION, siglip.identity)
    return np.array(memo.recall_each(texts, lambda text: (key, text), list[float], compute))


def picture_meanings(memo: Memo, siglip: hub.Checkpoint, regions: Sequence[Region]) -> Vectors:
    def compute(lacking: list[Region]) -> list[list[float]]:
        from cinegauge.models.encoders import siglip_pictures

        return _rounded(siglip_pictures(siglip, [picture.image(box) for picture, box in lacking]))

    key = ("picture meaning", VERSION, siglip.identity)
    return np.array(
        memo.recall_each(regions, lambda r: (key, r[0].digest, r[1]), list[float], compute)
    )


def looks(memo: Memo, dino: hub.Checkpoint, regions: Sequence[Region]) -> Vectors:
    def compute(lacking: list[Region]) -> list[list[float]]:
        from cinegauge.models.encoders import dino_pictures

        return _rounded(dino_pictures(dino, [picture.image(box) for picture, box in lacking]))

    key = ("look", VERSION, dino.identity)
    return np.array(
        memo.recall_each(regions, lambda r: (key, r[0].digest, r[1]), list[float], compute)
    )


def backdrops(
    memo: Memo, dino: hub.Checkpoint, scenes: Sequence[tuple[Picture, list[Box]]]
) -> Vectors:
    """How each picture looks outside its boxes, so that the cast does not stand for the place."""

    def compute(lacking: list[tuple[Picture, list[Box]]]) -> list[list[float]]:
        from cinegauge.models.encoders import dino_outside

        return _rounded(np.stack([dino_outside(dino, p.image(), boxes) for p, boxes in lacking]))

    key = ("backdrop", VERSION, dino.identity)
    return np.array(
        memo.recall_each(scenes, lambda s: (key, s[0].digest, s[1]), list[float], compute)
    )


def _rounded(vectors: NDArray[np.float32]) -> list[list[float]]:
    return list(vectors.astype(np.float64).round(5).tolist())
