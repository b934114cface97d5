"""Linear layers in 8-bit integers, with no calibration data.

A transformer's activations have a few huge channels, which would leave the rest a step or two of
the 255. So inputs and weights are both turned by a Hadamard matrix, which spreads each channel
over its neighbours and leaves their product as it was. Each token then gets a scale of its own.
"""

import weakref
from functools import cache
from typing import Any

import torch
from scipy.linalg import hadamard
from torch import Tensor, nn
from transformers.activations import GELUTanh

from cinegauge.models.arithmetic import IS_X86

_BLOCK = 32  # A wider turn costs more, and left no less error.
_TOP, _ZERO = 127, 128
_NO_OFFSET = torch.zeros(1, dtype=torch.int64)
_Rounded = tuple[Tensor, Tensor]


class _Rounder:
    """Remembers its last input, since queries, keys and values all come from one."""

    def __init__(self) -> None:
        self._last: tuple[weakref.ref[Tensor], _Rounded] | None = None

    def __call__(self, input: Tensor) -> _Rounded:
        """A row of bytes for each token, and what one step of each row is worth."""
        if self._last is None or self._last[0]() is not input:
            rows = _turned(input)
            steps = _steps(rows, _TOP)
            # A cast straight to unsigned bytes takes three times as long.
            signed = rows.mul_(steps.reciprocal()).round_().to(torch.int8)
            self._last = weakref.ref(input), (signed.view(torch.uint8).bitwise_xor_(_ZERO), steps)
        return self._last[1]


class _Linear(nn.Module):
    def __init__(self, layer: nn.Linear, rounder: _Rounder) -> None:
        super().__init__()
        self.in_features, self.out_features = layer.in_features, layer.out_features
        self.bias, self._rounded = layer.bias, rounder
        self._is_packed = layer.weight.is_cpu and IS_X86
        weights = _turned(layer.weight.detach())
        steps = _steps(weights, _TOP if not self._is_packed or _sums_in_32_bits() else _TOP // 2)
        self._weights, self._steps = weights.div_(steps).round_().to(torch.int8), steps.ravel()
        if self._is_packed:
            self._weights = torch.ops.onednn.qlinear_prepack(self._weights, None)

    def forward(self, input: Tensor) -> Tensor:
        rows, steps = self._rounded(input)
        sums: Tensor = self._multiplied(rows).mul_(steps)
        if self.bias is not None:
            sums.add_(self.bias)
        return sums.view(*input.shape[:-1], self.out_features)

    def _multiplied(self, rows: Tensor) -> Any:
        if not self._is_packed:  # The same sums, with no gain in speed.
            return (rows.float() - _ZERO) @ self._weights.float().T * self._steps
        return _product(rows, self._weights, self._steps)


def quantise(network: Any) -> None:
    """For inference only. Of a judge, only the picture encoder.

    Rounding its language layers too would double the error, and reorder shots that read alike.
    """
    encoder = network.get_encoder("image") if network.can_generate() else network
    rounder = _Rounder()
    for parent in list(encoder.modules()):
        for name, layer in parent.named_children():
            if type(layer) is nn.Linear and layer.in_features % _BLOCK == 0:
                setattr(parent, name, _Linear(layer, rounder))
            elif isinstance(layer, GELUTanh):
                # Within 0.0005 of it, far below the rounding here, and three times as fast.
                setattr(parent, name, nn.GELU())


def _turned(rows: Tensor) -> Tensor:
    return (rows.reshape(-1, _BLOCK) @ _turn(rows.device)).view(-1, rows.shape[-1])


@cache
def _turn(device: torch.device) -> Tensor:
    return torch.tensor(hadamard(_BLOCK) / _BLOCK**0.5, dtype=torch.float32, device=device)


def _steps(rows: Tensor, top: int) -> Tensor:
    largest = torch.maximum(rows.amax(dim=1, keepdim=True), -rows.amin(dim=1, keepdim=True))
    return largest.clamp_min_(1e-12).div_(top)


def _product(rows: Tensor, packed: Tensor, steps: Tensor) -> Any:
    return torch.ops.onednn.qlinear_pointwise(
        rows, 1.0, _ZERO, packed, steps, _NO_OFFSET, None, 1.0, 0, torch.float32, "none", [], ""
    )


@cache
def _sums_in_32_bits() -> bool:
    """A processor without VNNI adds pairs of products in 16 bits, so its weights get only 7."""
    weights = torch.ops.onednn.qlinear_prepack(torch.full((64, 64), _TOP, dtype=torch.int8), None)
    sums = _product(torch.full((64, 64), _ZERO + _TOP, dtype=torch.uint8), weights, torch.ones(64))
    return bool((sums == 64 * _TOP**2).all())
