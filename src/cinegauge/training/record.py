"""`training.json`: what a training folder was made from, and how far it has come."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, JsonValue

from cinegauge.errors import InputError
from cinegauge.models.cards import TRAINING, read_card, save_card
from cinegauge.version import __version__

FORMAT = 1
RECORD, LOSSES, CHECKPOINT = TRAINING, "loss.csv", "checkpoint.safetensors"
Kind = Literal["mev-wan", "segmenter", "operator"]


class Training(BaseModel):
    format: int = FORMAT
    folder: Path = Field(default=Path(), exclude=True)
    kind: Kind
    version: str = __version__
    recipe: dict[str, JsonValue]
    inputs: dict[str, str] = {}
    """What the weights depend on besides the recipe: the base model, and a hash of the data."""
    examples: int = 0
    failed: dict[str, str] = {}
    """Each input that could not be read, and why. The training went on without it."""
    steps_done: int = 0
    seconds: float = 0.0
    """Spent on those steps."""
    device: str = ""
    processes: int = 1
    finished: bool = False
    results: dict[str, JsonValue] = {}

    def save(self) -> None:
        save_card(self.folder / RECORD, self)


def read_training(folder: Path) -> Training:
    path = folder / RECORD
    if not path.is_file():
        raise InputError(f"{folder} is not a training: it has no {RECORD}.")
    return read_card(path, Training, FORMAT).model_copy(update={"folder": folder})
