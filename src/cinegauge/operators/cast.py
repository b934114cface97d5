"""Who is in a film: each figure is followed across shots on its crop, never on the whole frame."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from pydantic import JsonValue

from cinegauge.operators.embeddings import Vectors
from cinegauge.operators.grouping import group
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.keyframes import Keyframe
from cinegauge.operators.picture import Box, Picture
from cinegauge.operators.resemblance import NETWORKS, Lineup, as_a_role
from cinegauge.operators.subjects import Subject, leads, subjects
from cinegauge.operators.viewing import Excerpt, Viewing
from cinegauge.store.memo import Memo

SAME_ROLE = 0.45  # Midway across the rendered bands of `identity` and `costume`.
_SURE_MARGIN = 0.2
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
    """To the role's appearances in other shots, on average. None if it is in no other."""
    rival: float | None = None
    """To the most alike of the roles that it could have been. None if there is none."""

    @property
    def margin(self) -> float:
        """How far it is from being grouped otherwise."""
        own = _SURE_MARGIN if self.likeness is None else self.likeness - SAME_ROLE
        return min(own, _SURE_MARGIN, SAME_ROLE - (self.rival or 0.0))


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
    lineup = Lineup.of(viewing.memo, [(s.frame.picture, s.figure.box) for s in seen])
    alike = as_a_role(lineup, lineup)
    times_s = np.array([s.frame.time_s for s in seen])
    together = times_s[:, None] == times_s
    numbers = np.array(group(alike, SAME_ROLE, apart=together))
    members = [np.flatnonzero(numbers == number) for number in range(1, numbers.max() + 1)]
    roles = []
    for number, own in enumerate(members, start=1):
        others = [other for other in members if not together[np.ix_(own, other)].any()]
        rivals = [[alike[index, other].mean() for other in others] for index in own]
        roles.append(_role(number, [seen[i] for i in own], alike[np.ix_(own, own)], rivals))
    return roles


def _figures(memo: Memo, picture: Picture) -> list[Subject]:
    return leads([s for s in subjects(memo, picture) if s.is_creature], 0)[:_MOST_FIGURES]


def _role(number: int, seen: list[_Sighting], alike: Vectors, rivals: list[list[float]]) -> Role:
    shots = np.array([s.shot for s in seen])
    appearances = [
        Appearance(
            *(s.shot, s.frame.time_s, s.frame.picture, s.figure.box),
            likeness=_mean(row[shots != s.shot].tolist()),
            rival=max(others, default=None),
        )
        for s, row, others in zip(seen, alike, rivals, strict=True)
    ]
    kind = Counter(s.figure.label for s in seen).most_common(1)[0][0]
    # Typical of the role, and large.
    merit = alike.mean(axis=1) * [s.figure.area**0.25 * s.figure.confidence for s in seen]
    return Role(number, kind, appearances, appearances[int(merit.argmax())])


def _mean(readings: Sequence[float | None]) -> float | None:
    known = [reading for reading in readings if reading is not None]
    return round(fmean(known), 3) if known else None


def _measure(excerpt: Excerpt) -> Finding:
    shots = excerpt.shots
    present = [
        (role, own)
        for role in excerpt.viewing.once(follow_cast)
        if (own := [a for a in role.appearances if a.shot in shots])
    ]
    if not present:
        return Finding.unknown("no person or animal was found")
    support = {f"role{role.number}": _sureness(own) for role, own in present}
    return Finding(
        labels=list(support),
        confidence=min(support.values()),
        summary=", ".join(f"role{role.number} ({role.kind})" for role, _ in present),
        measured={f"role{role.number}": _described(role, own) for role, own in present},
        support=support,
    )


def _sureness(own: list[Appearance]) -> float:
    return round(max(0.5 + fmean(a.margin for a in own) / (2 * _SURE_MARGIN), 0.0), 3)


def _described(role: Role, own: list[Appearance]) -> JsonValue:
    middle = own[len(own) // 2]
    return {
        "kind": role.kind,
        "time_s": middle.time_s,
        "box": [round(edge, 3) for edge in middle.box],
        "likeness": _mean([a.likeness for a in own]),
        "rival_likeness": _mean([a.rival for a in own]),
    }


OPERATOR = Operator("identity", _measure, "DINOv2 and SigLIP 2 on detected figures", "2", NETWORKS)
