"""The camera's angle: from below, level or from above, and whether the frame is canted.

SigLIP 2 gives each height a first chance, and the picture's perspective, where it has any,
corrects it. Cant comes from perspective and from the lean of the picture's grain.
"""

import numpy as np
from pydantic import JsonValue

from cinegauge.models import hub
from cinegauge.operators import lines
from cinegauge.operators.angle import grain, perspective
from cinegauge.operators.angle.look import HEIGHTS, impressions
from cinegauge.operators.angle.view import DUTCH_DEG, View, view
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.scenery import scenes
from cinegauge.operators.subjects import subjects
from cinegauge.operators.viewing import Excerpt

VERSION = 3
_LEAST_CHANCE, _TOSS_UP = 0.35, 0.4


def measure(excerpt: Excerpt) -> Finding:
    memo = excerpt.memo
    pictures = scenes(excerpt)
    if not pictures:
        return Finding.unknown("the picture is blank")
    seen = zip(pictures, impressions(memo, pictures), strict=True)
    return judged([view(memo, p, subjects(memo, p), chances) for p, chances in seen])


def judged(views: list[View]) -> Finding:
    chances = np.mean([one.chances for one in views], axis=0)
    canted = float(np.mean([one.canted for one in views]))
    if canted < 0.5 and max(one.chances.max() for one in views) < _LEAST_CHANCE:
        return Finding.unknown("neither its lines nor its look tell the camera's height")
    # The heights are ordered, so the median is never an extreme that few frames suggest.
    step = int(np.searchsorted(np.cumsum(chances), 0.5))
    support = dict(zip(HEIGHTS, chances.tolist(), strict=True))
    beside = HEIGHTS[max(step - 1, 0) : step] + HEIGHTS[step + 1 : step + 2]
    degrees = {
        name: round(float(np.median(given)), 1)
        for name in ("pitch_deg", "roll_deg", "sightline_deg")
        if (given := [getattr(one, name) for one in views if getattr(one, name) is not None])
    }
    measured: dict[str, JsonValue] = {**degrees}
    return Finding(
        labels=[HEIGHTS[step], "dutch"] if canted >= 0.5 else [HEIGHTS[step]],
        confidence=round(float(chances[step]) * max(canted, 1 - canted), 3),
        summary=f"{_height(degrees.get('pitch_deg'))}; {_cant(degrees.get('roll_deg'), canted)}",
        measured=measured,
        support={label: round(value, 3) for label, value in (support | {"dutch": canted}).items()},
        alternatives=[height for height in beside if support[height] >= _TOSS_UP],
    )


def _height(pitch_deg: float | None) -> str:
    if pitch_deg is None:
        return "height judged by its look: too few straight lines"
    return f"the camera points {abs(pitch_deg):.0f}° {'up' if pitch_deg > 0 else 'down'}"


def _cant(roll_deg: float | None, canted: float) -> str:
    if roll_deg is None or (abs(roll_deg) >= DUTCH_DEG) != (canted >= 0.5):
        return "its edges lean" if canted >= 0.5 else "no sign of cant"
    return f"rolled {abs(roll_deg):.0f}° {'clockwise' if roll_deg > 0 else 'anticlockwise'}"


OPERATOR = Operator(
    "angle",
    measure,
    "vanishing points and SigLIP 2",
    version=f"{VERSION}.{perspective.VERSION}.{grain.VERSION}.{lines.VERSION}",
    networks=(hub.SIGLIP, hub.DETR),
)
