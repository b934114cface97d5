"""A trained segmenter on disk: a PEFT adapter, and a card that says how to use it."""

import hashlib
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from cinegauge.errors import InputError
from cinegauge.extras import install_line
from cinegauge.models import hub
from cinegauge.models.cards import read_card, require_finished

FORMAT = 1
CARD, WEIGHTS, CONFIG = "segmenter.json", "adapter_model.safetensors", "adapter_config.json"


class Prompt(BaseModel):
    """What the model is shown of one moment, and asked."""

    model_config = ConfigDict(frozen=True)

    view: Literal["tinted", "plain"] = "tinted"
    side: int = Field(default=128, ge=16)
    """Of each picture, in pixels."""
    context: int = Field(default=0, ge=0)
    """Pictures on either side of the moment's own."""
    question: str = Field(default="Does a new action begin?", min_length=1)

    @model_validator(mode="after")
    def _shows_change(self) -> Self:
        if self.view == "plain" and not self.context:
            raise ValueError("One plain frame shows no change: set context to 1 or more")
        return self


class Card(BaseModel):
    format: int = FORMAT
    base: str
    """A name on the hub, or an absolute folder."""
    base_revision: str
    precision: hub.Precision
    prompt: Prompt
    threshold: float = Field(allow_inf_nan=False)
    """The log-odds of a yes from which a peak is a boundary."""
    adapter_sha256: str


@dataclass(frozen=True)
class Segmenter:
    card: Card
    base: hub.Checkpoint
    adapter: hub.Checkpoint

    @property
    def name(self) -> str:
        """Without its place on this machine, since a dataset is passed on."""
        return f"{self.adapter.name}@{self.adapter.revision[:16]}"


def adapter_sha256(folder: Path) -> str:
    return hashlib.sha256(
        b"".join((folder / name).read_bytes() for name in (CONFIG, WEIGHTS))
    ).hexdigest()


def read_segmenter(folder: Path) -> Segmenter:
    require_finished(folder)
    for name in (n for n in (CARD, CONFIG, WEIGHTS) if not (folder / n).is_file()):
        raise InputError(f"{folder} is not from `train segmenter`: it has no {name}.")
    card = read_card(folder / CARD, Card, FORMAT)
    if adapter_sha256(folder) != card.adapter_sha256:
        raise InputError(
            f"The adapter in {folder} is not the one that its {CARD} was made for. "
            "Run its `train segmenter` command again."
        )
    if not find_spec("peft"):
        raise InputError(f"--segmenter needs PEFT: {install_line('train')}")
    place = folder.resolve()
    adapter = hub.Checkpoint(place.name, card.adapter_sha256, place)
    return Segmenter(card, _base_of(card, folder), adapter)


def _base_of(card: Card, folder: Path) -> hub.Checkpoint:
    if not Path(card.base).is_absolute():
        # As if from another machine, so that this very revision is found or fetched.
        return hub.copy_here(
            hub.Checkpoint(card.base, card.base_revision, Path(card.base_revision))
        )
    if not Path(card.base).is_dir():
        raise InputError(
            f"{folder} was trained on the model in {card.base}, which is not there. "
            f"If it has moved, change `base` in {CARD}."
        )
    base = hub.checkpoint(card.base)
    if base.revision != card.base_revision:
        raise InputError(
            f"The model in {card.base} has changed since {folder} was trained on it. "
            "If it was only copied, copy it again with its files' times."
        )
    return base
