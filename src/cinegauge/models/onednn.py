"""Linear layers through oneDNN. PyTorch's own choice, MKL, runs at half speed on AMD processors."""

from typing import Any

import torch
from torch import nn

_FEWEST_ROWS = 16  # Below this, laying the weights out costs more than it saves.


class _Linear(nn.Linear):
    def forward(self, input: torch.Tensor) -> torch.Tensor:
        if input.numel() < _FEWEST_ROWS * self.in_features or torch.is_grad_enabled():
            return super().forward(input)
        return super().forward(input.to_mkldnn()).to_dense()


def speed_up(network: nn.Module) -> None:
    """The arithmetic stays float32, and only its order changes."""
    backends: list[Any] = [torch.backends.mkl, torch.backends.mkldnn]
    processor = str(getattr(torch.cpu, "get_capabilities", str)())  # Older ones do not say.
    # On Intel's own, MKL is the faster by a quarter.
    if "Intel" in processor or not all(backend.is_available() for backend in backends):
        return
    for layer in network.modules():
        if type(layer) is nn.Linear and layer.weight.is_cpu and layer.weight.dtype == torch.float32:
            layer.__class__ = _Linear
