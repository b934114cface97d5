"""How a film is put together: the order of its shots, a matching grade, and sharpness."""

import math
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from cinegauge.models import hub
from cinegauge.operators.alignment import LOGITS_PER_COSINE
from cinegauge.operators.photometry import light_outside, sharpness
from cinegauge.operators.subjects import creature_boxes
from cinegauge.protocols.filmbench.reading import Measure, Reading
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.screening import Screening

# A new angle changes how much of the frame is bright far more than it changes the light's colour.
_LAB_WEIGHTS = np.array([0.5, 1.0, 1.0])
_FURTHEST_GRADE = 100.0


def read_order(screening: Screening, ask: Ask) -> Reading:
    """The probability that two shots fit their texts better this way round than swapped."""
    first, second = ask.shots
    earlier, later = screening.stretch(first), screening.stretch(second)
    if later.start_s < earlier.start_s:
        return Reading(0.0, f"shot {second + 1} comes before shot {first + 1}")
    a, b = (screening.cosines(stretch.pictures).mean(axis=0) for stretch in (earlier, later))
    margin = LOGITS_PER_COSINE * float(a[first] + b[second] - a[second] - b[first])
    return Reading(1 / (1 + math.exp(-margin)), f"log-odds {margin:+.1f} for the scripted order")


def read_grade(screening: Screening, ask: Ask) -> Reading:
    earlier, later = (_set_light(screening, index) for index in ask.shots)
    shift = later - earlier
    seen = "the light on the set shifts by L {:+.0f}, a {:+.0f}, b {:+.0f}".format(*shift)
    return Reading(grade_likeness(shift), seen)


def grade_likeness(shift: NDArray[np.float64]) -> float:
    """From a shift of the light's colour in CIELAB."""
    return max(1 - float(np.linalg.norm(shift * _LAB_WEIGHTS)) / _FURTHEST_GRADE, 0.0)


def _set_light(screening: Screening, index: int) -> NDArray[np.float64]:
    """Without the figures: a close-up of a red coat is no change of light."""
    memo = screening.memo
    colours = [
        light_outside(memo, picture, creature_boxes(memo, picture))
        for picture in screening.stretch(index).pictures
    ]
    return np.asarray(np.mean(colours, axis=0))


def read_sharpness(screening: Screening, ask: Ask) -> Reading:
    pictures = screening.stretch(ask.shots[0]).pictures
    loss = fmean(sharpness(screening.memo, picture) for picture in pictures)
    return Reading(loss, f"a one-pixel blur takes {loss:.0%} off the strongest edges")


MEASURES = {
    "order": Measure(read_order, "pair"),
    "grade": Measure(read_grade, "pair", networks=(hub.DETR,)),
    "sharpness": Measure(read_sharpness, "shot"),
}
