"""Cached embeddings: SigLIP 2 for what a picture means, DINOv2 for how a thing looks."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from cinegauge.models import hub
from cinegauge.models.arithmetic import Encoder
from cinegauge.operators.picture import WHOLE, Box, Picture
from cinegauge.store.memo import Memo

VERSION = 1
PHRASES_SHELF = "phrases"

Vectors = NDArray[np.float64]
Region = tuple[Picture, Box]
_Where = TypeVar("_Where")


def text_meanings(memo: Memo, texts: Sequence[str], network: str = hub.SIGLIP) -> Vectors:
    siglip = Encoder.named(network, memo.arithmetic)

    def compute(lacking: list[str]) -> list[list[float]]:
        from cinegauge.models.encoders import siglip_text

        return _rounded(np.stack([siglip_text(siglip, text) for text in lacking]))

    key = ("text meaning", VERSION, siglip.identity)
    return np.array(memo.recall_each(texts, lambda text: (key, text), list[float], compute))


def phrase_meanings(memo: Memo, phrases: Sequence[str], network: str = hub.SIGLIP) -> Vectors:
    """For an operator's own fixed phrases, which every film shares."""
    return text_meanings(memo.on(PHRASES_SHELF), phrases, network)


def picture_meanings(memo: Memo, regions: Sequence[Region]) -> Vectors:
    siglip = Encoder.named(hub.SIGLIP, memo.arithmetic)

    def embed(lacking: list[Region]) -> NDArray[np.float32]:
        from cinegauge.models.encoders import siglip_pictures

        return siglip_pictures(siglip, [picture.image(box) for picture, box in lacking])

    return _of_pictures(memo, "picture meaning", siglip, regions, embed)


def looks(memo: Memo, regions: Sequence[Region]) -> Vectors:
    dino = Encoder.named(hub.DINO, memo.arithmetic)

    def embed(lacking: list[Region]) -> NDArray[np.float32]:
        from cinegauge.models.encoders import dino_pictures

        return dino_pictures(dino, [picture.image(box) for picture, box in lacking])

    return _of_pictures(memo, "look", dino, regions, embed)


def features(memo: Memo, pictures: Sequence[Picture], network: str) -> Vectors:
    """Whole pictures through any image encoder. Our own two share their cached vectors."""
    regions = [(picture, WHOLE) for picture in pictures]
    if network in (hub.SIGLIP, hub.DINO):
        return (looks if network == hub.DINO else picture_meanings)(memo, regions)
    encoder = Encoder.named(network, memo.arithmetic)

    def embed(lacking: list[Region]) -> NDArray[np.float32]:
        from cinegauge.models.encoders import any_pictures

        return any_pictures(encoder, [picture.image() for picture, _ in lacking])

    return _of_pictures(memo, "features", encoder, regions, embed)


def backdrops(memo: Memo, scenes: Sequence[tuple[Picture, list[Box]]]) -> Vectors:
    """How each picture looks outside its boxes, so that the cast does not stand for the place."""
    dino = Encoder.named(hub.DINO, memo.arithmetic)

    def embed(lacking: list[tuple[Picture, list[Box]]]) -> NDArray[np.float32]:
        from cinegauge.models.encoders import dino_outside

        return np.stack([dino_outside(dino, p.image(), boxes) for p, boxes in lacking])

    return _of_pictures(memo, "backdrop", dino, scenes, embed)


def _of_pictures(
    memo: Memo,
    name: str,
    encoder: Encoder,
    parts: Sequence[tuple[Picture, _Where]],
    embed: Callable[[list[tuple[Picture, _Where]]], NDArray[np.float32]],
) -> Vectors:
    """A vector for each part of a picture, kept under the picture's digest and the part's place."""
    key = (name, VERSION, encoder.identity)
    return np.array(
        memo.recall_each(
            parts,
            lambda part: (key, part[0].digest, part[1]),
            list[float],
            lambda lacking: _rounded(embed(lacking)),
        )
    )


def _rounded(vectors: NDArray[np.float32]) -> list[list[float]]:
    return list(vectors.astype(np.float64).round(5).tolist())
