"""Wan's own classes at a small size, with random weights."""

from collections.abc import Sequence
from typing import Any

from diffusers import AutoencoderKLWan, UniPCMultistepScheduler, WanPipeline, WanTransformer3DModel
from transformers import T5Tokenizer, UMT5Config, UMT5EncoderModel

_CHANNELS, _TEXT_CHANNELS = 4, 32
_HEADS, _LAYERS = 3, 4
_FOLD = 4  # Pixels are folded into channels first, as in Wan2.2, which spares a CPU most work.


def small_wan(words: Sequence[str]) -> Any:
    """A picture of 32×32 is 2×2 latents, and one token. Four frames share it, as in Wan."""
    pieces = ["<pad>", "</s>", "<unk>", ".", *(f"▁{word}" for word in words)]
    text = UMT5Config(
        vocab_size=len(pieces),
        d_model=_TEXT_CHANNELS,
        d_kv=8,
        d_ff=64,
        num_layers=2,
        num_heads=4,
        dropout_rate=0.0,
    )
    return WanPipeline(
        tokenizer=T5Tokenizer(vocab=[(piece, -1.0) for piece in pieces], extra_ids=0),
        text_encoder=UMT5EncoderModel(text),
        vae=AutoencoderKLWan(
            base_dim=24,
            z_dim=_CHANNELS,
            dim_mult=[1, 1, 1],
            num_res_blocks=1,
            temperal_downsample=[True, True],
            in_channels=3 * _FOLD**2,
            out_channels=3 * _FOLD**2,
            patch_size=_FOLD,
            scale_factor_spatial=4 * _FOLD,
            latents_mean=[0.0] * _CHANNELS,
            latents_std=[1.0] * _CHANNELS,
        ),
        scheduler=UniPCMultistepScheduler(
            prediction_type="flow_prediction", use_flow_sigmas=True, flow_shift=3.0
        ),
        transformer=WanTransformer3DModel(
            num_attention_heads=_HEADS,
            attention_head_dim=32,
            in_channels=_CHANNELS,
            out_channels=_CHANNELS,
            text_dim=_TEXT_CHANNELS,
            freq_dim=32,
            ffn_dim=64 * _HEADS,
            num_layers=_LAYERS,
        ),
    )
