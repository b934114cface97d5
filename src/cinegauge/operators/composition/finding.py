"""The patterns on which a frame is arranged, each from a measurement of its own.

The twelve patterns are FilmBench's. The measurements and their thresholds are ours.
"""

from typing import NamedTuple

import numpy as np
from pydantic import JsonValue

from cinegauge.models import hub
from cinegauge.operators import lines as line_finding
from cinegauge.operators.composition import enclosure, linework, placement
from cinegauge.operators.composition.masses import mirror_likeness, squinted
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.lines import BROAD, lines
from cinegauge.operators.picture import Picture
from cinegauge.operators.scenery import scenes
from cinegauge.operators.subjects import Subject, subjects
from cinegauge.operators.viewing import Excerpt
from cinegauge.store.memo import Memo

VERSION = 1

Readings = dict[str, float]


class Cue(NamedTuple):
    label: str
    reading: str
    levels: tuple[float, float, float]
    """The readings at which support is 0, 0.5 and 1."""
    words: str

    def support(self, readings: Readings) -> float:
        if self.reading not in readings:
            return 0.0
        sign = np.sign(self.levels[2] - self.levels[0])
        return float(
            np.interp(sign * readings[self.reading], sign * np.array(self.levels), (0, 0.5, 1))
        )


CUES = (
    # A twelfth of the width is half way from the centre to a third.
    Cue("center", "off_centre_share", (0.17, 0.08, 0.015), "subject {:.0%} off the centre"),
    Cue("thirds", "off_third_share", (0.16, 0.08, 0.015), "subject {:.0%} off a third"),
    Cue("horizontal", "level_share", (0.0, 0.45, 0.9), "{:.0%} of long lines level"),
    Cue("vertical", "upright_share", (0.1, 0.65, 0.95), "{:.0%} of long lines upright"),
    Cue("symmetric", "mirror_likeness", (0.0, 0.45, 0.85), "halves correlate at {:.2f}"),
    Cue("framing", "surround_share", (0.1, 0.6, 0.95), "an opening {:.0%} enclosed"),
    Cue("framing", "lintel_share", (0.1, 0.6, 1.0), "a doorway around the subject"),
    Cue("scattered", "strewn_cells", (1, 4.5, 8), "small subjects in {:.0f} of 12 cells"),
    Cue("leading-lines", "converging_length", (0.0, 0.55, 1.4), "lines run to one point"),
    Cue("diagonal", "diagonal_share", (0.1, 0.5, 0.85), "lines along {:.0%} of a diagonal"),
    Cue("oblique", "slanting_share", (0.0, 0.35, 0.8), "{:.0%} of long lines at one slant"),
    Cue("triangular", "peak_side_share", (0.1, 0.4, 0.7), "two long lines make a peak"),
    Cue("triangular", "middle_rise_share", (0.0, 0.12, 0.3), "three subjects make a triangle"),
    Cue("depth-of-field", "near_far_ratio", (1.2, 2.0, 3.5), "near subject {:.1f} times as tall"),
)
PATTERNS = list(dict.fromkeys(cue.label for cue in CUES))


def measure(excerpt: Excerpt) -> Finding:
    memo = excerpt.memo
    frames = [_readings(memo, picture) for picture in scenes(excerpt)]
    if not frames:
        return Finding.unknown("the picture is blank")
    return judged(frames)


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
    labels = sorted((p for p in PATTERNS if support[p] >= 0.5), key=lambda p: -support[p])[:3]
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


def readings(memo: Memo, picture: Picture, found: list[Subject]) -> Readings:
    lab = squinted(picture)
    cast = placement.cast_of(found, lab)
    leads = placement.principals(cast)
    figures = [subject.box for subject in cast if subject.is_creature]
    every = lines(memo, picture, BROAD)
    # A figure's own outline is not a line of the composition.
    drawn = every.where(~every.within(figures))
    read = {
        "level_share": linework.dominance(drawn, 0),
        "upright_share": linework.dominance(drawn, 90),
        "slanting_share": linework.slanting(drawn),
        "diagonal_share": linework.diagonal_cover(drawn),
        "converging_length": linework.convergence(drawn),
        "peak_side_share": linework.peak_side(drawn),
        "mirror_likeness": mirror_likeness(lab),
        "surround_share": enclosure.opening(lab, [s.box for s in leads if s.is_creature]),
    }
    if not cast:
        return read
    placing = placement.placing(leads, lab)
    return read | {
        "subject_x_share": placing.x,
        "off_centre_share": placing.off_centre,
        "off_third_share": placing.off_third,
        "lintel_share": enclosure.doorway(every, leads[0].box) if figures else 0.0,
        "strewn_cells": placement.strewn(cast),
        "middle_rise_share": placement.triangle_rise(cast),
        "near_far_ratio": placement.depth_ratio(cast),
    }


def _readings(memo: Memo, picture: Picture) -> Readings:
    found = subjects(memo, picture)

    def compute() -> Readings:
        return readings(memo, picture, found)

    key = ("composition", VERSION, line_finding.VERSION, picture.digest, found)
    return memo.recall(key, Readings, compute)


OPERATOR = Operator(
    "composition",
    measure,
    "long lines, symmetry, focus and the places of subjects (DETR)",
    version=f"{VERSION}.{line_finding.VERSION}",
    networks=(hub.DETR,),
)
