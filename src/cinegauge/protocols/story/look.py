"""How a film looks: one style throughout, and the style asked for."""

from itertools import pairwise
from statistics import fmean

import numpy as np

from cinegauge.operators.catalogue import BUILT_IN
from cinegauge.operators.embeddings import Vectors
from cinegauge.operators.photometry import light_outside
from cinegauge.protocols.absences import absence
from cinegauge.protocols.filmbench.bands import CALIBRATION
from cinegauge.protocols.filmbench.craft import grade_likeness, read_grade
from cinegauge.protocols.filmbench.credit import label_credit
from cinegauge.protocols.filmbench.reading import Reading
from cinegauge.protocols.filmbench.rules import RULES, Ask
from cinegauge.protocols.screening import Screening
from cinegauge.protocols.story.styles import MEDIA, media_asked, media_seen
from cinegauge.script import Script, changes_light

_GRADE = CALIBRATION.measures["grade"]


def style_asks(script: Script) -> list[Ask]:
    """Each shot against the one before, and the first on its own."""
    return [
        Ask(tuple(range(max(index - 1, 0), index + 1)), (*media_asked(script, index), *shot.color))
        for index, shot in enumerate(script.shots)
    ]


def read_style(screening: Screening, ask: Ask) -> Reading:
    """Unity and the style asked for count alike, and each is as good as its mean part."""
    index = ask.shots[-1]
    media = media_seen(screening.memo, screening.stretch(index).pictures)
    unity, wishes = _unity(screening, ask, media), _wishes(screening, index, media.mean(axis=0))
    raw = fmean(fmean(parts.values()) for parts in (unity, wishes) if parts)
    told = "; ".join(f"{name} {share:.2f}" for name, share in (unity | wishes).items())
    seen = f"it looks like {MEDIA[int(media.mean(axis=0).argmax())]}; {told}"
    return Reading(raw, seen, source="SigLIP 2 on the medium, and CIELAB colour")


def _unity(screening: Screening, ask: Ask, media: Vectors) -> dict[str, float]:
    script, index = screening.script, ask.shots[-1]
    parts = {"one medium in the shot": min(_overlap(row, media.mean(axis=0)) for row in media)}
    if not changes_light(script, index) and not script.shots[index].cuts:
        frames = screening.stretch(index).keyframes
        colours = [np.array(light_outside(screening.memo, f.picture, [])) for f in frames]
        steps = [grade_likeness(later - earlier) for earlier, later in pairwise(colours)]
        parts["steady colour"] = _GRADE.credit(min(steps, default=1.0))
    if index and media_asked(script, index) in ([], media_asked(script, index - 1)):
        before = media_seen(screening.memo, screening.stretch(index - 1).pictures).mean(axis=0)
        parts["the medium of the shot before"] = _overlap(before, media.mean(axis=0))
    for pair in RULES["pair"]["shares:light"](script):
        if pair.part == ask.part:
            lacking = absence(screening, pair.shots)
            same = 0.0 if lacking else _same_light(read_grade(screening, pair).raw)
            parts["the scene's light"] = same
    return parts


def _same_light(likeness: float) -> float:
    """It halves with each typical fault's worth of shift, so a poor match can still get worse."""
    return float(0.5 ** ((1 - likeness) / (1 - _GRADE.edges[0])))


def _wishes(screening: Screening, index: int, media: Vectors) -> dict[str, float]:
    parts = {}
    if asked := media_asked(screening.script, index):
        parts["the medium asked for"] = float(sum(media[MEDIA.index(name)] for name in asked))
    if colours := screening.script.shots[index].color:
        found = BUILT_IN["color"].measure(screening.stretch(index))
        parts["the colours asked for"] = label_credit(colours, found)
    return parts


def _overlap(first: Vectors, second: Vectors) -> float:
    return min(float(np.sqrt(first * second).sum()), 1.0)
