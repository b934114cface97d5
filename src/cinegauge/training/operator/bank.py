"""Every head that a nested cross-validation needs, fitted side by side as one network.

There is a head for each penalty and for each way of leaving out no fold, one or two. So one
checkpoint and one log cover them all. No weight, mean or scale is shared between two.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from cinegauge.stats.bootstrap import Flags, Floats
from cinegauge.training.draws import Draw
from cinegauge.training.operator.folds import Split
from cinegauge.training.operator.outputs import Outputs

# Adam moves every number at one pace, and a bias has as far to go as hundreds of weights together.
_BIAS_GAIN = 10.0
_LEAST_SPREAD = 1e-6


class Bank(nn.Module):
    centres: Tensor
    spreads: Tensor
    penalties: Tensor

    def __init__(
        self,
        features: NDArray[np.float32],
        outputs: Outputs,
        split: Split,
        penalties: Sequence[float],
    ) -> None:
        super().__init__()
        self.left_out = [out for size in range(3) for out in combinations(range(split.count), size)]
        fitted = [~np.isin(split.folds, out) for out in self.left_out]
        centres = np.stack([features[own].mean(axis=0) for own in fitted])
        spreads = [max(features[own].var(axis=0).mean() ** 0.5, _LEAST_SPREAD) for own in fitted]
        for name, values in {
            "centres": centres,
            "spreads": spreads,
            "penalties": penalties,
        }.items():
            self.register_buffer(name, torch.tensor(values, dtype=torch.float32))
        shape = len(fitted), len(penalties), len(outputs.labels)
        self.weight = nn.Parameter(torch.zeros(*shape, features.shape[1]))
        self.bias = nn.Parameter(torch.zeros(shape))
        self._features, self._right = torch.from_numpy(features), torch.from_numpy(outputs.right)
        weights = np.column_stack([frame_weights(outputs, own) for own in fitted])
        self._frame_weights = torch.tensor(weights, dtype=torch.float32)
        self._multi_label = outputs.multi_label

    def forward(self, frames: list[int]) -> Tensor:
        """The mean of the heads' penalised losses."""
        features, right, weights = (
            each[frames].to(self.bias.device)
            for each in (self._features, self._right, self._frame_weights)
        )
        scaled = (features[:, None] - self.centres) / self.spreads[:, None]
        logits = torch.einsum("fhd,hpod->fhpo", scaled, self.weight) + _BIAS_GAIN * self.bias
        losses = frame_losses(logits, right[:, None, None], self._multi_label) * weights[..., None]
        return losses.mean() + (self.penalties / 2 * self.weight.square().sum(dim=(2, 3))).mean()

    @torch.no_grad()
    def layers(self, left_out: Sequence[int]) -> tuple[Floats, Floats]:
        """For each penalty, the weights and biases that take features as they come."""
        head = self.left_out.index(tuple(sorted(left_out)))
        weight = self.weight[head] / self.spreads[head]
        bias = _BIAS_GAIN * self.bias[head] - weight @ self.centres[head]
        return weight.cpu().double().numpy(), bias.cpu().double().numpy()


def batch_loss(bank: nn.Module, draws: list[Draw]) -> Tensor:
    loss: Tensor = bank([draw.index for draw in draws])
    return loss


def frame_losses(logits: Tensor, right: Tensor, multi_label: bool) -> Tensor:
    """Cross-entropy, over the last axis. Where any of several outputs is right, they add up."""
    if multi_label:
        return nn.functional.softplus(torch.where(right, -logits, logits)).sum(dim=-1)
    return logits.logsumexp(dim=-1) - logits.masked_fill(~right, -torch.inf).logsumexp(dim=-1)


def frame_weights(outputs: Outputs, counted: Flags) -> Floats:
    """Nothing for the other frames, and 1 on average over all.

    Labels count alike, as they do in macro-F1. In a multi-label head the thresholds see to that.
    """
    weights = counted.astype(float)
    if not outputs.multi_label:
        weights /= np.maximum(outputs.truth @ outputs.truth[counted].sum(axis=0), 1)
    return np.asarray(weights / weights.mean())
