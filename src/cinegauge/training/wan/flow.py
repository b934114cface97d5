"""Wan's flow-matching loss: from a latent mixed with noise, the way from the one to the other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from cinegauge.training.draws import Draw
from cinegauge.training.wan.cues import Prompter, Wording, unprompted

_TIMESTEPS = 1000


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
