"""Latents and text embeddings, computed once and kept in the cache folder."""

import logging
import time
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor

from cinegauge.curation.hashing import HashingJob
from cinegauge.errors import InputError
from cinegauge.runner import Failure, LocalRunner, Runner
from cinegauge.store.cache import cache_folder, open_cache
from cinegauge.store.memo import digest
from cinegauge.training.checkpoints import save_tensors
from cinegauge.training.wan.base import Base
from cinegauge.training.wan.cues import Wording
from cinegauge.training.wan.frames import FramesJob
from cinegauge.training.wan.recipe import WanRecipe
from cinegauge.training.wan.takes import LongTake

log = logging.getLogger(__name__)

_SharedOut = Callable[[Callable[[Sequence[str]], list[str]], Sequence[str]], list[str]]
_VERSION = 1
_HELD_BYTES = 2**30
_TELL_EVERY_S = 15


class Encodings:
    def __init__(self, base: Base, recipe: WanRecipe, device: torch.device) -> None:
        self._base, self._recipe, self._device = base, recipe, device
        self._folder = cache_folder() / "wan"
        self._held: dict[str, Tensor] = {}
        self._room = _HELD_BYTES

    def __getitem__(self, key: str) -> Tensor:
        if key in self._held:
            return self._held[key]
        try:
            tensor = load_file(self._path(key))["encoding"].clone()  # Else the file stays mapped.
        except SafetensorError as error:
            raise InputError(f"{self._path(key)} is damaged ({error}). Delete it.") from error
        if tensor.nbytes <= self._room:
            self._held[key], self._room = tensor, self._room - tensor.nbytes
        return tensor

    def embedder(
        self, wordings: Sequence[Wording], shared_out: _SharedOut = lambda work, texts: work(texts)
    ) -> Callable[[str], Tensor]:
        """Looks up any text of these wordings."""
        has_branch = self._recipe.has_branch
        texts = sorted({text for wording in wordings for text in wording.texts(has_branch)})
        keys = dict(zip(texts, shared_out(self._text_keys, texts), strict=True))
        return lambda text: self[keys[text]]

    def _text_keys(self, texts: Sequence[str]) -> list[str]:
        recipe, parts = self._recipe, self._base.digests
        encoder = parts["text_encoder"], parts["tokenizer"], recipe.text_length, recipe.precision
        keys = {text: digest(_VERSION, encoder, text) for text in texts}
        lacking = [text for text, key in keys.items() if not self._path(key).exists()]
        embeddings = self._base.embedded(
            lacking, recipe.text_length, recipe.precision, self._device
        )
        for text, embedding in zip(lacking, embeddings, strict=True):
            save_tensors(self._path(keys[text]), {"encoding": embedding})
        return [keys[text] for text in texts]

    def latent_keys(self, takes: Sequence[LongTake]) -> list[str | Failure]:
        recipe, keys, told_at = self._recipe, list[str | Failure](), time.monotonic()
        shape = recipe.frames, recipe.height, recipe.width
        vae = cache(lambda: self._base.network("vae", "float32").to(self._device))
        with open_cache() as records, LocalRunner(records) as runner:
            for take in takes:
                key = self._latent_key(runner, take, shape)
                if isinstance(key, str) and not self._path(key).exists():
                    pictures = runner.run(FramesJob(take.pieces, *shape))
                    if isinstance(pictures, Failure):
                        key = Failure(pictures.about([piece.path for piece in take.pieces]))
                    else:
                        save_tensors(self._path(key), {"encoding": latent_of(vae(), pictures)})
                keys.append(key)
                if time.monotonic() - told_at > _TELL_EVERY_S:
                    log.info("Encoded %d of %d takes.", len(keys), len(takes))
                    told_at = time.monotonic()
        return keys

    def _latent_key(
        self, runner: Runner, take: LongTake, shape: tuple[int, int, int]
    ) -> str | Failure:
        if len(take.pieces) > shape[0]:
            return Failure(f"{take.pieces[0].path} has more events than there are frames.")
        sha256 = {}
        for path in dict.fromkeys(piece.path for piece in take.pieces):
            if isinstance(found := runner.run(HashingJob(path.absolute())), Failure):
                return Failure(found.about([path]))
            sha256[path] = found
        if take.sha256 and take.sha256 not in sha256.values():
            return Failure(f"{take.pieces[0].path} has changed since it was curated.")
        shown = [(sha256[piece.path], piece.start_s, piece.end_s) for piece in take.pieces]
        return digest(_VERSION, self._base.digests["vae"], shown, shape)

    def _path(self, key: str) -> Path:
        return self._folder / key[:2] / f"{key}.safetensors"


@torch.no_grad()
def latent_of(vae: Any, pictures: NDArray[np.uint8]) -> Tensor:
    """(channels, frames, height, width), on the scale that Wan's pipeline samples."""
    video = torch.from_numpy(pictures).to(vae.device).permute(3, 0, 1, 2)[None] / 127.5 - 1
    latent: Tensor = vae.encode(video).latent_dist.mode()[0].cpu()
    scale = torch.tensor([vae.config.latents_mean, vae.config.latents_std])[..., None, None, None]
    return (latent - scale[0]) / scale[1]
