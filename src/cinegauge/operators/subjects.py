"""Who and what is in a picture, and where, from a detector trained on COCO's 80 classes."""

from collections.abc import Sequence

from pydantic import BaseModel

from cinegauge.models import hub
from cinegauge.operators.picture import Box, Picture
from cinegauge.store.memo import Memo

VERSION = 1
_MIN_CONFIDENCE = 0.7
_SAME_SUBJECT_OVERLAP = 0.7
# Someone half as tall as the lead covers a quarter of the area; smaller figures are extras.
_EXTRA_AREA = 0.2
_CREATURES = frozenset(
    {"person", "bird", "cat", "dog", "horse", "sheep", "cow", "elephant", "bear", "zebra"}
    | {"giraffe", "teddy bear"}
)


class Subject(BaseModel):
    label: str
    confidence: float
    box: Box

    @property
    def area(self) -> float:
        return _area(self.box)

    @property
    def is_creature(self) -> bool:
        return self.label in _CREATURES


def subjects(memo: Memo, picture: Picture) -> list[Subject]:
    """Everything detected, largest first."""
    detector = hub.checkpoint(hub.DETR)

    def compute() -> list[Subject]:
        from cinegauge.models.detector import detect

        found = detect(detector, picture.image(), _MIN_CONFIDENCE)
        return [Subject(label=label, confidence=score, box=box) for label, score, box in found]

    key = ("subjects", VERSION, detector.identity, picture.digest)
    distinct = _distinct(memo.recall(key, list[Subject], compute))
    return sorted(distinct, key=lambda subject: -subject.area)


def creature_boxes(memo: Memo, picture: Picture) -> list[Box]:
    return [subject.box for subject in subjects(memo, picture) if subject.is_creature]


def leads(found: Sequence[Subject], asked: int) -> list[Subject]:
    """`found`, largest first, without the extras.

    A small figure may be one of those `asked` for, but is never one too many.
    """
    largest = max((subject.area for subject in found), default=0.0)
    large = sum(subject.area >= _EXTRA_AREA * largest for subject in found)
    return list(found[: max(large, asked)])


def _distinct(found: list[Subject]) -> list[Subject]:
    kept: list[Subject] = []
    for subject in sorted(found, key=lambda subject: -subject.confidence):
        # Someone in a bed or an armchair has much the same box as it has.
        rivals = [other for other in kept if other.is_creature or not subject.is_creature]
        if all(_overlap(subject.box, other.box) < _SAME_SUBJECT_OVERLAP for other in rivals):
            kept.append(subject)
    return kept


def _overlap(a: Box, b: Box) -> float:
    shared = _area((max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])))
    return shared / max(_area(a) + _area(b) - shared, 1e-9)


def _area(box: Box) -> float:
    return max(box[2] - box[0], 0.0) * max(box[3] - box[1], 0.0)
