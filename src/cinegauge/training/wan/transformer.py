"""Diffusers' Wan, with a gated temporal cross-attention in each block.

The branch comes between self-attention and the global cross-attention. It is hooked in for one
call at a time, so Wan's own forward passes and weight names stay as they are.
"""

from copy import deepcopy
from typing import Any, cast

import torch
from diffusers import WanTransformer3DModel
from diffusers.models.transformers.transformer_wan import WanTransformerBlock
from torch import Tensor, nn

from cinegauge.training.wan.cues import Cues
from cinegauge.training.wan.rerope import rotated


class TemporalAttention(nn.Module):
    def __init__(self, block: WanTransformerBlock, rope_base: float) -> None:
        super().__init__()
        # The global cross-attention already knows how to read the text encoder.
        self.norm, self.attention = deepcopy(block.norm2), deepcopy(block.attn2)
        self.gate = nn.Parameter(block.attn2.to_q.weight.new_zeros(()))
        self._rope_base = rope_base

    def forward(self, video: Tensor, cues: Cues) -> Tensor:
        layers = self.attention
        video = self.norm(video.float()).type_as(cues.tokens)
        query, key, value = (
            part.unflatten(2, (layers.heads, -1))
            for part in (
                layers.norm_q(layers.to_q(video)),
                layers.norm_k(layers.to_k(cues.tokens)),
                layers.to_v(cues.tokens),
            )
        )
        # Wan lays its tokens out a frame at a time.
        per_frame = video.shape[1] // cues.frame_positions.shape[1]
        positions = cues.frame_positions.repeat_interleave(per_frame, dim=1)
        attended = nn.functional.scaled_dot_product_attention(
            rotated(query, positions, self._rope_base).transpose(1, 2),
            rotated(key, cues.token_positions, self._rope_base).transpose(1, 2),
            value.transpose(1, 2),
            attn_mask=cues.is_text[:, None, None, :],
        )
        return cast(
            Tensor, self.gate.tanh() * layers.to_out[0](attended.transpose(1, 2).flatten(2))
        )


class _Block(WanTransformerBlock):  # type: ignore[misc]
    def forward(self, video: Tensor, text: Tensor, time: Tensor, both: tuple[Any, Cues]) -> Any:
        rotary, cues = both
        added: list[Tensor] = []

        def before_global(_: nn.Module, inputs: tuple[Tensor]) -> Tensor:
            added.append(self.temporal(inputs[0], cues))
            return inputs[0] + added[0]

        with (
            self.norm2.register_forward_pre_hook(before_global),
            self.attn2.register_forward_hook(lambda _, __, output: output + added[0]),
        ):
            return super().forward(video, text, time, rotary)


class MevWan(WanTransformer3DModel):  # type: ignore[misc]
    @classmethod
    def grown_from(cls, wan: WanTransformer3DModel, rope_base: float) -> "MevWan":
        """`wan` itself, so that billions of weights are not copied. The gates start closed."""
        for block in wan.blocks:
            block.temporal = TemporalAttention(block, rope_base)
            block.__class__ = _Block
        wan.__class__ = cls
        return cast(MevWan, wan)

    def branches(self) -> list[TemporalAttention]:
        return [block.temporal for block in self.blocks]

    def forward(self, *args: Any, cues: Cues, **kwargs: Any) -> Any:
        embedder = self.condition_embedder.text_embedder
        cues = cues._replace(tokens=embedder(cues.tokens.type_as(embedder.linear_1.weight)))
        # As an argument of each block, the cues are still there when a checkpointed one reruns.
        with self.rope.register_forward_hook(lambda _, __, rotary: (rotary, cues)):
            return super().forward(*args, **kwargs)


def openings(network: MevWan) -> list[float]:
    """How far each block's gate has opened, from -1 to 1."""
    with torch.no_grad():
        return [round(float(branch.gate.tanh()), 4) for branch in network.branches()]
