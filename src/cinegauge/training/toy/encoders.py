"""A few minutes of schooling for the toy's VAE and text encoder, which a real Wan comes with."""

import logging
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from cinegauge.synthetic.discs import DURATION_S, DiscTake
from cinegauge.training.recipe import Recipe
from cinegauge.training.wan.recipe import WanRecipe

log = logging.getLogger(__name__)

# Single pictures are far cheaper, and teach most of it: frames, how many at once, and the steps.
VAE_LESSONS = (
    (1, Recipe(steps=1400, batch_size=32, learning_rate=2e-3, warmup_steps=20, cooldown=0.5)),
    (13, Recipe(steps=200, batch_size=6, learning_rate=5e-4, warmup_steps=20, cooldown=0.5)),
)
TEXT_LESSON = Recipe(steps=600, batch_size=32, learning_rate=1e-2, warmup_steps=20, cooldown=0.5)
_JITTER, _PULL = 0.1, 1e-4  # In place of a KL term: near latents look alike, and stay small.


def school_vae(vae: Any, takes: Sequence[DiscTake], recipe: WanRecipe) -> None:
    times_s = np.linspace(0, DURATION_S, recipe.frames)
    films = torch.tensor(np.array([list(take.pictures(recipe.width, times_s)) for take in takes]))
    films = films.permute(0, 4, 1, 2, 3)
    _start_frame_by_frame(vae)
    for frames, lesson in VAE_LESSONS:

        def loss(size: int, frames: int = frames) -> Tensor:
            starts = torch.randint(recipe.frames - frames + 1, (size,))
            chosen = zip(films[torch.randint(len(films), (size,))], starts, strict=True)
            clips = torch.stack([film[:, s : s + frames] for film, s in chosen]) / 127.5 - 1
            latents: Tensor = vae.encode(clips).latent_dist.mode()
            seen = vae.decode(latents + _JITTER * latents.std() * torch.randn_like(latents)).sample
            return nn.functional.mse_loss(seen, clips) + _PULL * latents.square().mean()

        _fit(f"VAE, {frames} frames at a time", vae.parameters(), loss, lesson)
    with torch.no_grad():
        latents = vae.encode(films[:64] / 127.5 - 1).latent_dist.mode().transpose(0, 1).flatten(1)
    vae.register_to_config(
        latents_mean=latents.mean(1).tolist(), latents_std=latents.std(1).tolist()
    )


def school_text_encoder(pipeline: Any, texts: Sequence[str]) -> None:
    """Each token learns to tell its word and its place.

    With random weights a prompt would be a bag of words, and a model that has only the global
    prompt could not know the order of its events.
    """
    encoder = pipeline.text_encoder
    tokens = pipeline.tokenizer(list(texts), padding=True, return_tensors="pt")
    ids, is_text = tokens.input_ids, tokens.attention_mask.bool()
    words, places = encoder.config.vocab_size, ids.shape[1]
    reader = nn.Linear(encoder.config.d_model, words + places)

    def loss(size: int) -> Tensor:
        chosen = torch.randint(len(ids), (size,))
        read = reader(encoder(ids[chosen], is_text[chosen]).last_hidden_state)[is_text[chosen]]
        word = nn.functional.cross_entropy(read[:, :words], ids[chosen][is_text[chosen]])
        return word + nn.functional.cross_entropy(read[:, words:], is_text[chosen].nonzero()[:, 1])

    _fit("Text encoder", [*encoder.parameters(), *reader.parameters()], loss, TEXT_LESSON)


@torch.no_grad()
def _start_frame_by_frame(vae: nn.Module) -> None:
    """No layer looks back in time yet, so what single pictures teach holds for a video too."""
    for name, layer in vae.named_modules():
        if not isinstance(layer, nn.Conv3d):
            continue
        layer.weight[:, :, :-1] = 0
        layer.weight *= 0 if name.endswith("conv2") else 2
        if name.endswith("time_conv") and layer.bias is not None:
            copies = layer.out_channels // layer.in_channels
            layer.weight[:, :, -1, 0, 0] = torch.eye(layer.in_channels).repeat(copies, 1)
            layer.bias.zero_()


def _fit(
    name: str, weights: Iterable[nn.Parameter], loss: Callable[[int], Tensor], lesson: Recipe
) -> None:
    optimizer = torch.optim.AdamW(weights := list(weights), betas=(0.9, 0.95), fused=True)
    for step in range(1, lesson.steps + 1):
        optimizer.param_groups[0]["lr"] = lesson.rate(step)
        torch.autograd.backward(last := loss(lesson.batch_size))
        nn.utils.clip_grad_norm_(weights, lesson.clip_norm)
        optimizer.step()
        optimizer.zero_grad()
        if step % 200 == 0:
            log.info("%s: step %d of %d, loss %.4f", name, step, lesson.steps, last.item())
