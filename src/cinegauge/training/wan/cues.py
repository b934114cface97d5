"""The texts that Wan is given, and when each event's is due."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from cinegauge.training.wan.recipe import WanRecipe
from cinegauge.training.wan.rerope import Span, latent_times, text_positions, time_positions


class Wording(NamedTuple):
    """What one video is asked to show."""

    story: str
    captions: Sequence[str]
    spans: Sequence[Span]
    """As shares of the video."""

    def global_text(self, has_branch: bool) -> str:
        """A model with no branch would otherwise never hear of the events."""
        if has_branch and self.story:
            return self.story
        return " ".join(filter(None, [self.story, *self.captions]))

    def texts(self, has_branch: bool) -> list[str]:
        return [self.global_text(has_branch), *(self.captions if has_branch else ())]


def unprompted(negative: str = "") -> Wording:
    """What guidance steers away from: one event, of which nothing is said."""
    return Wording(negative, [""], [(0.0, 1.0)])


class Cues(NamedTuple):
    """The events of a batch of videos."""

    tokens: Tensor
    """(batch, tokens, channels): all the captions' embeddings end to end, and then padding."""
    is_text: Tensor
    token_positions: Tensor
    frame_positions: Tensor
    """(batch, latent frames)"""

    def to(self, device: torch.device) -> "Cues":
        return Cues(*(part.to(device) for part in self))


@dataclass(frozen=True)
class Prompter:
    """From wordings to the keywords of the transformer."""

    recipe: WanRecipe
    stride: int
    embedding: Callable[[str], Tensor]
    device: torch.device

    def __call__(self, wordings: Sequence[Wording]) -> dict[str, Any]:
        recipe, has_branch = self.recipe, self.recipe.has_branch
        texts = [list(map(self.embedding, wording.texts(has_branch))) for wording in wordings]
        stories = _padded([own[0] for own in texts], recipe.text_length).to(self.device)
        if not has_branch:
            return {"encoder_hidden_states": stories}
        spans, times = [w.spans for w in wordings], latent_times(recipe.frames, self.stride)
        cues = cues_of([own[1:] for own in texts], spans, times, recipe.event_length)
        return {"encoder_hidden_states": stories, "cues": cues.to(self.device)}


def cues_of(
    captions: Sequence[Sequence[Tensor]],
    spans: Sequence[Sequence[Span]],
    times: NDArray[np.float64],
    length: float,
) -> Cues:
    """Each video has an unpadded embedding and a span for each of its events."""
    places = [
        torch.tensor(text_positions(len(own), length).repeat([len(text) for text in own]))
        for own in captions
    ]
    return Cues(
        pad_sequence([torch.cat(list(own)) for own in captions], batch_first=True),
        pad_sequence([torch.ones(len(own), dtype=torch.bool) for own in places], batch_first=True),
        pad_sequence(places, batch_first=True).float(),
        torch.tensor(np.array([time_positions(times, own, length) for own in spans])).float(),
    )


def _padded(texts: Sequence[Tensor], length: int) -> Tensor:
    """Wan was trained to attend to a fixed number of tokens, of which the unused ones are zeros."""
    batch = pad_sequence(list(texts), batch_first=True)
    return torch.nn.functional.pad(batch, (0, 0, 0, length - batch.shape[1]))
