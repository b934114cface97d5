"""The plain ways of doing our jobs, with stock PyAV and Transformers in float32 on every core."""

import io
import time
from collections.abc import Sequence
from pathlib import Path

import av
from PIL import Image

from cinegauge.models import hub

_BATCH = 16


def decoding(files: Sequence[Path]) -> tuple[int, float]:
    """How many frames there are, and the seconds to decode them without looking at one."""
    started, frames = time.perf_counter(), 0
    for file in files:
        with av.open(file) as container:
            frames += sum(1 for _ in container.decode(video=0))
    return frames, time.perf_counter() - started


def embedding_s(pictures: Sequence[Image.Image], tuned: bool) -> float:
    """Seconds a picture through DINOv2 and SigLIP 2, once they are loaded and warm."""
    import torch
    import transformers

    seconds = 0.0
    for name in (hub.DINO, hub.SIGLIP):
        network, processor = _loaded(transformers.AutoModel, name, tuned)
        embed = getattr(network, "get_image_features", network)
        with torch.inference_mode():
            embed(**processor(images=pictures[:1], return_tensors="pt").to(network.device))
            started = time.perf_counter()
            for start in range(0, len(pictures), _BATCH):
                inputs = processor(images=pictures[start : start + _BATCH], return_tensors="pt")
                embed(**inputs.to(network.device)).pooler_output.cpu()
            seconds += time.perf_counter() - started
    return seconds / len(pictures)


def asking(
    calls: Sequence[tuple[tuple[bytes, ...], str]], tuned: bool
) -> tuple[list[float], float]:
    """The chance of yes to each question about its frames, and the seconds a call."""
    import torch
    import transformers

    from cinegauge.models.vlm import answer_tokens, chat_about

    network, processor = _loaded(transformers.AutoModelForImageTextToText, hub.SMOLVLM, tuned)
    processor.image_processor.do_image_splitting = False  # As in ours. It would cost 13 times.
    yes, no = (answer_tokens(processor, word) for word in ("yes", "no"))

    @torch.inference_mode()
    def ask(jpegs: tuple[bytes, ...], question: str) -> float:
        chat = chat_about(processor, len(jpegs), f"{question} Answer yes or no.")
        frames = [Image.open(io.BytesIO(jpeg)) for jpeg in jpegs]
        inputs = processor(text=[chat], images=[frames], return_tensors="pt").to(network.device)
        odds = network(**inputs, logits_to_keep=1).logits[0, -1].softmax(-1)
        return float(odds[yes].sum() / (odds[yes].sum() + odds[no].sum()))

    ask(calls[0][0][:1], calls[0][1])
    started = time.perf_counter()
    chances = [ask(*call) for call in calls]
    return chances, (time.perf_counter() - started) / len(calls)


def _loaded(auto_class, name: str, tuned: bool):
    import torch
    import transformers

    from cinegauge.models.loading import best_device
    from cinegauge.models.onednn import speed_up

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    folder = hub.checkpoint(name).folder
    network = auto_class.from_pretrained(folder, dtype=torch.float32).to(best_device())
    if tuned:
        speed_up(network)
    return network.eval(), transformers.AutoProcessor.from_pretrained(folder)
