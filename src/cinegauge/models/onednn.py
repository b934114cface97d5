"""Linear layers through oneDNN. The arithmetic stays float32, and only its order changes."""

from typing import Any

import torch
from torch import Tensor, nn

from cinegauge.models.arithmetic import IS_X86

_FEWEST_ROWS = 16  # Below this, laying the weights out costs more than it saves.
_USUAL_ROWS = 128


class _Linear(nn.Linear):
    def forward(self, input: Tensor) -> Tensor:
        if input.numel() < _FEWEST_ROWS * self.in_features or torch.is_grad_enabled():
            return super().forward(input)
        return super().forward(input.to_mkldnn()).to_dense()


class _LaidOut(nn.Module):
    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.bias = layer.bias
        self._weights = torch.ops.mkldnn._reorder_linear_weight(layer.weight.detach(), _USUAL_ROWS)

    def forward(self, input: Tensor) -> Any:
        return torch.ops.mkldnn._linear_pointwise(input, self._weights, self.bias, "none", [], "")


def speed_up(network: nn.Module) -> None:
    """PyTorch's own choice, MKL, runs at half speed on AMD processors."""
    processor = str(getattr(torch.cpu, "get_capabilities", str)())  # Older ones do not say.
    if "Intel" not in processor:  # On Intel's own, MKL is the faster by a quarter.
        for layer in filter(_suits, network.modules()):
            layer.__class__ = _Linear


def lay_out(network: nn.Module) -> None:
    """Once, and not for each short question. The layers then have no `weight`, and cannot learn."""
    for parent in list(network.modules()):
        for name, layer in parent.named_children():
            if isinstance(layer, nn.Linear) and _suits(layer):
                setattr(parent, name, _LaidOut(layer))


def _suits(layer: Any) -> bool:
    backend: Any = torch.backends.mkldnn
    is_plain = type(layer) in (nn.Linear, _Linear) and layer.weight.dtype == torch.float32
    return bool(is_plain and layer.weight.is_cpu and IS_X86 and backend.is_available())
