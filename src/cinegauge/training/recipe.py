"""The settings of a training, from a config file and from keywords."""

from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from cinegauge.errors import InputError, first_complaint
from cinegauge.models.hub import Precision
from cinegauge.script.files import read_records

_ANY_TIME = {"steps", "micro_batch", "checkpoint_every", "gradient_checkpointing"}


class Recipe(BaseModel):
    """What the trainers share. Each adds its own settings, and may move a default."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, str_strip_whitespace=True
    )

    seed: int = Field(default=0, ge=0)
    steps: int = Field(default=1000, ge=1)
    batch_size: int = Field(default=8, ge=1)
    """Examples a step, over all processes."""
    micro_batch: int | None = Field(default=None, ge=1)
    """The most that a process holds at once. Gradients add up, so only the rounding changes."""
    learning_rate: float = Field(default=1e-4, gt=0)
    warmup_steps: int = Field(default=0, ge=0)
    cooldown: float = Field(default=0.0, ge=0, le=1)
    """The last share of the steps, over which the rate falls to nothing."""
    weight_decay: float = Field(default=0.0, ge=0)
    clip_norm: float = Field(default=1.0, gt=0)
    precision: Precision = "float32"
    """Of the arithmetic. What is being learnt is always held in float32."""
    checkpoint_every: int = Field(default=100, ge=1)

    def rate(self, step: int) -> float:
        """The learning rate of a step, counted from 1."""
        warming = step / (self.warmup_steps + 1)
        cooling = (self.steps - step + 1) / max(self.cooldown * self.steps, 1)
        return self.learning_rate * min(1.0, warming, cooling)

    def departures(self, earlier: Self, steps_done: int) -> list[str]:
        """What keeps a training that began under `earlier` from going on under this recipe."""
        now, then = self.model_dump(mode="json"), earlier.model_dump(mode="json")
        changed = [name for name in now if now[name] != then[name] and name not in _ANY_TIME]
        done = range(1, steps_done + 1)
        if not changed and (
            steps_done > self.steps or any(self.rate(s) != earlier.rate(s) for s in done)
        ):
            changed = ["steps"]
        return [f"{name} was {then[name]!r}, and is now {now[name]!r}" for name in changed]


_Kind = TypeVar("_Kind", bound=Recipe)


def read_recipe(kind: type[_Kind], config: Path | None, settings: Mapping[str, object]) -> _Kind:
    """The defaults, overruled by the config file, overruled by `settings`."""
    filed, given = _plain(_filed(config) if config else {}), _plain(settings)
    try:
        return kind.model_validate(filed | given)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0]) if first["loc"] else ""
        where = f"{config}: " if name in filed and name not in given else ""
        if first["type"] == "extra_forbidden":
            near = get_close_matches(name, kind.model_fields, n=1) or sorted(kind.model_fields)
            cause = f"there is no setting {name!r}. Did you mean {', '.join(near)}?"
        else:
            message = first_complaint(error)
            cause = f"{name} is {first['input']!r}: {message}." if name else f"{message}."
        raise InputError(where + cause) from None


def _filed(config: Path) -> dict[str, object]:
    if config.suffix.lower() not in (".yaml", ".yml", ".json"):
        raise InputError(f"The config {config} must be a .yaml or .json file.")
    match read_records(config):
        case []:
            return {}
        case [(_, dict() as settings)]:
            return settings
    raise InputError(f"{config} must hold one mapping of settings, as in `steps: 500`.")


def _plain(settings: Mapping[str, object]) -> dict[str, object]:
    return {name.strip().lower().replace("-", "_"): value for name, value in settings.items()}
