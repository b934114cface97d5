"""The settings of `train segmenter`."""

from pydantic import Field

from cinegauge.models.segmenter_folder import Prompt
from cinegauge.training.recipe import Recipe


class SegmenterRecipe(Recipe, Prompt):
    steps: int = Field(default=220, ge=1)
    batch_size: int = Field(default=4, ge=1)
    """Pairs of moments: one at a boundary, and one away from any."""
    learning_rate: float = Field(default=7e-4, gt=0)
    warmup_steps: int = Field(default=10, ge=0)
    cooldown: float = Field(default=0.4, ge=0, le=1)
    checkpoint_every: int = Field(default=25, ge=1)

    rank: int = Field(default=8, ge=1)
    alpha: int = Field(default=16, ge=1)
    proposals: bool = False
    """Also takes the boundaries of a dataset that no person has accepted."""
    test_share: float | None = Field(default=None, gt=0, lt=1)
    """Of the videos, by default a fifth. A dataset has its own split."""
    validation_share: float = Field(default=0.15, gt=0, lt=1)
    """Of the other videos. The thresholds are chosen on them, and nothing is learnt."""
    split_seed: int = Field(default=0, ge=0)
    """Apart from `seed`, so that trainings with several seeds share their test videos."""
    change_points: bool = True
    """Also scores `curate`'s built-in proposals."""

    @property
    def prompt(self) -> Prompt:
        return Prompt.model_validate(self.model_dump(include=set(Prompt.model_fields)))
