"""What `--model` and `--adapter` stand for: a Wan, and what was learnt on it."""

import logging
from dataclasses import dataclass
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.training.record import RECORD
from cinegauge.training.wan.adapter import Card, find_adapter
from cinegauge.training.wan.base import Base, open_base
from cinegauge.training.wan.recipe import WanRecipe

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Model:
    base: Base
    adapter: tuple[Path, Card] | None

    @property
    def recipe(self) -> WanRecipe:
        return self.adapter[1].recipe if self.adapter else WanRecipe(timing="global", learn="whole")


def open_model(model: str, adapter: Path | None) -> Model:
    """`model` is a Wan, or else a training, which knows its own."""
    if (Path(model) / RECORD).is_file() or Path(model).is_file():
        if adapter:
            raise InputError(f"{model} is itself trained. With --adapter, give its base model.")
        found = find_adapter(Path(model))
        if Path(name := found[1].base).is_absolute() and not Path(name).is_dir():
            raise InputError(
                f"{model} was trained on {name}, which is gone. "
                f"Give its new place as --model, with --adapter {model}."
            )
        opened = Model(open_base(name), found)
    else:
        opened = Model(open_base(model), find_adapter(adapter) if adapter else None)
    if opened.adapter and opened.adapter[1].base_identity != opened.base.identity:
        log.warning("The adapter was trained on other weights than %s now has.", opened.base.name)
    return opened
