"""The settings of `train mev-wan`."""

from typing import Literal, Self

from pydantic import Field, model_validator

from cinegauge.training.recipe import Recipe

WAN = "Wan-AI/Wan2.1-T2V-1.3B-Diffusers"
Timing = Literal["events", "equal", "global"]


class WanRecipe(Recipe):
    learn: Literal["branch", "whole"] = "branch"
    timing: Timing = "events"
    """Where the branch is told that events lie: at their true times, in equal slices, or, with
    `global`, there is no branch."""
    frames: int = Field(default=81, ge=1)
    height: int = Field(default=480, ge=16)
    width: int = Field(default=832, ge=16)
    frame_rate: float = Field(default=16, gt=0, le=240)
    """At which `generate` writes."""
    text_length: int = Field(default=512, ge=2)
    event_length: float = Field(default=8, gt=0)
    """ReRoPE's L."""
    rope_base: float = Field(default=10_000, gt=1)
    caption_dropout: float = Field(default=0.1, ge=0, lt=1)
    """The share of examples with no text at all, from which guidance is learnt."""
    shift: float | None = Field(default=None, gt=0)
    """Of the noise levels, towards more noise. None takes the base model's own."""
    gradient_checkpointing: bool = False
    split: Literal["train", "all"] = "train"
    """Of a curated dataset."""

    @property
    def has_branch(self) -> bool:
        return self.timing != "global"

    @model_validator(mode="after")
    def _has_something_to_learn(self) -> Self:
        if not self.has_branch and self.learn == "branch":
            raise ValueError("timing `global` has no branch to learn, so set learn to `whole`")
        return self
