"""Who is in a film: each figure is followed across shots on its crop, never on the whole frame."""

from collections import Counter
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from pydantic import JsonValue

from cinegauge.models import hub
from cinegauge.operators.embeddings import Vectors, looks
from cinegauge.operators.grouping import group
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.keyframes import Keyframe
from cinegauge.operators.picture import Box, Picture
from cinegauge.operators.subjects import Subject, leads, subjects
from cinegauge.operators.viewing import Excerpt, Viewing
from cinegauge.store.memo import Memo

SAME_ROLE = 0.5
_LONG_TAKE_S = 15.0  # People come and go between three frames of anything longer.
_MOST_FIGURES = 4


@dataclass(frozen=True)
class Appearance:
    """A role in one frame."""

    shot: int
    """From 0."""
    time_s: float
    picture: Picture
    box: Box
    likeness: float | None = None
    """To the role's appearances in earlier shots. None in its first shot."""


@dataclass(frozen=True)
class Role:
    number: int
    """From 1, by first appearance."""
    kind: str
    """The detector's commonest label for it."""
    appearances: list[Appearance]
    """In order of time, one for each examined frame that it is in."""
    portrait: Appearance
    """The best for a reference crop."""


@dataclass(frozen=True)
class _Sighting:
    shot: int
    frame: Keyframe
    figure: Subject


def follow_cast(viewing: Viewing) -> list[Role]:
    """The film's roles, without its extras. Call it as `viewing.once(follow_cast)`."""
    seen = [
        _Sighting(index, frame, figure)
        for index, shot in enumerate(viewing.shots)
        for frame in (shot.keyframes if shot.end_s - shot.start_s > _LONG_TAKE_S else shot.frames)
        for figure in _figures(viewing.memo, frame.picture)
    ]
    if not seen:
        return []
    crops = looks(viewing.memo, [(s.frame.picture, s.figure.box) for s in seen])
    alike = crops @ crops.T
    times_s = np.array([s.frame.time_s for s in seen])
    numbers = np.array(group(alike, SAME_ROLE, apart=times_s[:, None] == times_s))
    members = [np.flatnonzero(numbers == number) for number in range(1, numbers.max() + 1)]
    return [
        _role(number, [seen[i] for i in own], alike[np.ix_(own, own)])
        for number, own in enumerate(members, start=1)
    ]


def _figures(memo: Memo, picture: Picture) -> list[Subject]:
    return leads([s for s in subjects(memo, picture) if s.is_creature], 0)[:_MOST_FIGURES]


def _role(number: int, seen: list[_Sighting], alike: Vectors) -> Role:
    shots = np.array([s.shot for s in seen])
    earlier = [row[shots < s.shot] for s, row in zip(seen, alike, strict=True)]
    appearances = [
        Appearance(s.shot, s.frame.time_s, s.frame.picture, s.figure.box, _best(row))
        for s, row in zip(seen, earlier, strict=True)
    ]
    kind = Counter(s.figure.label for s in seen).most_common(1)[0][0]
    # Typical of the role, and large.
    merit = alike.mean(axis=1) * [s.figure.area**0.25 * s.figure.confidence for s in seen]
    return Role(number, kind, appearances, appearances[int(merit.argmax())])


def _best(likenesses: Vectors) -> float | None:
    return float(likenesses.max()) if likenesses.size else None


def _measure(excerpt: Excerpt) -> Finding:
    shots = excerpt.shots
    present = [
        (role, own)
        for role in excerpt.viewing.once(follow_cast)
        if (own := [a for a in role.appearances if a.shot in shots])
    ]
    if not present:
        return Finding.unknown("no person or animal was found")
    support = {f"role{role.number}": 1.0 for role, _ in present}
    return Finding(
        labels=list(support),
        confidence=0.5,
        summary=", ".join(f"role{role.number} ({role.kind})" for role, _ in present),
        measured={f"role{role.number}": _described(role, own) for role, own in present},
        support=support,
    )


def _described(role: Role, own: list[Appearance]) -> JsonValue:
    known = [a.likeness for a in own if a.likeness is not None]
    middle = own[len(own) // 2]
    return {
        "kind": role.kind,
        "time_s": middle.time_s,
        "box": [round(edge, 3) for edge in middle.box],
        "likeness": round(fmean(known), 3) if known else None,
    }


OPERATOR = Operator("identity", _measure, "DINOv2 on detected figures", "1", (hub.DETR, hub.DINO))
