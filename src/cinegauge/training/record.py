"""`training.json`: what a training folder was made from, and how far it has come."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, JsonValue, ValidationError

from cinegauge.errors import InputError
from cinegauge.media.writing import in_one_piece
from cinegauge.version import __version__

FORMAT = 1
RECORD, LOSSES, CHECKPOINT = "training.json", "loss.csv", "checkpoint.safetensors"
Kind = Literal["mev-wan", "segmenter", "operator"]


class _Versioned(BaseModel):
    format: int = FORMAT


class Training(_Versioned):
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
        with in_one_piece(self.folder / RECORD) as file:
            file.write_text(self.model_dump_json(indent=1) + "\n", encoding="utf-8")


def require_known_format(path: Path, text: str | bytes, newest: int) -> None:
    """Before the rest is read, which a newer format may hold in another way."""
    if (found := _Versioned.model_validate_json(text).format) > newest:
        raise InputError(f"{path} has format {found}, from a newer cinegauge. Upgrade.")


def read_training(folder: Path) -> Training:
    path = folder / RECORD
    if not path.is_file():
        raise InputError(f"{folder} is not a training: it has no {RECORD}.")
    try:
        require_known_format(path, text := path.read_bytes(), FORMAT)
        return Training.model_validate_json(text).model_copy(update={"folder": folder})
    except ValidationError as error:
        raise InputError(f"{path} is damaged: {error.errors()[0]['msg']}.") from None
