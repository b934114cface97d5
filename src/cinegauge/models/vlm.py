"""Yes/no log-odds and short captions from an image-text model, reading the frames only once."""

import copy
import io
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from typing import Any

import torch
import transformers
from PIL import Image
from transformers.modeling_outputs import BaseModelOutputWithPooling

from cinegauge.errors import ModelError
from cinegauge.models.arithmetic import Arithmetic
from cinegauge.models.hub import Checkpoint
from cinegauge.models.loading import batches, load
from cinegauge.models.onednn import lay_out

_TOKENS_PER_WORD = 1.4
_SENTENCE = 30
_SLOT = "QUESTION_GOES_HERE"
# These encode each frame alone, so windows that overlap can share that work, which is most of it.
FRAME_BY_FRAME = ("smolvlm", "idefics3")
_BLANK = Image.new("RGB", (16, 16))
_FRAMES_KEPT = 128
_SHOTS_KEPT = 8  # Each metric goes through the shots in turn.


class FrameReader:
    def __init__(self, source: Checkpoint, arithmetic: Arithmetic) -> None:
        self._network, self._processor = load_chat_model(source, arithmetic)
        # Tiling multiplies the cost of a frame by up to 17.
        if hasattr(self._processor.image_processor, "do_image_splitting"):
            self._processor.image_processor.do_image_splitting = False
        self._by_frame = self._network.config.model_type in FRAME_BY_FRAME
        if self._by_frame:  # Another model's own code may look for its layers' weights.
            lay_out(self._network.base_model)
        self._yes = answer_tokens(self._processor, "yes")
        self._no = answer_tokens(self._processor, "no")
        self._seen = lru_cache(_SHOTS_KEPT)(self._look)
        self._encoded = lru_cache(_FRAMES_KEPT)(
            partial(frame_features, self._network, self._processor)
        )

    @torch.inference_mode()
    def read(self, jpegs: tuple[bytes, ...], questions: Sequence[str]) -> list[tuple[float, float]]:
        """For each question: the log-odds of yes against no, and the chance of either word."""
        seen, ending = self._seen(jpegs)
        rows = [self._plain_tokens(question) + ending for question in questions]
        answered = (self._answer(seen, batch) for batch in batches(rows))
        return [reading for batch in answered for reading in batch]

    @torch.inference_mode()
    def finish(self, jpegs: tuple[bytes, ...], question: str, opening: str, words: int = 20) -> str:
        """The likeliest rest of an answer, to the end of a sentence. It may be cut short.

        Up to `_SENTENCE` words it is one sentence. A small model that runs on starts to invent.
        """
        seen, ending = self._seen(jpegs)
        seen, tokenizer = copy.deepcopy(seen), self._processor.tokenizer
        unread = self._plain_tokens(question) + ending + self._plain_tokens(f" {opening}")
        written: list[int] = []
        while len(written) < words * _TOKENS_PER_WORD and not _is_done(
            tokenizer.decode(written), words
        ):
            input_ids = torch.tensor([unread], device=self._network.device)
            logits = self._network(input_ids=input_ids, cache=seen, use_cache=True).logits
            unread = [int(logits[0, -1].argmax())]
            if unread[0] in tokenizer.added_tokens_decoder:
                break
            written += unread
        return str(tokenizer.decode(written)).strip()

    def _look(self, jpegs: tuple[bytes, ...]) -> tuple[Any, list[int]]:
        """The KV cache of the chat up to the question, and the tokens that follow it."""
        opening, closing = chat_about(self._processor, len(jpegs), _SLOT).split(_SLOT)
        # Such a model's tokens do not depend on the pictures, which are costly to prepare.
        pictures = [_BLANK if self._by_frame else Image.open(io.BytesIO(jpeg)) for jpeg in jpegs]
        inputs = self._processor(
            text=[opening],
            images=[pictures],
            **({"do_resize": False} if self._by_frame else {}),
            add_special_tokens=not has_start_token(self._processor, opening),
            return_tensors="pt",
        ).to(self._network.device, self._network.dtype)
        ending = self._processor.tokenizer(closing, add_special_tokens=False).input_ids
        if self._by_frame:
            frames = BaseModelOutputWithPooling(pooler_output=list(map(self._encoded, jpegs)))
            inputs = {"input_ids": inputs.input_ids, "mm_encoder_outputs": {"image": frames}}
        return self._network(**inputs, use_cache=True, logits_to_keep=1).cache, ending

    def _answer(self, seen: Any, rows: Sequence[list[int]]) -> list[tuple[float, float]]:
        # Attention is causal, so padding after a question cannot reach its answer.
        width = max(map(len, rows))
        padded = [row + [row[-1]] * (width - len(row)) for row in rows]
        shared = copy.deepcopy(seen)
        shared.batch_repeat_interleave(len(rows))
        input_ids = torch.tensor(padded, device=self._network.device)
        ends = width - min(map(len, rows)) + 1
        read = self._network(input_ids=input_ids, cache=shared, use_cache=True, logits_to_keep=ends)
        last = torch.stack([read.logits[i, len(row) - width - 1] for i, row in enumerate(rows)])
        log_p = last.float().log_softmax(dim=-1)
        yes, no = log_p[:, self._yes].logsumexp(dim=-1), log_p[:, self._no].logsumexp(dim=-1)
        return list(zip((yes - no).tolist(), (yes.exp() + no.exp()).tolist(), strict=True))

    def _plain_tokens(self, text: str) -> list[int]:
        return plain_tokens(self._processor, text)


