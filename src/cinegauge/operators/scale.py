"""Shot scale, by SigLIP 2 zero-shot. It orders shots well, and leans to the middle of the range."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cinegauge.models import hub
from cinegauge.operators.alignment import LOGITS_PER_COSINE
from cinegauge.operators.embeddings import phrase_meanings, picture_meanings
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.picture import WHOLE, Picture
from cinegauge.operators.viewing import Excerpt
from cinegauge.store.memo import Memo

DESCRIPTIONS = {
    "extreme-close-up": "a film still, an extreme close-up of a detail",
    "close-up": "a film still, a close-up shot of a face",
    "close": "a film still, a medium close-up shot, head and shoulders",
    "medium": "a film still, a medium shot, from the waist up",
    "medium-full": "a film still, a medium full shot, from the knees up",
    "full": "a film still, a full shot, whole body",
    "long": "a film still, a long shot, small figures",
    "extreme-long": "a film still, an extreme long shot, vast landscape",
}
SCALES = list(DESCRIPTIONS)


@dataclass(frozen=True)
class Scale:
    step: float
    """The expected place in `SCALES`, from 0, the tightest."""
    confidence: float
    """The probability within one step of `label`."""

    @property
    def label(self) -> str:
        return SCALES[round(self.step)]


def shot_scale(memo: Memo, pictures: Sequence[Picture]) -> Scale:
    texts = phrase_meanings(memo, list(DESCRIPTIONS.values()))
    frames = picture_meanings(memo, [(picture, WHOLE) for picture in pictures])
    odds = np.exp(LOGITS_PER_COSINE * (frames @ texts.T).mean(axis=0))
    probabilities, steps = odds / odds.sum(), np.arange(len(SCALES))
    step = float(probabilities @ steps)
    return Scale(step, float(probabilities[abs(steps - round(step)) <= 1].sum()))


def _measure(excerpt: Excerpt) -> Finding:
    scale = shot_scale(excerpt.memo, excerpt.pictures)
    steps = [shot_scale(excerpt.memo, [picture]).step for picture in excerpt.pictures]
    return Finding(
        labels=[scale.label],
        confidence=min(scale.confidence, 1.0),
        summary=f"step {scale.step:.1f} of 0 to 7",
        measured={"step": scale.step, "steps": list(steps)},
    )


OPERATOR = Operator("scale", _measure, "SigLIP 2 zero-shot", "1", (hub.SIGLIP,))
