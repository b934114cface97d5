"""VBench's arithmetic, on readings that never span a cut."""

from collections.abc import Sequence

import numpy as np

from cinegauge.operators.breakdown import FoundShot
from cinegauge.operators.embeddings import Vectors
from cinegauge.operators.flicker import Step

DYNAMIC_PX = 6.0
_DYNAMIC_SHARE = 0.25
_ROUNDING_S = 0.001
_FADE_S = 1.0  # The detector times the blank of a fade, and not its ramps.


def within_shots(steps: Sequence[Step], shots: Sequence[FoundShot]) -> list[Step]:
    """Without those that cross a cut, or touch a dissolve or a fade."""
    transitions = [transition_s(shot) for shot in shots if shot.transition and not shot.seamless]
    return [
        step
        for step in steps
        if not any(step.start_s < end_s and start_s <= step.end_s for start_s, end_s in transitions)
    ]


def transition_s(shot: FoundShot) -> tuple[float, float]:
    length_s = shot.measured.get("length_s", 0.0) + shot.measured.get("blank_s", 0.0)
    length_s += _FADE_S * (shot.transition == "fade")
    middle_s = shot.start_s - _ROUNDING_S
    return middle_s - length_s / 2, middle_s + length_s / 2


def steadiness(steps: Sequence[Step]) -> float:
    """Flicker from the differences of adjacent frames, and smoothness from rebuilding errors."""
    return 1 - float(np.mean([step.amount for step in steps])) / 255


def consistencies(features: Vectors) -> list[float]:
    """For each frame of a shot but the first, its likeness to the one before and to the first."""
    previous = np.sum(features[1:] * features[:-1], axis=1)
    first = features[1:] @ features[0]
    return list(((np.clip(previous, 0, 1) + np.clip(first, 0, 1)) / 2).tolist())


def sustained_px(speeds: Sequence[Step]) -> float:
    """The speed that a quarter of the frames reach. Above `DYNAMIC_PX` the video is dynamic."""
    count = max(round((len(speeds) + 1) * _DYNAMIC_SHARE), 1)
    return sorted(step.amount for step in speeds)[-count]
