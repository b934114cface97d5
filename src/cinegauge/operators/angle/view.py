"""One frame's angle: each attitude that its lines allow, weighed against its look."""

from dataclasses import dataclass

import numpy as np
import scipy

from cinegauge.operators.angle.grain import lean
from cinegauge.operators.angle.look import USUAL
from cinegauge.operators.angle.perspective import PLUMB_DEG, Attitude, attitudes
from cinegauge.operators.lines import Floats
from cinegauge.operators.picture import Picture
from cinegauge.operators.subjects import Subject
from cinegauge.store.memo import Memo

BOUNDS_DEG = (-PLUMB_DEG, -40, -10, 10, 40)
"""Between one height and the next."""
DUTCH_DEG = 7.0

_WIDTHS_DEG = np.diff([-90, *BOUNDS_DEG, 90])
_DOUBT = 0.03  # That the look says nothing.
_SATURATION = 25.0
_BY_CHANCE = 3.0  # The evidence that some attitude gathers from lines that mean nothing.
_CANTED_COST = 2.0  # In logs: few frames are canted, and many hold slanting things.
_CANTED_UNTOLD = 0.02
_LEAN_WORTH, _MOST_LEAN, _LEAN_BIAS = 4.0, 1.0, 2.0
_LEAN_COUNTS = np.array([0, 0, 0.5, 1, 0.5, 0])  # By height: a floor seen from above slants anyway.
_MOST_PITCH_ERROR_DEG, _MOST_ROLL_ERROR_DEG = 8.0, 3.0
_BLUR_DEG = 3.0  # No viewer draws the line between two labels at an exact degree.


@dataclass(frozen=True)
class View:
    chances: Floats
    """Of each height."""
    canted: float = 0.0
    pitch_deg: float | None = None
    roll_deg: float | None = None
    sightline_deg: float | None = None
    """From the camera up to the lead's head."""


def view(memo: Memo, picture: Picture, found: list[Subject], impression: Floats) -> View:
    creatures = [subject for subject in found if subject.is_creature]
    offered = attitudes(memo, picture, [creature.box for creature in creatures])
    look = (1 - _DOUBT) * impression + _DOUBT * USUAL
    # The last share is the chance that the lines tell nothing, and the look stands alone.
    *shares, untold = scipy.special.softmax(
        [*(_odds(attitude, look) for attitude in offered), _BY_CHANCE]
    )
    lead = creatures[0] if creatures else None
    views = [_under(attitude, look, _sightline_deg(attitude, lead)) for attitude in offered]
    chances = untold * look + sum(s * one.chances for s, one in zip(shares, views, strict=True))
    by_lines = untold * _CANTED_UNTOLD + np.dot(shares, [one.canted for one in views])
    canted = _canted(by_lines, lean(memo, picture), chances)
    if untold > 0.5:
        return View(chances, canted)
    best = views[int(np.argmax(shares))]
    return View(chances, canted, best.pitch_deg, best.roll_deg, best.sightline_deg)


def _canted(by_lines: float, leaning: float, chances: Floats) -> float:
    by_grain = _LEAN_WORTH * min(leaning, _MOST_LEAN) + _LEAN_BIAS
    return float(
        scipy.special.expit(
            scipy.special.logit(np.clip(by_lines, 0.001, 0.99))
            + by_grain * (chances @ _LEAN_COUNTS)
        )
    )


def _odds(attitude: Attitude, look: Floats) -> float:
    """In logs: the lines' evidence, and how well it suits the look and the habits of film."""
    # A scene's lines are not independent witnesses, so the hundredth adds less than the first.
    evidence = _SATURATION * np.log1p(max(attitude.evidence, 0.0) / _SATURATION)
    density = _shares(attitude.pitch_deg, attitude.pitch_error_deg) @ (look / _WIDTHS_DEG)
    roll_deg = abs(attitude.roll_deg) * (abs(attitude.pitch_deg) < PLUMB_DEG)
    cant = min(roll_deg / DUTCH_DEG, 1.0) ** 2 + roll_deg / 30
    return float(evidence + np.log(density * _WIDTHS_DEG.min()) - _CANTED_COST * cant)


def _under(attitude: Attitude, look: Floats, sightline_deg: float | None) -> View:
    """The view if this attitude is the true one."""
    pitch_deg, roll_deg = attitude.pitch_deg, attitude.roll_deg
    # A level lens at knee height is a low angle, and one tipped down from eye height is not high.
    angle_deg = pitch_deg if sightline_deg is None else (pitch_deg + sightline_deg) / 2
    # Beside a measured pitch the look counts for half, since SigLIP is surer than it is right.
    chances = _shares(angle_deg, attitude.pitch_error_deg) * np.sqrt(look) / _WIDTHS_DEG
    has_pitch = attitude.pitch_error_deg < _MOST_PITCH_ERROR_DEG
    has_roll = attitude.roll_error_deg < _MOST_ROLL_ERROR_DEG and abs(pitch_deg) < PLUMB_DEG
    cant = scipy.special.ndtr((abs(roll_deg) - DUTCH_DEG) / np.hypot(attitude.roll_error_deg, 1.0))
    return View(
        chances / chances.sum(),
        float(cant) if has_roll else 0.0,
        pitch_deg if has_pitch else None,
        roll_deg if has_roll else None,
        sightline_deg if has_pitch else None,
    )


def _shares(angle_deg: float, error_deg: float) -> Floats:
    below = scipy.special.ndtr((np.array(BOUNDS_DEG) - angle_deg) / np.hypot(error_deg, _BLUR_DEG))
    return np.diff([0.0, *below, 1.0])


def _sightline_deg(attitude: Attitude, lead: Subject | None) -> float | None:
    if lead is None or lead.label != "person" or lead.box[1] < 0.01:
        return None
    left, top, right, bottom = lead.box
    width, height = attitude.size
    # The eyes are about a quarter of the shoulders' width below the crown.
    drop = min((right - left) * width / 4, (bottom - top) * height / 3)
    x, y = ((left + right) / 2 - 0.5) * width, (top - 0.5) * height + drop
    ray = np.array([x, y, attitude.focal])
    return float(np.degrees(np.arcsin(attitude.up @ ray / np.linalg.norm(ray))))
