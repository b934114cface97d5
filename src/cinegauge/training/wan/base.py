"""A Wan model in Diffusers' folder layout, loaded a part at a time."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import diffusers
import torch
import transformers
from diffusers import AutoencoderKLWan, WanPipeline, WanTransformer3DModel
from torch import Tensor

from cinegauge.errors import InputError, ModelError
from cinegauge.models.hub import Precision, checkpoint
from cinegauge.store.memo import digest, file_digest

log = logging.getLogger(__name__)

_NETWORKS = {
    "transformer": WanTransformer3DModel,
    "vae": AutoencoderKLWan,
    "text_encoder": transformers.UMT5EncoderModel,
}
_TEXTS_AT_ONCE = 8


@dataclass(frozen=True)
class Base:
    name: str
    """On the hub, or else the folder's absolute path."""
    folder: Path

    @cached_property
    def digests(self) -> dict[str, str]:
        """By content, so that a copy of the model is the same model."""
        return {
            part: digest([file_digest(f) for f in sorted((self.folder / part).glob("[!.]*.*"))])
            for part in (*_NETWORKS, "tokenizer", "scheduler")
        }

    @property
    def identity(self) -> str:
        return digest(self.digests)[:16]

    @property
    def stride(self) -> int:
        """The frames in each latent frame but the first."""
        return int(self._config("vae").get("scale_factor_temporal", 4))

    @property
    def shift(self) -> float:
        config = self._config("scheduler", "scheduler_config.json")
        return float(config.get("flow_shift", config.get("shift", 1.0)))

    def require_shape(self, frames: int, height: int, width: int) -> None:
        """The pipeline would round these, and the events' times would be off."""
        if frames % self.stride != 1:
            near = max(frames // self.stride, 1) * self.stride + 1
            raise InputError(
                f"frames is {frames}, and must be 1 more than a multiple of {self.stride}, "
                f"such as {near}."
            )
        patch = self._config("transformer")["patch_size"][-1]
        side = max(16, self._config("vae").get("scale_factor_spatial", 8) * patch)
        if height % side or width % side:
            raise InputError(f"The size is {width}×{height}, and must be in multiples of {side}.")

    def network(self, part: str, precision: Precision) -> Any:
        with self._loading():
            network, report = _NETWORKS[part].from_pretrained(
                self.folder / part, dtype=getattr(torch, precision), output_loading_info=True
            )
        if missing := sorted(report["missing_keys"]):
            raise ModelError(f"The {part} of {self.name} lacks weights, such as {missing[0]}.")
        return network

    def pipeline(self, **networks: Any) -> WanPipeline:
        """With only the networks that it is given."""
        with self._loading():
            pipeline = WanPipeline.from_pretrained(
                self.folder, **dict.fromkeys(_NETWORKS) | networks
            )
        pipeline.set_progress_bar_config(disable=True)
        return pipeline

    def embedded(
        self, texts: Sequence[str], length: int, precision: Precision, device: torch.device
    ) -> Iterator[Tensor]:
        """Each without padding. The encoder, the largest network, is let go after the last."""
        if not texts:
            return
        pipeline = self.pipeline(text_encoder=self.network("text_encoder", precision).to(device))
        if cut := [text for text in texts if len(pipeline.tokenizer(text).input_ids) > length]:
            log.warning("Texts cut short at %d tokens: %d, such as %.60r", length, len(cut), cut[0])
        for start in range(0, len(texts), _TEXTS_AT_ONCE):
            batch = list(texts[start : start + _TEXTS_AT_ONCE])
            with torch.no_grad():
                embeddings, _ = pipeline.encode_prompt(
                    batch, None, False, max_sequence_length=length, device=device
                )
            yield from (tokens[tokens.any(dim=1)].cpu() for tokens in embeddings)

    def _config(self, part: str, file: str = "config.json") -> dict[str, Any]:
        with self._loading():
            return dict(WanPipeline.load_config(self.folder / part / file))

    @contextmanager
    def _loading(self) -> Iterator[None]:
        for library in (diffusers.utils.logging, transformers.logging):
            library.set_verbosity_error()
            library.disable_progress_bar()
        try:
            yield
        except Exception as error:  # Neither library has a base error of its own.
            cause = str(error).strip().splitlines()[0]
            raise ModelError(f"Cannot load the model {self.name}: {cause}") from error


def open_base(name: str) -> Base:
    folder = checkpoint(name).folder
    if not (folder / "model_index.json").is_file():
        raise InputError(
            f"{name} is no Wan model in Diffusers' layout: it has no model_index.json. "
            "On the hub, their names end in -Diffusers."
        )
    base = Base(str(folder) if Path(name).is_dir() else name, folder)
    index = base._config("", "model_index.json")
    if index.get("_class_name") != "WanPipeline" or index.get("boundary_ratio") is not None:
        raise InputError(f"{name} is no text-to-video Wan with a single transformer, as 2.1 is.")
    return base
