"""Putting a checkpoint's network and processor on the best device."""

from typing import Any

import torch
import transformers

from cinegauge.errors import ModelError
from cinegauge.models.hub import Checkpoint, Precision
from cinegauge.models.onednn import speed_up


def best_device() -> torch.device:
    if torch.cuda.is_available():
        return torch.device("cuda")
    return torch.device("mps" if torch.backends.mps.is_available() else "cpu")


def load(
    auto_class: Any,
    source: Checkpoint,
    precision: Precision = "float32",
    unused: tuple[str, ...] = (),
) -> tuple[Any, Any]:
    """The network, ready for inference, and its processor."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        network, report = auto_class.from_pretrained(
            source.folder, dtype=getattr(torch, precision), output_loading_info=True
        )
        processor = transformers.AutoProcessor.from_pretrained(source.folder)
        network = network.to(best_device()).eval()
    except Exception as error:  # Transformers has no base error of its own.
        cause = str(error).strip().splitlines()[0]
        raise ModelError(f"Cannot load the model {source.name!r}: {cause}") from error
    if missing := sorted(key for key in report["missing_keys"] if not key.startswith(unused)):
        # Transformers would fill these with random numbers and carry on.
        raise ModelError(f"The model {source.name!r} lacks weights, such as {missing[0]}.")
    speed_up(network)
    return network, processor
