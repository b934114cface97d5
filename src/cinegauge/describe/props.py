"""The things in a film that a script would name: what the detector knows and a hand could move."""

from dataclasses import dataclass

import numpy as np

from cinegauge.describe.phrasebook import PROPS
from cinegauge.operators.embeddings import looks
from cinegauge.operators.grouping import group
from cinegauge.operators.picture import Box, Picture
from cinegauge.operators.subjects import subjects
from cinegauge.operators.viewing import Viewing

_LEAST_CONFIDENCE = 0.9
_LEAST_AREA = 0.01  # Of the frame. A smaller crop is too coarse to be a reference.
_SAME_PROP = 0.5
_MOST_IN_A_FRAME = 2


@dataclass(frozen=True)
class Prop:
    kind: str
    shots: set[int]
    picture: Picture
    box: Box


def follow_props(viewing: Viewing) -> list[Prop]:
    """By first appearance. What is seen in one frame only may be a misreading, and is left out."""
    seen = [
        (index, picture, thing)
        for index, shot in enumerate(viewing.shots)
        for picture in shot.pictures
        for thing in [
            s
            for s in subjects(viewing.memo, picture)
            if s.label in PROPS and s.confidence >= _LEAST_CONFIDENCE and s.area >= _LEAST_AREA
        ][:_MOST_IN_A_FRAME]
    ]
    if not seen:
        return []
    crops = looks(viewing.memo, [(picture, thing.box) for _, picture, thing in seen])
    kinds = np.array([thing.label for _, _, thing in seen])
    numbers = group(crops @ crops.T, _SAME_PROP, apart=kinds[:, None] != kinds)
    props = []
    for number in dict.fromkeys(numbers):
        own = [sighting for sighting, n in zip(seen, numbers, strict=True) if n == number]
        _, picture, thing = max(own, key=lambda sighting: sighting[2].area)
        if len(own) > 1:
            props.append(Prop(thing.label, {shot for shot, _, _ in own}, picture, thing.box))
    return props
