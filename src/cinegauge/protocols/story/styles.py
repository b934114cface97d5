"""The medium that a script asks for, and the one that frames are in."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import scipy

from cinegauge.operators.alignment import LOGITS_PER_COSINE
from cinegauge.operators.embeddings import Vectors, phrase_meanings, picture_meanings
from cinegauge.operators.picture import WHOLE, Picture
from cinegauge.script import Script, styles_asked
from cinegauge.shipped import read_shipped
from cinegauge.store.memo import Memo

_PHRASES: dict[str, list[str]] = read_shipped(Path(__file__).with_name("styles.yaml"))["media"]
MEDIA = list(_PHRASES)


def media_asked(script: Script, index: int) -> list[str]:
    """Any of these will do. A shot's own words come before the story's."""
    texts = script.shots[index].text, script.story
    return next((style.media for text in texts for style in styles_asked(text)), [])


def media_seen(memo: Memo, pictures: Sequence[Picture]) -> Vectors:
    """For each picture, the probability of each of `MEDIA`."""
    frames = picture_meanings(memo, [(picture, WHOLE) for picture in pictures])
    cosines = [
        (frames @ phrase_meanings(memo, phrases).T).max(axis=1) for phrases in _PHRASES.values()
    ]
    return np.asarray(scipy.special.softmax(LOGITS_PER_COSINE * np.stack(cosines, axis=1), axis=1))
