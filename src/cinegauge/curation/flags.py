"""An event's flags that can be measured: who comes and goes, and whether light or place change."""

import math
from statistics import median

from cinegauge.curation.frames import Stretch
from cinegauge.curation.records import Entry
from cinegauge.models import hub
from cinegauge.operators.photometry import light_outside
from cinegauge.operators.places import SAME_PLACE, sets
from cinegauge.operators.subjects import Subject, creature_boxes, leads, subjects

# In CIELAB. Half a stop at middle grey is 8, and so is daylight turning to the warm.
_LIGHT_CHANGE = 12.0


def measured_flags(event: Stretch) -> dict[str, Entry]:
    """From its first, middle and last frames. Small figures in the background do not count."""
    memo, frames = event.viewing.memo, event.frames
    first, middle, last = (frames[index].picture for index in (0, len(frames) // 2, -1))
    cast = [_cast(subjects(memo, picture)) for picture in (first, middle, last)]
    before, during, after = map(len, cast)
    people = median(sum(figure.label == "person" for figure in own) for own in cast)
    places = sets(memo, [first, last])
    lights = [light_outside(memo, each, creature_boxes(memo, each)) for each in (first, last)]
    flags = {
        "has_appearance": (during > before or after > during, hub.DETR),
        "has_disappearance": (during < before or after < during, hub.DETR),
        "is_multi_person": (people > 1, hub.DETR),
        "has_environmental_change": (places[0] @ places[1] < SAME_PLACE, hub.DINO),
        "has_lighting_change": (
            math.dist(*lights) > _LIGHT_CHANGE,
            "colour of the light",
        ),
    }
    return {name: Entry(value=bool(value), source=by) for name, (value, by) in flags.items()}


def _cast(found: list[Subject]) -> list[Subject]:
    return leads([subject for subject in found if subject.is_creature], asked=0)
