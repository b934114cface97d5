"""Wan's flow-matching loss: from a latent mixed with noise, the way from the one to the other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from cinegauge.training.draws import Draw
from cinegauge.training.wan.cues import Wording, cues_of, padded, unprompted
from cinegauge.training.wan.recipe import WanRecipe
from cinegauge.training.wan.rerope import latent_times

_TIMESTEPS = 1000


@dataclass(frozen=True)
class Prompter:
    """From wordings to the keywords of the transformer."""

    recipe: WanRecipe
    stride: int
    embedding: Callable[[str], Tensor]
    device: torch.device

    def __call__(self, wordings: Sequence[Wording]) -> dict[str, Any]:
        recipe, has_branch = self.recipe, self.recipe.timing != "global"
        texts = [list(map(self.embedding, wording.texts(has_branch))) for wording in wordings]
        stories = padded([own[0] for own in texts], recipe.text_length).to(self.device)
        if not has_branch:
            return {"encoder_hidden_states": stories}
        spans, times = [w.spans for w in wordings], latent_times(recipe.frames, self.stride)
        cues = cues_of([own[1:] for own in texts], spans, times, recipe.event_length)
        return {"encoder_hidden_states": stories, "cues": cues.to(self.device)}


@dataclass(frozen=True)
class FlowLoss:
    wordings: Sequence[Wording]
    latent: Callable[[int], Tensor]
    prompter: Prompter
    shift: float

    def __call__(self, network: nn.Module, draws: list[Draw]) -> Tensor:
        generators, device = [draw.generator() for draw in draws], self.prompter.device
        clean = torch.stack([self.latent(draw.index) for draw in draws])
        noise = torch.stack([torch.randn(clean.shape[1:], generator=g) for g in generators])
        # Logit-normal levels, as Wan was trained on, shifted as its sampler's are.
        levels = torch.stack([torch.randn((), generator=g) for g in generators]).sigmoid()
        levels = self.shift * levels / (1 + (self.shift - 1) * levels)
        dropout = self.prompter.recipe.caption_dropout
        wordings = [
            unprompted() if torch.rand((), generator=g) < dropout else self.wordings[draw.index]
            for draw, g in zip(draws, generators, strict=True)
        ]
        noisy = torch.lerp(clean, noise, levels[:, None, None, None, None])
        flow = network(
            hidden_states=noisy.to(device),
            timestep=(levels * _TIMESTEPS).to(device),
            return_dict=False,
            **self.prompter(wordings),
        )[0]
        return nn.functional.mse_loss(flow.float(), (noise - clean).to(device))
