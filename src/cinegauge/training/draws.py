"""Which examples a step takes, and the randomness that goes with each.

Both follow from the seed and the step alone. So a resumed training repeats an unbroken one, and
the number of processes changes only the rounding.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import torch

from cinegauge.training.recipe import Recipe


@dataclass(frozen=True)
class Draw:
    index: int
    """Of the example."""
    seed: int

    def generator(self) -> torch.Generator:
        """For its noise and its augmentations. It lives on the CPU, whatever the device."""
        return torch.Generator().manual_seed(self.seed)


def draws_of(step: int, count: int, recipe: Recipe) -> list[Draw]:
    """Steps count from 1. No example is taken again until all have been."""
    turns = range((step - 1) * recipe.batch_size, step * recipe.batch_size)
    return [
        Draw(_order(recipe.seed, turn // count, count)[turn % count], _seed(recipe.seed, turn))
        for turn in turns
    ]


@lru_cache(maxsize=2)
def _order(seed: int, epoch: int, count: int) -> list[int]:
    order: list[int] = np.random.default_rng([seed, 0, epoch]).permutation(count).tolist()
    return order


def _seed(seed: int, turn: int) -> int:
    return int(np.random.SeedSequence([seed, 1, turn]).generate_state(1)[0])
