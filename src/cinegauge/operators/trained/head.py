"""A trained head as it is stored. Every later release must open it, so fields are only added."""

import hashlib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, Field, model_validator
from safetensors import numpy as tensors

from cinegauge.errors import InputError
from cinegauge.models.cards import read_card, require_finished
from cinegauge.operators.embeddings import Vectors
from cinegauge.script.lexicon import word_lists
from cinegauge.stats.resampling import Estimate
from cinegauge.store.memo import digest

FORMAT = 1
CARD, WEIGHTS, REPORT = "head.json", "head.safetensors", "report.txt"
FIELDS = ("scale", "angle", "composition", "color")
"""The built-in operators that a head can stand in for."""
HEAD, BUILT_IN = "head", "built-in"
_AGAIN = "Run its `cinegauge train operator` again."


@cache
def labels_of(field: str) -> list[str]:
    """Empty for a field of the user's own."""
    return list(word_lists("film_terms")["terms"][field]) if field in FIELDS else []


class HeldOut(BaseModel):
    """How the head did on frames that it was neither fitted nor tuned to."""

    frames: int
    films: int
    """Films that share a picture are one. Without films, groups of near-identical frames."""
    by_film: bool
    """Every frame's film was given."""
    macro_f1: dict[str, Estimate]
    """Of the head, the built-in operator and the blind baselines."""
    cautions: list[str]


class HeadCard(BaseModel):
    format: int = FORMAT
    field: str
    multi_label: bool
    labels: list[Annotated[list[str], Field(min_length=1)]] = Field(min_length=1)
    """For each output, its label, then any that the head was not taught to tell from it."""
    thresholds: list[Annotated[float, Field(gt=0, lt=1)]]
    """For each output of a multi-label head, the probability from which it is given."""
    unlearnt: list[str]
    """Labels that it found no better than guessing does. No script is scored on them."""
    backbone: str
    revision: str
    weights_sha256: str
    held_out: HeldOut

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if len(self.thresholds) != (len(self.labels) if self.multi_label else 0):
            raise ValueError("the thresholds do not match the labels")
        if self.field in FIELDS and (strange := set(self.taught) - set(labels_of(self.field))):
            raise ValueError(f"{min(strange)!r} is no label of {self.field}")
        return self

    @property
    def taught(self) -> list[str]:
        return list(dict.fromkeys(label for output in self.labels for label in output))

    @property
    def id(self) -> str:
        """A hash of all that a finding or a verdict depends on, wherever the folder lies."""
        named = self.field, self.labels, self.thresholds, self.unlearnt
        return digest(named, self.revision, self.weights_sha256)[:16]


@dataclass(frozen=True, eq=False)
class Head:
    card: HeadCard
    packed: bytes
    """The safetensors file. It travels with a job, so a cluster needs no copy of the folder."""

    @cached_property
    def _layer(self) -> dict[str, Vectors]:
        return tensors.load(self.packed)

    @property
    def outputs(self) -> int:
        return len(self._layer["bias"])

    def logits(self, features: Vectors) -> Vectors:
        return features @ self._layer["weight"].T + self._layer["bias"]


def read_head(folder: Path) -> Head:
    require_finished(folder, _AGAIN)
    for name in (name for name in (CARD, WEIGHTS) if not (folder / name).is_file()):
        raise InputError(f"{folder} is no folder from `train operator`: it has no {name}.")
    head = Head(read_card(folder / CARD, HeadCard, FORMAT, _AGAIN), (folder / WEIGHTS).read_bytes())
    if hashlib.sha256(head.packed).hexdigest() != head.card.weights_sha256:
        raise InputError(f"{folder / WEIGHTS} is damaged, or is another head's. {_AGAIN}")
    if head.outputs != len(head.card.labels):
        raise InputError(f"{folder / CARD} is damaged: its labels do not fit its weights. {_AGAIN}")
    return head
