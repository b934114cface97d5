"""An image-text model's log-odds that an event begins, given a window of pictures.

Training and `curate` both ask through `WindowReader`, so that the model sees the same in each.
"""

import io
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import torch
from PIL import Image
from torch import Tensor, nn
from transformers.modeling_outputs import BaseModelOutputWithPooling

from cinegauge.errors import InputError, ModelError
from cinegauge.models.hub import Checkpoint, Precision, copy_here
from cinegauge.models.segmenter_folder import Prompt, adapter_sha256
from cinegauge.models.vlm import (
    FRAME_BY_FRAME,
    answer_tokens,
    chat_about,
    frame_features,
    has_start_token,
    load_chat_model,
)

Jpegs = Sequence[bytes]

_BATCH = 16
_PICTURES_KEPT = 4096


class WindowReader(nn.Module):
    def __init__(self, base: Checkpoint, precision: Precision, prompt: Prompt) -> None:
        super().__init__()
        self.network, self._processor = load_chat_model(base, precision)
        self._yes, self._no = (answer_tokens(self._processor, word) for word in ("yes", "no"))
        if not (self._yes and self._no):
            raise ModelError(f"The model {base.name!r} has no single tokens for yes and no.")
        if (slot := str(getattr(self._processor, "image_token", "<image>"))) in prompt.question:
            raise InputError(f"The question may not hold {slot}: the pictures come before it.")
        count = 2 * prompt.context + 1
        self._chat = chat_about(self._processor, count, prompt.question)
        self._tokens: Tensor | None = None
        """Of every window, where the pictures' features can be kept."""
        if self.network.config.model_type in FRAME_BY_FRAME:
            self._keep_to(prompt.side, base)
            blank = Image.new("RGB", (prompt.side, prompt.side))
            self._tokens = self._processed([[blank] * count]).input_ids
        self._features = lru_cache(_PICTURES_KEPT)(self._encode)

    def forward(self, windows: Sequence[Jpegs]) -> Tensor:
        """The log-odds of yes against no, for each window."""
        output = self.network(**self._inputs(windows), use_cache=False, logits_to_keep=1)
        logits: Tensor = output.logits[:, -1].float()
        return logits[:, self._yes].logsumexp(dim=-1) - logits[:, self._no].logsumexp(dim=-1)

    @torch.no_grad()
    def log_odds(self, windows: Sequence[Jpegs]) -> list[float]:
        batches = (windows[start : start + _BATCH] for start in range(0, len(windows), _BATCH))
        return [odds for batch in batches for odds in self(batch).tolist()]

    def _inputs(self, windows: Sequence[Jpegs]) -> Any:
        if self._tokens is None:
            return self._processed([[Image.open(io.BytesIO(j)) for j in w] for w in windows])
        features = [self._features(jpeg) for window in windows for jpeg in window]
        return {
            "input_ids": self._tokens.to(self.network.device).expand(len(windows), -1),
            "mm_encoder_outputs": {"image": BaseModelOutputWithPooling(pooler_output=features)},
        }

    def _processed(self, windows: Sequence[Sequence[Image.Image]]) -> Any:
        """The pictures are all of one size, so no row needs padding."""
        return self._processor(
            text=[self._chat] * len(windows),
            images=windows,
            add_special_tokens=not has_start_token(self._processor, self._chat),
            return_tensors="pt",
        ).to(self.network.device, self.network.dtype)

    def _encode(self, jpeg: bytes) -> Any:
        # Alone and without autocast, so that it comes out the same whichever step first needs it.
        with torch.no_grad(), torch.autocast(self.network.device.type, enabled=False):
            return frame_features(self.network, self._processor, jpeg)

    def _keep_to(self, side: int, base: Checkpoint) -> None:
        """The processor would enlarge each picture and tile it, at hundreds of times the cost."""
        config, pictures = self.network.config, self._processor.image_processor
        cell = config.vision_config.patch_size * config.scale_factor
        if side % cell:
            raise InputError(f"side is {side}, and for {base.name} must be a multiple of {cell}.")
        pictures.do_resize = pictures.do_image_splitting = False
        pictures.max_image_size = {"longest_edge": side}
        self._processor.image_seq_len = (side // cell) ** 2


@cache
def tuned_reader(
    base: Checkpoint, adapter: Checkpoint, precision: Precision, prompt: Prompt
) -> WindowReader:
    from peft import PeftModel

    folder = copy_here(adapter).folder
    if adapter_sha256(folder) != adapter.revision:
        raise ModelError(f"The adapter in {folder} has changed since this command began.")
    reader = WindowReader(copy_here(base), precision, prompt)
    reader.network = PeftModel.from_pretrained(reader.network, folder)
    return reader.eval()
