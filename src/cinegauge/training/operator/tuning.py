"""Choosing a head's penalty and thresholds on validation films, and trying it on its test films."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray

from cinegauge.stats.bootstrap import Floats
from cinegauge.stats.classification import best_threshold
from cinegauge.training.operator.bank import Bank, frame_losses, frame_weights
from cinegauge.training.operator.folds import Split
from cinegauge.training.operator.outputs import Outputs

_FURTHEST_LOGIT = 15.0  # Beyond it, a threshold's probability rounds to 0 or 1.


@dataclass(frozen=True)
class Tuned:
    penalty: int
    """Its place among the recipe's."""
    weight: Floats
    bias: Floats
    thresholds: Floats
    """As logits. Empty for a single-label head."""


@dataclass(frozen=True)
class Tuner:
    bank: Bank
    features: NDArray[np.float32]
    outputs: Outputs
    split: Split

    def tuned(self, tested: Sequence[int] = ()) -> Tuned:
        """The head of all folds but `tested`, each of which serves in turn to validate."""
        validating = ~np.isin(self.split.folds, tested)
        logits, truth = self._validation_logits(tested), self.outputs.truth[validating]
        right = torch.from_numpy(self.outputs.right)[:, None]
        losses = frame_losses(torch.from_numpy(logits), right, self.outputs.multi_label).numpy()
        best = int((frame_weights(self.outputs, validating) @ losses).argmin())
        columns = zip(logits[validating, best].T, truth.T, strict=True)
        chosen = [best_threshold(*each) or 0.0 for each in columns if self.outputs.multi_label]
        weights, biases = self.bank.layers(tested)
        return Tuned(
            best, weights[best], biases[best], np.clip(chosen, -_FURTHEST_LOGIT, _FURTHEST_LOGIT)
        )

    def held_out(self) -> list[list[str]]:
        """What is said of each frame by the head that was neither fitted nor tuned to its fold."""
        given = np.zeros_like(self.outputs.right)
        for fold in range(self.split.count):
            head, own = self.tuned([fold]), self.split.folds == fold
            logits = self.features[own] @ head.weight.T + head.bias
            if self.outputs.multi_label:
                given[own] = logits >= head.thresholds
            else:
                given[own, logits.argmax(axis=1)] = True
        return [[self.outputs.labels[output][0] for output in np.flatnonzero(r)] for r in given]

    def _validation_logits(self, tested: Sequence[int]) -> Floats:
        """By frame, penalty and output. Zeros for the frames of the tested folds."""
        logits = np.zeros((len(self.features), *self.bank.bias.shape[1:]))
        for fold in (fold for fold in range(self.split.count) if fold not in tested):
            (weights, biases), own = self.bank.layers([*tested, fold]), self.split.folds == fold
            logits[own] = np.tensordot(self.features[own], weights, (1, 2)) + biases
        return logits
