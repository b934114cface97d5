"""The settings of `train operator`."""

from typing import Annotated, Literal, Self

from pydantic import Field, field_validator

from cinegauge.models import hub
from cinegauge.training.recipe import Recipe


class OperatorRecipe(Recipe):
    field: str | None = None
    """By default, the built-in field that the labels belong to."""
    backbone: str = Field(default=hub.SIGLIP, min_length=1)
    multi_label: bool | None = None
    """By default, whether any frame is given several labels at once."""
    folds: int = Field(default=5, ge=3, le=10)
    penalties: list[Annotated[float, Field(gt=0)]] = Field(default=[1.0, 0.1, 0.01], min_length=1)
    """The strengths of the L2 penalty among which validation films choose."""
    compare: bool = True
    """Run the built-in operator on the frames too. It takes most of the time."""

    steps: int = Field(default=400, ge=1)
    batch_size: int = Field(default=256, ge=1)
    learning_rate: float = Field(default=0.03, gt=0)
    cooldown: float = Field(default=0.75, ge=0, le=1)
    clip_norm: float = Field(default=1e9, gt=0)
    """Off. One norm for the heads of all folds would let each feel its test films."""
    precision: Literal["float32"] = "float32"

    @field_validator("penalties", mode="before")
    @classmethod
    def _listed(cls, given: object) -> object:
        if isinstance(given, str):
            return given.strip("[] ").split(",")
        return [given] if isinstance(given, int | float) else given

    def departures(self, earlier: Self, steps_done: int) -> list[str]:
        # The weights do not depend on `compare`, and the other two are checked with the labels.
        free = {name: getattr(self, name) for name in ("compare", "field", "multi_label")}
        return super().departures(earlier.model_copy(update=free), steps_done)
