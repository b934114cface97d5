"""A tiny Wan of 2.1's build, and takes for it."""

import torch
from diffusers import AutoencoderKLWan, WanTransformer3DModel

from cinegauge.synthetic.discs import draw_disc_take
from cinegauge.training.toy.kit import WORDS, write_takes
from cinegauge.training.toy.parts import small_wan

SMALL = {
    "frames": 9,
    "height": 16,
    "width": 32,
    "text_length": 28,
    "steps": 4,
    "batch_size": 3,
    "learning_rate": 0.05,
    "checkpoint_every": 2,
}


def tiny_transformer(layers=2):
    return WanTransformer3DModel(
        num_attention_heads=2,
        attention_head_dim=12,
        text_dim=32,
        freq_dim=16,
        ffn_dim=32,
        num_layers=layers,
    )


def save_wan(folder, seed=0, layers=2):
    torch.manual_seed(seed)
    wan = small_wan(WORDS)
    vae = AutoencoderKLWan(base_dim=4, dim_mult=[1, 1, 1, 1], num_res_blocks=1)
    wan.register_modules(vae=vae, transformer=tiny_transformer(layers))
    wan.save_pretrained(folder)
    return folder


def save_takes(folder, count):
    takes = {f"take{n}": draw_disc_take(n) for n in range(count)}
    write_takes(takes, folder / "truth.jsonl", folder / "takes")
    return folder / "truth.jsonl", folder / "takes"
