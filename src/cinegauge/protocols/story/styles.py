"""The medium that a script asks for, and the one that frames are in."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import yaml
from pydantic import BaseModel

from cinegauge.operators.alignment import LOGITS_PER_COSINE
from cinegauge.operators.embeddings import Vectors, phrase_meanings
from cinegauge.operators.picture import Picture
from cinegauge.protocols.screening import Screening
from cinegauge.script import Script


class _Request(BaseModel):
    words: str
    media: list[str]


class _Styles(BaseModel):
    media: dict[str, list[str]]
    requests: list[_Request]
    not_after: list[str]
    not_before: list[str]


_STYLES = _Styles.model_validate(
    yaml.safe_load(Path(__file__).with_name("styles.yaml").read_text(encoding="utf-8"))
)
MEDIA = list(_STYLES.media)


def media_asked(script: Script, index: int) -> list[str]:
    """Any of these will do. A shot's own words come before the story's."""
    for text in (script.shots[index].text, script.story):
        for request in _STYLES.requests:
            mentions = re.finditer(request.words, text, re.IGNORECASE)
            if any(_is_request(text[: m.start()], text[m.end() :]) for m in mentions):
                return request.media
    return []


def _is_request(before: str, after: str) -> bool:
    return not (
        re.search(f"(?:{'|'.join(_STYLES.not_after)})$", before, re.IGNORECASE)
        or re.match("|".join(_STYLES.not_before), after, re.IGNORECASE)
    )


def media_seen(screening: Screening, pictures: Sequence[Picture]) -> Vectors:
    """For each picture, the probability of each of `MEDIA`."""
    frames = screening.picture_meanings(pictures)
    cosines = [
        (frames @ phrase_meanings(screening.memo, phrases).T).max(axis=1)
        for phrases in _STYLES.media.values()
    ]
    weights = np.exp(LOGITS_PER_COSINE * np.stack(cosines, axis=1))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))
