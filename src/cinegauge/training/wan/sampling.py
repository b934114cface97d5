"""Videos from wordings, by Diffusers' own Wan pipeline."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from cinegauge.errors import ModelError
from cinegauge.training.wan.cues import Prompter, Wording, unprompted


@dataclass(frozen=True)
class Sampler:
    pipeline: Any
    prompter: Prompter
    steps: int
    guidance: float
    negative: str

    def __call__(self, wordings: Sequence[Wording], seeds: Sequence[int]) -> NDArray[np.uint8]:
        """(videos, frames, height, width, 3)"""
        transformer, recipe = self.pipeline.transformer, self.prompter.recipe
        sides = [self.prompter(w) for w in (wordings, [unprompted(self.negative)] * len(wordings))]
        wanted, unwanted = (side["encoder_hidden_states"].to(transformer.dtype) for side in sides)

        def cued(_: object, args: Any, kwargs: dict[str, Any]) -> Any:
            # The pipeline knows nothing of events, so they follow the text that it passes on.
            return args, kwargs | {
                "cues": sides[kwargs["encoder_hidden_states"] is unwanted]["cues"]
            }

        with (
            transformer.register_forward_pre_hook(cued, with_kwargs=True)
            if recipe.has_branch
            else nullcontext()
        ):
            videos = self.pipeline(
                prompt_embeds=wanted,
                negative_prompt_embeds=unwanted,
                num_frames=recipe.frames,
                height=recipe.height,
                width=recipe.width,
                num_inference_steps=self.steps,
                guidance_scale=self.guidance,
                generator=[torch.Generator().manual_seed(seed) for seed in seeds],
            ).frames
        if not np.isfinite(videos).all():
            raise ModelError("The model gave pixels that are no numbers. Try float32.")
        return np.asarray(np.round(videos * 255), np.uint8)
