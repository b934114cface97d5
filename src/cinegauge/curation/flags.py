"""An event's flags that can be measured: who is there, and whether light or place change."""

import math
from collections.abc import Sequence
from itertools import combinations
from statistics import median

from cinegauge.curation.frames import Stretch
from cinegauge.curation.records import Entry
from cinegauge.models import hub
from cinegauge.operators.photometry import light_outside
from cinegauge.operators.picture import Picture
from cinegauge.operators.places import SAME_PLACE, sets
from cinegauge.operators.subjects import Subject, creature_boxes, leads, subjects
from cinegauge.operators.traits import AGES, chances
from cinegauge.store.memo import Memo

_LIGHT_CHANGE = 12.0  # In CIELAB: about three quarters of a stop at middle grey.
_SURE = 0.9


def measured_flags(event: Stretch) -> dict[str, Entry]:
    """From its first, middle and last frames. Small figures in the background do not count."""
    memo, frames = event.viewing.memo, event.frames
    pictures = [frames[index].picture for index in (0, len(frames) // 2, -1)]
    ends = pictures[0], pictures[-1]
    people = [[each for each in _cast(memo, p) if each.label == "person"] for p in pictures]
    # An entrance starts its event and an exit ends one, so each is half over in the nearest frame.
    earlier, later = (frame.picture for frame in event.neighbours)
    before, after = sets(memo, ends)
    lights = (light_outside(memo, each, creature_boxes(memo, each)) for each in ends)
    flags = {
        "has_appearance": (_gains(memo, [earlier, *pictures[1:]]), hub.DETR),
        "has_disappearance": (_gains(memo, [later, *pictures[1::-1]]), hub.DETR),
        "is_multi_person": (median(map(len, people)) > 1, hub.DETR),
        "has_child": (_has_child(memo, pictures[1], people[1]), hub.SIGLIP),
        "has_environmental_change": (before @ after < SAME_PLACE, hub.DINO),
        "has_lighting_change": (math.dist(*lights) > _LIGHT_CHANGE, "colour of the light"),
    }
    return {name: Entry(value=bool(value), source=by) for name, (value, by) in flags.items()}


def _gains(memo: Memo, pictures: Sequence[Picture]) -> bool:
    """A doubtful or small figure comes and goes from frame to frame, so it counts as there."""
    return any(
        len(_cast(memo, second)) > len(creature_boxes(memo, first))
        for first, second in combinations(pictures, 2)
    )


def _cast(memo: Memo, picture: Picture) -> list[Subject]:
    found = subjects(memo, picture)
    return leads([each for each in found if each.is_creature and each.confidence >= _SURE], asked=0)


def _has_child(memo: Memo, picture: Picture, people: Sequence[Subject]) -> bool:
    figures = [(picture, person.box) for person in people]
    return bool(figures) and chances(memo, figures, AGES)[:, 0].max() > 0.5
