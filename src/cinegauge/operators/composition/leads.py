"""What the eye goes to in a frame: creatures, or else things, or else any shape that draws it."""

from dataclasses import dataclass

import numpy as np

from cinegauge.operators.composition.attention import SHAPE, attention, held_by, shapes
from cinegauge.operators.heads import head_of
from cinegauge.operators.picture import Picture
from cinegauge.operators.subjects import Subject
from cinegauge.store.memo import Memo

_FURNITURE = frozenset({"dining table", "bed", "couch", "chair", "bench"})
_SMALLEST = 0.002
_PLAINLY_LEADS = 0.25  # The prominence of a figure that covers a sixteenth of the frame.
_LEAST_HELD = 0.2  # Of the attention. What draws less is one part of a view.
_PEER = 0.72  # Of the lead's prominence.
_EDGE, _HALF_OUT, _SHOULDER = 0.015, 0.7, 0.45


@dataclass(frozen=True)
class Lead:
    subject: Subject
    x: float
    """Where the eye rests on it, as a share of the frame's width."""
    prominence: float

    @property
    def sureness(self) -> float:
        """That it is the subject. A shape is, as far as it holds the attention."""
        confidence = self.subject.confidence
        return min(1 / 3 + confidence, 0.9) if self.subject.label == SHAPE else confidence


def cast_of(memo: Memo, picture: Picture, found: list[Subject]) -> tuple[list[Subject], list[Lead]]:
    """All the subjects, and those that lead, most prominent first. A view may have no lead."""
    things = _ranked([s for s in found if s.label not in _FURNITURE and s.area > _SMALLEST])
    creatures = [subject for subject in things if subject.is_creature]
    if creatures and _prominence(creatures[0]) >= _PLAINLY_LEADS:
        return creatures, _leads(memo, picture, creatures)
    grid = attention(memo, picture)
    drawing = _ranked(shapes(grid))
    rival = drawing[0].confidence if drawing else 0.0
    # A small figure leads unless something else draws far more. A thing must draw its share.
    if creatures and (rival < _LEAST_HELD or held_by(grid, [s.box for s in creatures]) > rival / 2):
        return creatures, _leads(memo, picture, creatures)
    if things and held_by(grid, [things[0].box]) >= max(_LEAST_HELD, rival, things[0].area):
        return things, _leads(memo, picture, things)
    cast = max(things, drawing, key=len)
    return cast, _leads(memo, picture, drawing) if rival >= _LEAST_HELD else []


def _leads(memo: Memo, picture: Picture, cast: list[Subject]) -> list[Lead]:
    peers = [s for s in cast if _prominence(s) >= _PEER * _prominence(cast[0])]
    return [Lead(subject, _x(memo, picture, subject), _prominence(subject)) for subject in peers]


def _ranked(found: list[Subject]) -> list[Subject]:
    return sorted(found, key=lambda subject: -_prominence(subject))


def _prominence(subject: Subject) -> float:
    """Size, less at the frame's side, and least for the shoulder that the camera looks past."""
    left, top, right, bottom = subject.box
    aside = (left < _EDGE) != (right > 1 - _EDGE) and right - left < 0.5
    worth = 1.0 if not aside else _SHOULDER if bottom - top > 0.9 else _HALF_OUT
    return float(np.sqrt(subject.area) * subject.confidence * worth)


def _x(memo: Memo, picture: Picture, subject: Subject) -> float:
    """The eye goes to a face, wherever the shoulders reach."""
    head = head_of(memo, picture, subject.box) if subject.is_creature else None
    left, _, right, _ = subject.box
    return head.x if head else (left + right) / 2
