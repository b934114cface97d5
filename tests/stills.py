"""Drawn frames with labels, and an image encoder small enough to train heads on in a moment."""

import numpy as np
from PIL import Image

TINTS = {"red": (1.0, 0.3, 0.3), "green": (0.3, 1.0, 0.3), "blue": (0.3, 0.3, 1.0)}
QUICK = {"steps": 40, "batch_size": 32, "learning_rate": 0.05, "folds": 3}


def drawn(seed, tint="red", saturation=1.0):
    """Blotches that no other seed has, under a tint."""
    blotches = np.random.default_rng(seed).uniform(110, 250, (9, 12, 1))
    colour = 0.65 + (np.array(TINTS[tint]) - 0.65) * saturation
    return Image.fromarray((blotches * colour).astype(np.uint8)).resize((128, 96))


def saved(image, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path)
    return path


def tinted_folder(root, films=12, tints=("red", "blue"), names=None):
    """`root/<label>/<film>/frame.png`, with one frame of each tint in each film."""
    for film in range(films):
        for number, tint in enumerate(tints):
            label = (names or tints)[number]
            saved(drawn([film, number], tint), root / label / f"film {film}" / "frame.png")
    return root


def tiny_encoder(folder):
    import torch
    from transformers import ViTConfig, ViTImageProcessor, ViTModel

    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "image_size": 32, "patch_size": 8}
    ViTModel(ViTConfig(num_hidden_layers=1, num_attention_heads=1, **sizes)).save_pretrained(folder)
    ViTImageProcessor(size={"height": 32, "width": 32}).save_pretrained(folder)
    return folder
