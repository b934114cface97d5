"""Words with their times, from Whisper. It is never told what to expect."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import torch
import transformers
from numpy.typing import NDArray
from pypinyin import lazy_pinyin

from cinegauge.models.hub import Checkpoint
from cinegauge.models.loading import load

_RATE_HZ = 16_000
# A short line is easily taken for a neighbouring language, so the scripts' two start ahead.
_USUAL_LANGUAGES = ("<|en|>", "<|zh|>")
_HEAD_START = 2.0
# Faster than anyone talks: it only ends a decoder that has begun to repeat itself.
_TOKENS_PER_S, _MOST_TOKENS = 14, 440
_PROMPT_TOKENS = 4
_USUAL_TOKEN_S = 0.3
_RIVALS = 12


class Piece(NamedTuple):
    """One token, or as many as make a whole character."""

    text: str
    end_s: float
    probability: float


class Transcript(NamedTuple):
    language: str
    no_speech: float
    """Whisper's own probability that nobody speaks."""
    pieces: list[Piece]


@cache
def _whisper(source: Checkpoint) -> tuple[Any, Any]:
    return load(transformers.WhisperForConditionalGeneration, source)


@torch.inference_mode()
def transcribe(source: Checkpoint, samples: NDArray[np.float32]) -> Transcript:
    """At most 30 s of mono sound at 16 kHz."""
    network, processor = _whisper(source)
    inputs = processor(
        samples, sampling_rate=_RATE_HZ, return_tensors="pt", return_attention_mask=True
    ).to(network.device)
    # Timing the words makes `generate` switch to a slower attention, and it never switches back.
    network.set_attn_implementation("sdpa")
    heard = network.get_encoder()(inputs.input_features)
    language, no_speech = _first_impression(network, heard)
    made = network.generate(
        encoder_outputs=heard,
        attention_mask=inputs.attention_mask,
        language=language,
        task="transcribe",
        max_new_tokens=min(_MOST_TOKENS, 8 + _TOKENS_PER_S * len(samples) // _RATE_HZ),
        return_token_timestamps=True,
        return_dict_in_generate=True,
        output_scores=True,
    )
    return Transcript(language.strip("<|>"), no_speech, list(_pieces(made, processor.tokenizer)))


def _first_impression(network: Any, heard: Any) -> tuple[str, float]:
    settings = network.generation_config
    start = torch.tensor([[settings.decoder_start_token_id]], device=network.device)
    logits = network(encoder_outputs=heard, decoder_input_ids=start, use_cache=False).logits[0, 0]
    odds = {
        name: float(logits[token]) + _HEAD_START * (name in _USUAL_LANGUAGES)
        for name, token in settings.lang_to_id.items()
    }
    no_speech_token = settings.no_timestamps_token_id - 1
    return max(odds, key=odds.__getitem__), float(logits.softmax(0)[no_speech_token])


def _pieces(made: Any, tokenizer: Any) -> Iterator[Piece]:
    tokens = made["sequences"][0, _PROMPT_TOKENS:].tolist()
    ends_s = made["token_timestamps"][0, _PROMPT_TOKENS:].tolist()
    if len(ends_s) > 1:  # The alignment pins the first token to 0, so it is timed by the second.
        ends_s[0] = max(ends_s[1] - _USUAL_TOKEN_S, ends_s[1] / 2)
    held, probability = [], 1.0
    for token, end_s, scores in zip(tokens, ends_s, made["scores"], strict=False):
        if token >= tokenizer.eos_token_id:  # It and all above it are marks, not text.
            continue
        held.append(token)
        probability *= _however_spelt(token, scores.flatten().softmax(0), tokenizer)
        text = tokenizer.decode(held)
        if "\N{REPLACEMENT CHARACTER}" not in text:
            yield Piece(text, end_s, probability)
            held, probability = [], 1.0


def _however_spelt(token: int, probabilities: torch.Tensor, tokenizer: Any) -> float:
    """Doubt about a capital letter, or between Chinese homophones, is no doubt of the sound."""

    def sound(candidate: int) -> object:
        text = tokenizer.decode([candidate]).strip().lower()
        return lazy_pinyin(text) if text.isalpha() else candidate

    said, rivals = sound(token), {token, *probabilities.topk(_RIVALS).indices.tolist()}
    return min(sum(float(probabilities[rival]) for rival in rivals if sound(rival) == said), 1.0)
