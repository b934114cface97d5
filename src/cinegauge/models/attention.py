"""Where DINOv2 looks in a picture, which is mostly at its subject, and there at the face."""

from functools import cache
from typing import Any

import numpy as np
import torch
import transformers
from numpy.typing import NDArray
from PIL.Image import Image

from cinegauge.models.hub import Checkpoint
from cinegauge.models.loading import load

_PATCHES = 300


@cache
def _network(source: Checkpoint) -> tuple[Any, Any]:
    network, processor = load(transformers.AutoModel, source)
    network.set_attn_implementation("eager")  # The faster ones do not give their weights.
    return network, processor


@torch.inference_mode()
def dino_attention(source: Checkpoint, picture: Image) -> NDArray[np.float32]:
    """The class token's attention in the last layer, on a grid of the picture's shape."""
    network, processor = _network(source)
    columns = min(max(round((_PATCHES * picture.width / picture.height) ** 0.5), 6), 50)
    rows, patch = round(_PATCHES / columns), network.config.patch_size
    size = {"height": rows * patch, "width": columns * patch}
    inputs = processor(images=picture, size=size, do_center_crop=False, return_tensors="pt")
    weights = network(**inputs.to(network.device), output_attentions=True).attentions[-1]
    return np.asarray(weights[0, :, 0, 1:].mean(dim=0).reshape(rows, columns).float().cpu())