def load_chat_model(source: Checkpoint, arithmetic: Arithmetic) -> tuple[Any, Any]:
    network, processor = load(transformers.AutoModelForImageTextToText, source, arithmetic)
    if not getattr(processor, "chat_template", None):
        raise ModelError(
            f"The model {source.name!r} has no chat template, so it takes no question."
        )
    return network, processor


def chat_about(processor: Any, pictures: int, question: str) -> str:
    """One turn in the model's own template, up to where its answer begins."""
    content = [*({"type": "image"} for _ in range(pictures)), {"type": "text", "text": question}]
    turn = {"role": "user", "content": content}
    return str(processor.apply_chat_template([turn], add_generation_prompt=True))


def has_start_token(processor: Any, chat: str) -> bool:
    """Some templates write it themselves, and the tokenizer must then not add another."""
    start = processor.tokenizer.bos_token
    return bool(start and chat.startswith(start))


def frame_features(network: Any, processor: Any, jpeg: bytes) -> Any:
    """What the language layers get of one frame, in a model of `FRAME_BY_FRAME`."""
    pixels = processor.image_processor(
        images=[[Image.open(io.BytesIO(jpeg))]], return_tensors="pt"
    ).to(network.device, network.dtype)
    features = network.get_image_features(
        pixels.pixel_values, pixels.pixel_attention_mask, return_dict=True
    )
    return features.pooler_output[0]


def plain_tokens(processor: Any, text: str) -> list[int]:
    # A script that happens to hold "<image>" must stay text.
    encoded = processor.tokenizer(text, add_special_tokens=False, split_special_tokens=True)
    return list(encoded.input_ids)


def answer_tokens(processor: Any, word: str) -> list[int]:
    """Those that spell all of `word`."""
    spellings = [space + form for space in ("", " ") for form in (word, word.title())]
    rows = [plain_tokens(processor, spelling) for spelling in spellings]
    return sorted({row[0] for row in rows if len(row) == 1})


def _is_done(text: str, words: int) -> bool:
    return text.endswith(".") and len(text.split()) > words - _SENTENCE


@cache
def frame_reader(source: Checkpoint, arithmetic: Arithmetic) -> FrameReader:
    return FrameReader(source, arithmetic)
