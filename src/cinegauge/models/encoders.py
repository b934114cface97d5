"""Unit-length embeddings of pictures and text, from SigLIP 2, DINOv2 and their like."""

import math
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any, TypeVar

import numpy as np
import torch
import transformers
from numpy.typing import NDArray
from PIL.Image import Image

from cinegauge.errors import ModelError
from cinegauge.models.arithmetic import Encoder
from cinegauge.models.loading import batches, load

_SIGLIP_TOKENS = 64
_TEXTS_KEPT = 16384  # Every model's video of a script asks for the same ones.
_DINO_SIZE = {"height": 224, "width": 224}

_Item = TypeVar("_Item")


@cache
def _loaded(encoder: Encoder) -> tuple[Any, Any]:
    # A ViT's checkpoint may lack the pooling layer, which nothing here reads.
    return load(transformers.AutoModel, encoder.source, encoder.arithmetic, unused=("pooler.",))


def siglip_pictures(encoder: Encoder, pictures: Sequence[Image]) -> NDArray[np.float32]:
    network, processor = _loaded(encoder)

    def embed(batch: Sequence[Image]) -> Any:
        inputs = processor(images=list(batch), return_tensors="pt").to(network.device)
        return network.get_image_features(**inputs).pooler_output

    return _in_batches(encoder, embed, pictures)


def any_pictures(encoder: Encoder, pictures: Sequence[Image]) -> NDArray[np.float32]:
    """A picture-and-text model's embeddings, a transformer's class token, or pooled features."""
    network, processor = _loaded(encoder)
    if hasattr(network, "get_image_features"):
        return siglip_pictures(encoder, pictures)
    if network.main_input_name != "pixel_values" or hasattr(network, "decoder"):
        raise ModelError(f"The model {encoder.source.name!r} is no image encoder.")

    def embed(batch: Sequence[Image]) -> Any:
        inputs = processor(images=list(batch), return_tensors="pt").to(network.device)
        states = network(**inputs).last_hidden_state
        return states[:, 0] if states.ndim == 3 else states.mean(dim=(2, 3))

    return _in_batches(encoder, embed, pictures)


@lru_cache(_TEXTS_KEPT)
def siglip_text(encoder: Encoder, text: str) -> NDArray[np.float32]:
    """One vector for `text`. Text beyond SigLIP's window is read in pieces, never dropped."""
    network, processor = _loaded(encoder)
    if not network.config.model_type.startswith("siglip"):
        raise ModelError(
            f"The model {encoder.source.name!r} is no SigLIP, so it cannot weigh words."
        )
    tokenizer = processor.tokenizer
    # SigLIP 2 was trained on lower-case text, padded to its full window.
    tokens = tokenizer(text.lower(), add_special_tokens=False).input_ids
    pieces = np.array_split(tokens, max(1, -(-len(tokens) // (_SIGLIP_TOKENS - 1))))

    def embed(batch: Sequence[Any]) -> Any:
        rows = [[*piece.tolist(), tokenizer.eos_token_id] for piece in batch]
        padded = [row + [tokenizer.pad_token_id] * (_SIGLIP_TOKENS - len(row)) for row in rows]
        input_ids = torch.tensor(padded, device=network.device)
        return network.get_text_features(input_ids=input_ids).pooler_output

    mean = _in_batches(encoder, embed, pieces).mean(axis=0)
    return np.asarray(mean / np.linalg.norm(mean), dtype=np.float32)


def dino_pictures(encoder: Encoder, pictures: Sequence[Image]) -> NDArray[np.float32]:
    return _in_batches(encoder, lambda batch: _dino(encoder, batch).pooler_output, pictures)


def dino_patches(encoder: Encoder, pictures: Sequence[Image]) -> NDArray[np.float32]:
    """For each picture, a vector for each patch, row by row."""
    return _in_batches(
        encoder, lambda batch: _dino(encoder, batch).last_hidden_state[:, 1:], pictures
    )


def dino_outside(
    encoder: Encoder, picture: Image, boxes: Sequence[tuple[float, float, float, float]]
) -> NDArray[np.float32]:
    """The mean of the patches outside `boxes`, or of all patches if the boxes fill the frame."""

    def embed(batch: Sequence[Image]) -> Any:
        patches = _dino(encoder, batch).last_hidden_state[0, 1:]
        side = math.isqrt(len(patches))
        centres = (torch.arange(side) + 0.5) / side
        y, x = torch.meshgrid(centres, centres, indexing="ij")
        outside = torch.ones(side, side, dtype=torch.bool)
        for left, top, right, bottom in boxes:
            outside &= (x < left) | (x > right) | (y < top) | (y > bottom)
        chosen = patches[outside.flatten().to(patches.device)] if outside.any() else patches
        return chosen.mean(dim=0, keepdim=True)

    return np.asarray(_in_batches(encoder, embed, [picture])[0])


def _dino(encoder: Encoder, pictures: Sequence[Image]) -> Any:
    network, processor = _loaded(encoder)
    # The stock centre crop would throw away half of a wide frame.
    inputs = processor(
        images=list(pictures), size=_DINO_SIZE, do_center_crop=False, return_tensors="pt"
    )
    return network(**inputs.to(network.device))


@torch.inference_mode()
def _in_batches(
    encoder: Encoder, embed: Callable[[Sequence[_Item]], Any], items: Sequence[_Item]
) -> NDArray[np.float32]:
    vectors = torch.cat([embed(batch) for batch in batches(items, encoder.arithmetic)])
    return torch.nn.functional.normalize(vectors.float(), dim=-1).cpu().numpy()
