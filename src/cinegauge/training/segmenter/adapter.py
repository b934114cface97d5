"""LoRA on a model's language layers, and saving it as PEFT does."""

import re
from pathlib import Path
from typing import Any

from peft import LoraConfig, get_peft_model, get_peft_model_state_dict
from torch import nn

from cinegauge.errors import ModelError
from cinegauge.models.cards import save_card
from cinegauge.models.hub import Checkpoint
from cinegauge.models.segmenter_folder import CARD, WEIGHTS, Card, adapter_sha256
from cinegauge.training.checkpoints import save_tensors
from cinegauge.training.segmenter.recipe import SegmenterRecipe


def with_lora(network: Any, base: Checkpoint, recipe: SegmenterRecipe) -> Any:
    """On every linear layer of the decoder: not the vision tower, its projection or the head."""
    decoder = network.get_decoder()
    if decoder in (network, network.base_model):
        raise ModelError(f"Cannot tell the language layers of {base.name!r} from the rest.")
    place = next(name for name, module in network.named_modules() if module is decoder)
    linear = (name for name, module in decoder.named_modules() if isinstance(module, nn.Linear))
    kinds = sorted({name.rpartition(".")[2] for name in linear})
    targets = rf"{re.escape(place)}\..*\b({'|'.join(kinds)})"
    config = LoraConfig(r=recipe.rank, lora_alpha=recipe.alpha, target_modules=targets)
    return get_peft_model(network, config)


def save_segmenter(
    folder: Path, network: Any, base: Checkpoint, recipe: SegmenterRecipe, threshold: float
) -> None:
    is_fetched = base.folder.name == base.revision  # As the hub names its folders.
    name = base.name if is_fetched else str(base.folder)
    config = network.active_peft_config
    config.base_model_name_or_path, config.revision = name, base.revision if is_fetched else None
    config.save_pretrained(folder)
    weights = get_peft_model_state_dict(network, save_embedding_layers=False)
    save_tensors(folder / WEIGHTS, weights, {"format": "pt"})
    card = Card(
        base=name,
        base_revision=base.revision,
        precision=recipe.precision,
        prompt=recipe.prompt,
        threshold=threshold,
        adapter_sha256=adapter_sha256(folder),
    )
    save_card(folder / CARD, card)
