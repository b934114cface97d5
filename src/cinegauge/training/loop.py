"""The steps of AdamW, shared out among Accelerate's processes."""

import math
from collections.abc import Callable
from contextlib import nullcontext
from datetime import timedelta

import torch
from accelerate import Accelerator, InitProcessGroupKwargs
from torch import Tensor, nn

from cinegauge.errors import InputError
from cinegauge.training.checkpoints import Logged
from cinegauge.training.draws import Draw, draws_of
from cinegauge.training.recipe import Recipe

Loss = Callable[[nn.Module, list[Draw]], Tensor]
"""The mean loss of some examples. It must call the network that it is given, and only once."""


def accelerator_for(recipe: Recipe) -> Accelerator:
    # One process may encode, or score, for hours longer than the others.
    patience = InitProcessGroupKwargs(timeout=timedelta(days=1))
    accelerator = Accelerator(mixed_precision="no", kwargs_handlers=[patience])  # The loop casts.
    if not (way := accelerator.distributed_type.value).startswith(("NO", "MULTI_")):
        raise InputError(f"Each process needs whole weights, so {way} cannot be used.")
    if recipe.batch_size < accelerator.num_processes:
        raise InputError(
            f"batch_size is {recipe.batch_size}, which {accelerator.num_processes} processes "
            "cannot share. It counts the examples of all of them."
        )
    return accelerator


class Loop:
    def __init__(
        self, accelerator: Accelerator, network: nn.Module, loss: Loss, count: int, recipe: Recipe
    ) -> None:
        self._accelerator, self._loss, self._count, self._recipe = accelerator, loss, count, recipe
        self._network = accelerator.prepare_model(network.train())
        self.learnt = {name: p for name, p in network.named_parameters() if p.requires_grad}
        self.optimizer = torch.optim.AdamW(
            self.learnt.values(), weight_decay=recipe.weight_decay, fused=True
        )

    def step(self, number: int) -> Logged:
        accelerator, recipe = self._accelerator, self._recipe
        draws = draws_of(number, self._count, recipe)
        own = draws[accelerator.process_index :: accelerator.num_processes]
        size = recipe.micro_batch or len(own)
        total = torch.zeros((), device=accelerator.device)
        for start in range(0, len(own), size):
            is_last = start + size >= len(own)
            with nullcontext() if is_last else accelerator.no_sync(self._network):
                total += self._backward(own[start : start + size])
        loss = float(accelerator.reduce(total, "mean"))
        norm = float(nn.utils.clip_grad_norm_(self.learnt.values(), recipe.clip_norm))
        if not math.isfinite(loss + norm):
            raise InputError(
                f"At step {number} the loss is {loss:g} and its gradient {norm:g}. "
                "Lower learning_rate, and start over with --replace."
            )
        self.optimizer.param_groups[0]["lr"] = recipe.rate(number)
        self.optimizer.step()
        self.optimizer.zero_grad()
        return Logged(loss, recipe.rate(number), norm)

    def _backward(self, draws: list[Draw]) -> Tensor:
        accelerator, halved = self._accelerator, self._recipe.precision == "bfloat16"
        torch.manual_seed(draws[0].seed)  # For dropout, which takes no generator.
        with torch.autocast(accelerator.device.type, torch.bfloat16, enabled=halved):
            mean = self._loss(self._network, draws)
        # Processes average their gradients, and their shares of a batch may be uneven.
        weighed: Tensor = mean * len(draws) * accelerator.num_processes / self._recipe.batch_size
        accelerator.backward(weighed)
        return weighed.detach()
