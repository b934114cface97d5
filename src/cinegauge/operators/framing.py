"""The scale that a figure's proportions give, as a step from 0, the tightest, to 7.

An adult is 7.5 heads tall: the chest is 2 heads below the crown, the waist 3, the hips 4 and the
knees 5.5. So the number of heads that the frame is high says where it cuts the body.
"""

from dataclasses import dataclass

import numpy as np

from cinegauge.operators.alignment import LOGITS_PER_COSINE
from cinegauge.operators.embeddings import phrase_meanings, picture_meanings
from cinegauge.operators.heads import Head, head_of
from cinegauge.operators.picture import WHOLE, Picture
from cinegauge.operators.subjects import Subject, leads, subjects
from cinegauge.store.memo import Memo

HEADS_TALL = 7.5
# Where each scale gives way to the next, with 0.3 of a head of headroom: at half a head, the
# shoulders, the lower chest, the hips, the shins, and a figure half and a sixth of the frame high.
_EDGES = (0.5, 1.6, 2.6, 4.3, 6.8, 15.0, 45.0)
_MOST_FIGURES = 3
_DOUBTFUL = 0.4
_AT_EDGE = 0.01
_SHOULDERS, _SEATED = 2.3, 4.0  # In heads: across the arms, and the least from crown to floor.
_SPECK = 0.01  # Of the frame's area.
_FEATURELESS = 0.015  # Of a head's area. Eyes cover about 0.07 of it, and a mouth 0.04.
_WHOLE = (
    "legs and feet",
    "a person standing on the ground, with shoes",
    "a person sitting, with legs and shoes",
    "a full body photo",
    "a whole animal, with its legs",
    "a full body cartoon character",
)
_PART = (
    "a portrait",
    "a face",
    "head and shoulders",
    "upper body",
    "a person sitting at a table",
    "an animal's head",
)


@dataclass(frozen=True)
class Framing:
    step: float
    spread: float
    """How far off it may be, in steps."""
    basis: str
    doubt: float = 0.02
    """The chance that the figure is not what the shot is of, or is no figure at all."""
    head_height: float | None = None
    """In frame heights."""


def step_of(heads: float) -> float:
    """For a frame that is this many heads high."""
    edges = (0.25, *_EDGES, 135.0)
    return float(np.clip(np.interp(np.log(heads), np.log(edges), np.arange(9) - 0.5), 0, 7))


def framing(memo: Memo, picture: Picture) -> Framing | None:
    """Of the figure that the frame is about. None when no figure can be measured."""
    creatures = [subject for subject in subjects(memo, picture) if subject.is_creature]
    figures = [(s, head_of(memo, picture, s.box)) for s in leads(creatures, 0)[:_MOST_FIGURES]]
    if not figures:
        # The detector misses many a drawn face, and one that overflows the frame.
        head = head_of(memo, picture, WHOLE)
        is_face = head and head.clarity > 0.85 and min(head.eyes, head.mouth) > _FEATURELESS
        return _by_head(head, "figure") if head and is_face else None
    figure, head = max(figures, key=lambda pair: _prominence(*pair))
    if _is_whole(memo, picture, figure, head):
        return _by_body(picture, figure)
    return _by_head(head, figure.label) if head else _by_torso(picture, figure)


def _by_head(head: Head, kind: str) -> Framing:
    if part := _part_of_a_face(head):
        return Framing(0.0, 0.4, part)
    # An animal's head is no measure of its body, and a doubtful head may be something else.
    sure = kind == "person" and head.clarity >= 0.75
    basis = f"the {kind}'s head is {head.height:.0%} of the frame high"
    step = max(step_of(1 / head.height), 0.8)  # A whole face is no detail.
    spread, doubt = (0.35, 0.02) if sure else (0.9, _DOUBTFUL)
    return Framing(step, spread, basis, doubt, head.height)


def _by_torso(picture: Picture, figure: Subject) -> Framing | None:
    """For a body that runs the height of the frame, with its head hooded or out of it."""
    if figure.label != "person" or figure.box[3] - figure.box[1] < 0.9:
        return None
    across = _width(picture, figure)
    basis = f"no head is seen, and the body is {across:.1f} frame heights wide"
    return Framing(max(step_of(_SHOULDERS / max(across, 0.01)), 1.0), 0.9, basis, _DOUBTFUL)


def _width(picture: Picture, figure: Subject) -> float:
    """In frame heights."""
    width, height = picture.image().size
    return (figure.box[2] - figure.box[0]) * width / height


def _prominence(figure: Subject, head: Head | None) -> float:
    """Over a shoulder, the shot is of the one whose face is seen, and not of the larger."""
    shown = 0.1 if head is None else 0.3 + min(head.face, 0.4) / 0.4 * 0.7
    left, _, right, _ = figure.box
    central = 1 - abs((left + right) / 2 - 0.5)
    return float(figure.area**0.5 * shown * central * figure.confidence)


def _part_of_a_face(head: Head) -> str | None:
    if head.face_span < 0.7 or head.height < 1:
        return None
    for name, share in (("eyes", head.eyes), ("mouth", head.mouth)):
        if share < _FEATURELESS:
            return f"a face fills the frame, which leaves out its {name}"
    return None


def _is_whole(memo: Memo, picture: Picture, figure: Subject, head: Head | None) -> bool:
    """A box that stops short of the frame's foot may only stop at a table, so SigLIP looks."""
    _, top, _, bottom = figure.box
    height = bottom - top
    seated = head and height > _SEATED * head.height and _width(picture, figure) > height / 2
    if (top < _AT_EDGE / 2 and not head) or (bottom > 1 - _AT_EDGE and not seated):
        return False
    if figure.area < _SPECK:
        return True
    (crop,) = picture_meanings(memo, [(picture, figure.box)])
    whole, part = (
        np.exp(LOGITS_PER_COSINE * phrase_meanings(memo, phrases) @ crop).sum()
        for phrases in (_WHOLE, _PART)
    )
    return bool(whole > 2 * part)


def _by_body(picture: Picture, figure: Subject) -> Framing:
    """A whole figure is at least a full shot, whether it stands, sits or lies."""
    _, top, _, bottom = figure.box
    length = max(bottom - top, _width(picture, figure))
    # A distant figure may be a passer-by, and the detector takes many a small thing for a bird.
    sure = figure.area >= (_SPECK if figure.label == "person" else 5 * _SPECK)
    spread, doubt = (0.4, 0.02) if sure else (0.9, _DOUBTFUL)
    basis = f"the whole {figure.label} is {bottom - top:.0%} of the frame high"
    return Framing(max(step_of(HEADS_TALL / max(length, 1e-3)), 4.8), spread, basis, doubt)
