"""Shot scale: a figure's proportions where there is one, weighed with what the picture shows."""

from dataclasses import dataclass

import numpy as np

from cinegauge.models import hub
from cinegauge.operators.embeddings import Vectors
from cinegauge.operators.framing import Framing, framing
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.picture import Picture
from cinegauge.operators.sights import implied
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

_STEPS = np.linspace(-0.475, 7.475, 160)  # Twenty to a scale.
_CONTENT_SPREAD = 0.45
_CONTENT_DOUBT = 0.05  # The chance that the content misleads, which leaves every step open.
_CONTENT_WEIGHT = 0.5  # Beside a figure. SigLIP is surer of itself than it is right.
_LEAST_CONTENT = 0.1
_FLAT = 2.0  # Grey levels of standard deviation.


@dataclass(frozen=True)
class _Reading:
    belief: Vectors
    """The probability of each of `_STEPS`."""
    figure: Framing | None

    @property
    def step(self) -> float:
        """The mean near the peak. Between two far peaks lies a scale that nothing speaks for."""
        near = abs(_STEPS - _STEPS[self.belief.argmax()]) <= 1
        return float(np.clip(np.average(_STEPS[near], weights=self.belief[near]), 0, 7))


def _read(memo: Memo, picture: Picture) -> _Reading | None:
    """None for a blank screen or a title, which has no scale."""
    if np.asarray(picture.image().convert("L")).std() < _FLAT:
        return None
    figure, chances = framing(memo, picture), implied(memo, picture)
    if figure is None and chances.sum() < _LEAST_CONTENT:
        return None
    bells = np.array([_bell(step, _CONTENT_SPREAD) for step in range(len(SCALES))])
    belief = _doubted(chances @ bells / chances.sum(), _CONTENT_DOUBT)
    if figure:
        by_figure = _doubted(_bell(figure.step, figure.spread), figure.doubt)
        belief = by_figure * belief**_CONTENT_WEIGHT
    return _Reading(belief / belief.sum(), figure)


def _bell(step: float, spread: float) -> Vectors:
    heights = np.exp(-0.5 * ((_STEPS - step) / spread) ** 2)
    return np.asarray(heights / heights.sum())


def _doubted(belief: Vectors, doubt: float) -> Vectors:
    return (1 - doubt) * belief + doubt / len(belief)


def _measure(excerpt: Excerpt) -> Finding:
    readings = [r for picture in excerpt.pictures if (r := _read(excerpt.memo, picture))]
    if not readings:
        return Finding.unknown("the screen is blank, or shows only a title")
    # The middle reading: one frame in which the detector fails does not move it.
    typical = sorted(readings, key=lambda reading: reading.step)[len(readings) // 2]
    chances = np.mean([r.belief for r in readings], axis=0).reshape(len(SCALES), -1).sum(axis=1)
    step, figure = round(typical.step, 2), typical.figure
    head = figure.head_height if figure else None
    basis = figure.basis if figure else "by the content, with no figure to measure"
    return Finding(
        labels=[SCALES[round(step)]],
        confidence=round(float(chances[round(step)]), 3),
        summary=f"step {step:.1f} of 0 to 7; {basis}",
        measured={
            "step": step,
            "steps": [round(reading.step, 2) for reading in readings],
            "head_frame_heights": head and round(head, 3),
        },
        support=dict(zip(SCALES, chances.round(3).tolist(), strict=True)),
    )


OPERATOR = Operator(
    "scale",
    _measure,
    "head and body size (DETR, DINOv2), and SigLIP 2",
    "3",
    (hub.DETR, hub.DINO, hub.SIGLIP),
)
