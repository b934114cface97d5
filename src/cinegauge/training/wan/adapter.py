"""The file of what was learnt, which also says what it needs and how it was trained."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file
from torch import nn

from cinegauge.errors import InputError
from cinegauge.models.cards import require_known_format
from cinegauge.training.checkpoints import save_tensors
from cinegauge.training.record import read_training
from cinegauge.training.wan.recipe import WanRecipe
from cinegauge.training.wan.transformer import MevWan

FILE = "mev-wan.safetensors"
_FORMAT, _KEY = 1, "cinegauge"


class Card(BaseModel):
    format: int = _FORMAT
    base: str
    base_identity: str
    recipe: WanRecipe
    takes: list[str]
    """The ids of those that it was trained on."""


def prepared(wan: Any, recipe: WanRecipe) -> Any:
    """`wan`, with the branch if the recipe has one. Only what is to be learnt has a gradient."""
    if recipe.has_branch:
        wan = MevWan.grown_from(wan, recipe.rope_base)
    wan.requires_grad_(recipe.learn == "whole")
    for branch in wan.branches() if recipe.learn == "branch" else ():
        branch.requires_grad_()
    return wan


def save_adapter(path: Path, network: nn.Module, card: Card) -> None:
    save_tensors(path, _learnt(network), {_KEY: card.model_dump_json()})


def find_adapter(place: Path) -> tuple[Path, Card]:
    """`place` is a training folder, or the file alone."""
    if place.is_dir():
        training = read_training(place)
        if training.kind != "mev-wan":
            raise InputError(f"{place} is of `train {training.kind}`, not of `train mev-wan`.")
        if not training.finished:
            raise InputError(f"The training in {place} is not finished. Run its command again.")
        place = place / FILE
    try:
        with safe_open(place, "pt") as file:
            text = (file.metadata() or {})[_KEY]
        require_known_format(place, text, _FORMAT)
        return place, Card.model_validate_json(text)
    except (SafetensorError, OSError) as error:
        raise InputError(f"Cannot read the adapter {place}: {error}.") from error
    except (KeyError, ValidationError) as error:
        raise InputError(f"{place} is no adapter from `train mev-wan`.") from error


def adapted(wan: Any, path: Path, card: Card) -> Any:
    network, weights = prepared(wan, card.recipe), load_file(path)
    needed, held = (
        {n: tuple(w.shape) for n, w in own.items()} for own in (_learnt(network), weights)
    )
    for name in (name for name in (*needed, *held) if needed.get(name) != held.get(name)):
        raise InputError(
            f"{path} does not fit this model: its {name} is {held.get(name, 'missing')}, and the "
            f"model's is {needed.get(name, 'missing')}. It was trained on {card.base}."
        )
    network.load_state_dict(weights, strict=False)
    return network.requires_grad_(False).eval()


def _learnt(network: nn.Module) -> dict[str, nn.Parameter]:
    return {name: weight for name, weight in network.named_parameters() if weight.requires_grad}
