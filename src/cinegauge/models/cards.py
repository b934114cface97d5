"""The JSON files that describe a training or what it learnt. Each carries its format."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from cinegauge.errors import InputError, first_fault
from cinegauge.media.writing import in_one_piece

TRAINING = "training.json"

_Card = TypeVar("_Card", bound=BaseModel)


class _Versioned(BaseModel):
    format: int = 1


class _Progress(BaseModel):
    finished: bool


def require_known_format(path: Path, text: str | bytes, newest: int) -> None:
    """Before the rest is read, which a newer format may hold in another way."""
    if (found := _Versioned.model_validate_json(text).format) > newest:
        raise InputError(f"{path} has format {found}, from a newer cinegauge. Upgrade.")


def read_card(path: Path, kind: type[_Card], newest: int | None, fix: str = "") -> _Card:
    """`newest` is the last format that is known, or None for what holds in every format."""
    text = path.read_bytes()
    try:
        if newest is not None:
            require_known_format(path, text, newest)
        return kind.model_validate_json(text)
    except ValidationError as error:
        raise InputError(f"{path} is damaged: {first_fault(error)}. {fix}".rstrip()) from None


def save_card(path: Path, card: BaseModel) -> None:
    with in_one_piece(path) as file:
        file.write_text(card.model_dump_json(indent=1) + "\n", encoding="utf-8")


def require_finished(folder: Path, fix: str = "") -> None:
    """A training that was started over still holds what the one before it learnt."""
    path = folder / TRAINING
    if path.is_file() and not read_card(path, _Progress, None, fix).finished:
        raise InputError(f"The training in {folder} is unfinished. Run its command again.")
