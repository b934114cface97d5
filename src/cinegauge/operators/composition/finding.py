"""The patterns on which a frame is arranged, each from a measurement of its own.

The twelve patterns are FilmBench's. The measurements and their thresholds are ours.
"""

from typing import NamedTuple

import numpy as np
from pydantic import JsonValue

from cinegauge.models import hub
from cinegauge.operators import focus, lines
from cinegauge.operators.composition import attention, readings
from cinegauge.operators.composition.readings import Readings
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.scenery import scenes
from cinegauge.operators.subjects import subjects
from cinegauge.operators.viewing import Excerpt

MOST_LABELS = 3


class Cue(NamedTuple):
    label: str
    reading: str
    levels: tuple[float, float, float]
    """The readings at which support is 0, 0.5 and 1."""
    words: str
    ceiling: str = ""
    """A reading above which support cannot rise."""

    def support(self, frame: Readings) -> float:
        if self.reading not in frame:
            return 0.0
        sign = np.sign(self.levels[2] - self.levels[0])
        levels = sign * np.array(self.levels)
        support = float(np.interp(sign * frame[self.reading], levels, (0, 0.5, 1)))
        return min(support, frame.get(self.ceiling, 1.0))


_SURE = "subject_sureness"
CUES = (
    # A twelfth of the width is half way from the centre to a third.
    Cue("center", "off_centre_share", (0.17, 0.086, 0.015), "subject {:.0%} off the centre", _SURE),
    Cue("thirds", "off_third_share", (0.16, 0.08, 0.015), "subject {:.0%} off a third", _SURE),
    Cue("thirds", "horizon_off_third_share", (0.1, 0.05, 0.0), "horizon {:.0%} off a third"),
    Cue("horizontal", "level_share", (0.0, 0.45, 0.9), "{:.0%} of long lines level"),
    Cue("vertical", "upright_share", (0.1, 0.55, 0.9), "{:.0%} of long lines upright"),
    Cue("symmetric", "mirror_likeness", (0.0, 0.45, 0.85), "halves correlate at {:.2f}"),
    Cue("framing", "surround_share", (0.1, 0.6, 0.95), "an opening {:.0%} enclosed"),
    Cue("framing", "lintel_share", (0.1, 0.6, 1.0), "a doorway around the subject"),
    Cue("scattered", "strewn_subjects", (1, 4.5, 8), "{:.0f} small subjects stand apart"),
    Cue("leading-lines", "converging_length", (0.0, 0.55, 1.4), "lines run to one point"),
    Cue("diagonal", "diagonal_share", (0.1, 0.5, 0.85), "lines along {:.0%} of a diagonal"),
    Cue("oblique", "slanting_share", (0.0, 0.3, 0.8), "{:.0%} of long lines at one slant"),
    Cue("triangular", "peak_side_share", (0.1, 0.4, 0.7), "two long lines make a peak"),
    Cue("triangular", "middle_rise_share", (0.0, 0.12, 0.3), "three subjects make a triangle"),
    Cue("depth-of-field", "near_far_ratio", (1.2, 2.8, 5.0), "near subject {:.1f} times as tall"),
    Cue("depth-of-field", "shallow_focus", (0.0, 0.55, 1.1), "sharp against a soft ground"),
)
PATTERNS = list(dict.fromkeys(cue.label for cue in CUES))


def measure(excerpt: Excerpt) -> Finding:
    memo = excerpt.memo
    frames = [readings.readings(memo, p, subjects(memo, p)) for p in scenes(excerpt)]
    if not frames:
        return Finding.unknown("the picture is blank")
    shallow = focus.OPERATOR.measure(excerpt).support.get("shallow", 0.0)
    return judged([frame | {"shallow_focus": shallow} for frame in frames])


def judged(frames: list[Readings]) -> Finding:
    """Support is the mean over frames, so a pattern that does not hold earns less."""
    by_cue = {cue: np.array([cue.support(frame) for frame in frames]) for cue in CUES}
    support = {
        label: round(float(np.max([by_cue[c] for c in CUES if c.label == label], axis=0).mean()), 3)
        for label in PATTERNS
    }
    names = dict.fromkeys(name for frame in frames for name in frame)
    medians = {name: float(np.median([f[name] for f in frames if name in f])) for name in names}
    measured: dict[str, JsonValue] = {name: round(value, 3) for name, value in medians.items()}
    labels = sorted((p for p in PATTERNS if support[p] >= 0.5), key=lambda p: -support[p])[
        :MOST_LABELS
    ]
    if not labels:
        # Unlike a blank picture, this one was measured, and bears out no pattern.
        seen = {"support": support, "measured": measured}
        return Finding.unknown("no pattern governs the frame").model_copy(update=seen)
    cues = [max((c for c in CUES if c.label == p), key=lambda c: by_cue[c].mean()) for p in labels]
    return Finding(
        labels=labels,
        confidence=support[labels[0]],
        summary="; ".join(cue.words.format(medians[cue.reading]) for cue in cues),
        measured=measured,
        support=support,
    )


OPERATOR = Operator(
    "composition",
    measure,
    "long lines, symmetry, focus and the places of subjects (DETR, DINOv2)",
    version=f"{readings.VERSION}.{attention.VERSION}.{lines.VERSION}.{focus.OPERATOR.version}",
    networks=(hub.DETR, hub.DINO),
)
