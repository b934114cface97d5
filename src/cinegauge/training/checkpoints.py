"""One safetensors file with the learnt weights, AdamW's moments and the log so far.

Nothing else is needed to resume: the order, the noise and the rate all follow from the step.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from cinegauge.errors import InputError
from cinegauge.media.writing import in_one_piece

_MOMENTS = ("step", "exp_avg", "exp_avg_sq")


class Logged(NamedTuple):
    """One step."""

    loss: float
    learning_rate: float
    gradient_norm: float


def save_tensors(
    path: Path, tensors: Mapping[str, Tensor], metadata: dict[str, str] | None = None
) -> None:
    on_cpu = {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}
    try:
        with in_one_piece(path) as file:
            file.touch()
            usual = file.stat().st_mode
            save_file(on_cpu, file, metadata)
            file.chmod(usual)  # The library leaves it unreadable to the rest of a team.
    except SafetensorError as error:
        raise InputError(f"Cannot write {path}: {error}.") from error


def save_checkpoint(
    path: Path,
    learnt: Mapping[str, nn.Parameter],
    optimizer: torch.optim.Optimizer,
    log: list[Logged],
) -> None:
    tensors = {"log": torch.tensor(log, dtype=torch.float64)}
    for name, weight in learnt.items():
        tensors[f"weight/{name}"] = weight
        tensors |= {f"{key}/{name}": value for key, value in optimizer.state[weight].items()}
    save_tensors(path, tensors)


def restore_checkpoint(
    path: Path, learnt: Mapping[str, nn.Parameter], optimizer: torch.optim.Optimizer
) -> list[Logged]:
    """`optimizer` holds the weights of `learnt` in one group, in the same order."""
    try:
        tensors = load_file(path)
        for name, weight in learnt.items():
            weight.detach().copy_(tensors[f"weight/{name}"])
        moments = {
            number: {key: tensors[f"{key}/{name}"] for key in _MOMENTS}
            for number, name in enumerate(learnt)
            if f"step/{name}" in tensors
        }
        optimizer.load_state_dict(optimizer.state_dict() | {"state": moments})
        return [Logged(*row) for row in tensors["log"].tolist()]
    except (SafetensorError, KeyError, RuntimeError) as error:
        raise InputError(f"{path} is damaged ({error}). Start over with --replace.") from error
