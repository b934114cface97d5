"""Putting a checkpoint's network and processor on the best device."""

from collections.abc import Sequence
from typing import Any, TypeVar

import torch
import transformers

from cinegauge.errors import ModelError
from cinegauge.models.arithmetic import Arithmetic
from cinegauge.models.hub import Checkpoint
from cinegauge.models.int8 import quantise
from cinegauge.models.onednn import speed_up

_BATCH = 8

_Item = TypeVar("_Item")


def batches(items: Sequence[_Item], arithmetic: Arithmetic = "float32") -> list[Sequence[_Item]]:
    """In int8 each goes alone: rounding would magnify the last digit that a batch can change."""
    size = 1 if arithmetic == "int8" else _BATCH
    return [items[start : start + size] for start in range(0, len(items), size)]


def best_device() -> torch.device:
    if torch.cuda.is_available():
        return torch.device("cuda")
    return torch.device("mps" if torch.backends.mps.is_available() else "cpu")


def load(
    auto_class: Any,
    source: Checkpoint,
    arithmetic: Arithmetic = "float32",
    unused: tuple[str, ...] = (),
) -> tuple[Any, Any]:
    """The network, ready for inference, and its processor."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    dtype = torch.bfloat16 if arithmetic == "bfloat16" else torch.float32
    try:
        network, report = auto_class.from_pretrained(
            source.folder, dtype=dtype, output_loading_info=True
        )
        processor = transformers.AutoProcessor.from_pretrained(source.folder)
        network = network.to(best_device()).eval()
    except Exception as error:  # Transformers has no base error of its own.
        cause = str(error).strip().splitlines()[0]
        advice = "If its download is damaged, `cinegauge fetch` mends it."
        raise ModelError(f"Cannot load the model {source.name!r}: {cause}\n{advice}") from error
    if missing := sorted(key for key in report["missing_keys"] if not key.startswith(unused)):
        # Transformers would fill these with random numbers and carry on.
        raise ModelError(f"The model {source.name!r} lacks weights, such as {missing[0]}.")
    if arithmetic == "int8":
        quantise(network)
    speed_up(network)
    return network, processor
