"""The camera's angle: from below, level or from above, and whether the frame is canted.

SigLIP 2 gives each height a first chance, and the picture's perspective, where it has any,
corrects it. Cant comes from perspective alone.
"""

from dataclasses import dataclass

import numpy as np
from pydantic import JsonValue
from scipy.special import expit, ndtr, softmax

from cinegauge.models import hub
from cinegauge.operators import lines
from cinegauge.operators.alignment import LOGITS_PER_COSINE
from cinegauge.operators.angle import perspective
from cinegauge.operators.angle.perspective import Attitude, attitudes
from cinegauge.operators.embeddings import phrase_meanings, picture_meanings
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.lines import Floats
from cinegauge.operators.picture import WHOLE, Picture
from cinegauge.operators.scenery import scenes
from cinegauge.operators.subjects import Subject, subjects
from cinegauge.operators.viewing import Excerpt
from cinegauge.store.memo import Memo

VERSION = 1
DESCRIPTIONS = {
    "birds-eye": (
        "a top-down view, looking straight down",
        "directly above view",
        "aerial top view",
    ),
    "extreme-high": (
        "an extreme high-angle shot",
        "looking steeply down from high above",
        "an overhead shot",
    ),
    "high": (
        "seen from above, the camera looking down",
        "high angle view",
        "an elevated view",
        "a high-angle shot",
    ),
    "eye-level": (
        "an eye-level shot",
        "seen straight on, at eye level",
        "a straight-on front view",
        "a side view at eye level",
        "a level view",
    ),
    "low": (
        "seen from below, the camera looking up",
        "low angle view",
        "shot from a low angle, towering over the camera",
        "a low-angle shot",
    ),
    "extreme-low": (
        "an extreme low-angle shot",
        "a worm's-eye view, looking straight up",
        "directly below view",
    ),
}
HEIGHTS = list(DESCRIPTIONS)
BOUNDS_DEG = (-70, -40, -10, 10, 40)
"""Between one of `HEIGHTS` and the next."""
DUTCH_DEG = 7.0

_USUAL = np.array([0.03, 0.03, 0.14, 0.62, 0.15, 0.03])  # Most shots of most films are level.
_SHARPNESS = 2.0  # Averaging phrases flattens the differences between them.
_WIDTHS_DEG = np.diff([-90, *BOUNDS_DEG, 90])
_CANTED_COST = 3.0  # In logs: few frames are canted, and many hold slanting things.
_CONVINCING, _LEAST_UPRIGHTS = 4.0, 1.0
_MOST_TRUST = 0.97
_MOST_PITCH_ERROR_DEG, _MOST_ROLL_ERROR_DEG = 8.0, 2.5
_BLUR_DEG = 2.5  # No viewer draws the line between two labels at an exact degree.


@dataclass(frozen=True)
class View:
    """What one frame shows."""

    chances: Floats
    """Of each of `HEIGHTS`."""
    canted: float = 0.0
    pitch_deg: float | None = None
    roll_deg: float | None = None
    sightline_deg: float | None = None
    """From the camera up to the lead's head."""


def measure(excerpt: Excerpt) -> Finding:
    memo = excerpt.memo
    pictures = scenes(excerpt)
    if not pictures:
        return Finding.unknown("the picture is blank")
    seen = zip(pictures, impressions(memo, pictures), strict=True)
    return judged([view(memo, p, subjects(memo, p), chances) for p, chances in seen])


def impressions(memo: Memo, pictures: list[Picture]) -> Floats:
    """For each picture, SigLIP's chance of each height."""
    phrases = [[f"a film still, {text}" for text in texts] for texts in DESCRIPTIONS.values()]
    meanings = np.array([phrase_meanings(memo, texts).mean(axis=0) for texts in phrases])
    cosines = picture_meanings(memo, [(picture, WHOLE) for picture in pictures]) @ meanings.T
    return np.asarray(softmax(_SHARPNESS * LOGITS_PER_COSINE * cosines + np.log(_USUAL), axis=1))


