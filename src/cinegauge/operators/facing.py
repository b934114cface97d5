"""Which way a figure faces."""

from typing import Literal

from cinegauge.operators.embeddings import phrase_meanings, picture_meanings
from cinegauge.operators.picture import Picture
from cinegauge.operators.subjects import Subject
from cinegauge.store.memo import Memo

Facing = Literal["camera", "away", "left", "right", "unknown"]

_VIEWS: dict[Facing, str] = {
    "camera": "seen from the front, facing the camera",
    "away": "seen from behind, with its back to the camera",
    "unknown": "seen from the side, in profile",
}


def facing_of(memo: Memo, picture: Picture, subject: Subject) -> Facing:
    views = phrase_meanings(memo, [f"a {subject.label} {view}" for view in _VIEWS.values()])
    (crop,) = picture_meanings(memo, [(picture, subject.box)])
    return list(_VIEWS)[int((views @ crop).argmax())]
