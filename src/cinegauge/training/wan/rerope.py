"""ReRoPE: rotary positions on a clock by which every event lasts equally long.

An event's text sits at the middle of its stretch. So a frame is nearest to its own event's text,
and a frame on a boundary is equally near to both sides. Nothing is masked.
"""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import ArrayLike, NDArray
from torch import Tensor

Span = tuple[float, float]


def time_positions(times: ArrayLike, spans: Sequence[Span], length: float) -> NDArray[np.float64]:
    """`spans` are in order. A time between two of them is on their boundary."""
    knots = [length * (event + end) for event in range(len(spans)) for end in (0, 1)]
    edges = np.maximum.accumulate(np.ravel(spans))  # Rounded times can overlap by a hair.
    return np.asarray(np.interp(np.asarray(times, float), edges, knots))


def text_positions(events: int, length: float) -> NDArray[np.float64]:
    return (np.arange(events) + 0.5) * length


def latent_times(frames: int, stride: int) -> NDArray[np.float64]:
    """Each latent frame's middle, as a share of the video. The first holds one frame alone."""
    middles = [0.5, *(first + stride / 2 for first in range(1, frames, stride))]
    return np.array([middle / frames for middle in middles])


def rotated(heads: Tensor, positions: Tensor, base: float) -> Tensor:
    """`heads` is (batch, tokens, heads, channels), and `positions` is (batch, tokens)."""
    pairs = heads.shape[-1] // 2
    rates = base ** -(torch.arange(pairs, device=heads.device) / pairs)
    angles = positions[:, :, None, None].float() * rates
    cos, sin = angles.cos(), angles.sin()
    x, y = heads[..., 0::2].float(), heads[..., 1::2].float()
    return torch.stack([x * cos - y * sin, x * sin + y * cos], -1).flatten(-2).type_as(heads)