def view(memo: Memo, picture: Picture, found: list[Subject], impression: Floats) -> View:
    creatures = [subject for subject in found if subject.is_creature]
    offered = attitudes(memo, picture, [creature.box for creature in creatures])
    if not offered:
        return View(impression)
    odds = np.array([a.evidence + _plausibility(a, impression) for a in offered])
    best = offered[int(odds.argmax())]
    trust = _MOST_TRUST * expit(odds.max() - _CONVINCING) * min(best.uprights / _LEAST_UPRIGHTS, 1)
    if trust < 0.5:
        return View(impression)
    sightline_deg = _sightline_deg(best, picture, creatures[0]) if creatures else None
    # A level lens at knee height is a low angle, and one tipped down from eye height is not high.
    angle_deg = best.pitch_deg if sightline_deg is None else (best.pitch_deg + sightline_deg) / 2
    fits = _shares(angle_deg, best.pitch_error_deg)
    chances = impression * (trust * fits + (1 - trust) * _USUAL) / _USUAL
    has_pitch = best.pitch_error_deg < _MOST_PITCH_ERROR_DEG
    # Seen from straight above, a scene has no way up.
    has_roll = best.roll_error_deg < _MOST_ROLL_ERROR_DEG and abs(best.pitch_deg) < -BOUNDS_DEG[0]
    cant = ndtr((abs(best.roll_deg) - DUTCH_DEG) / np.hypot(best.roll_error_deg, 1.0))
    return View(
        chances / chances.sum(),
        float(trust * cant) if has_roll else 0.0,
        best.pitch_deg if has_pitch else None,
        best.roll_deg if has_roll else None,
        sightline_deg if has_pitch else None,
    )


def judged(views: list[View]) -> Finding:
    chances = np.mean([one.chances for one in views], axis=0)
    # The heights are ordered, so the median is never an extreme that few frames suggest.
    step = int(np.searchsorted(np.cumsum(chances), 0.5))
    support = dict(zip(HEIGHTS, chances.tolist(), strict=True))
    support["dutch"] = float(np.mean([one.canted for one in views]))
    degrees = {
        name: round(float(np.median(given)), 1)
        for name in ("pitch_deg", "roll_deg", "sightline_deg")
        if (given := [getattr(one, name) for one in views if getattr(one, name) is not None])
    }
    measured: dict[str, JsonValue] = {**degrees}
    return Finding(
        labels=[HEIGHTS[step], "dutch"] if support["dutch"] >= 0.5 else [HEIGHTS[step]],
        confidence=round(float(chances[step]), 3),
        summary=_summary(degrees),
        measured=measured,
        support={label: round(value, 3) for label, value in support.items()},
    )


def _shares(angle_deg: float, error_deg: float) -> Floats:
    below = ndtr((np.array(BOUNDS_DEG) - angle_deg) / np.hypot(error_deg, _BLUR_DEG))
    return np.diff([0.0, *below, 1.0])


def _plausibility(attitude: Attitude, impression: Floats) -> float:
    """In logs, how well an attitude suits the look of the picture and the habits of film."""
    density = _shares(attitude.pitch_deg, attitude.pitch_error_deg) @ (impression / _WIDTHS_DEG)
    cant = min(abs(attitude.roll_deg) / DUTCH_DEG, 1.0) ** 2 + abs(attitude.roll_deg) / 30
    return float(np.log(density * _WIDTHS_DEG.min() + 1e-4) - _CANTED_COST * cant)


def _sightline_deg(attitude: Attitude, picture: Picture, lead: Subject) -> float | None:
    left, top, right, bottom = lead.box
    if lead.label != "person" or top < 0.01:
        return None
    size = np.array(picture.image().size)
    width, height = size / size.max()
    # The eyes are about a quarter of the shoulders' width below the crown.
    drop = min((right - left) * width / 4, (bottom - top) * height / 3)
    x, y = ((left + right) / 2 - 0.5) * width, (top - 0.5) * height + drop
    ray = np.array([x, y, attitude.focal])
    return float(np.degrees(np.arcsin(attitude.up @ ray / np.linalg.norm(ray))))


def _summary(degrees: dict[str, float]) -> str:
    pitch, roll = degrees.get("pitch_deg"), degrees.get("roll_deg")
    height = "height judged by its look: too few straight lines"
    if pitch is not None:
        height = f"the camera points {abs(pitch):.0f}° {'up' if pitch > 0 else 'down'}"
    if roll is None:
        return f"{height}; cant not measured"
    return f"{height}; rolled {abs(roll):.0f}° {'clockwise' if roll > 0 else 'anticlockwise'}"


OPERATOR = Operator(
    "angle",
    measure,
    "vanishing points and SigLIP 2",
    version=f"{VERSION}.{perspective.VERSION}.{lines.VERSION}",
    networks=(hub.SIGLIP, hub.DETR),
)
