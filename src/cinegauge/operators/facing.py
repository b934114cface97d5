"""Which way a figure faces: where its eyes, nose and mouth lie on its head, if they show."""

from typing import Literal

from cinegauge.operators.heads import Head

Facing = Literal["camera", "away", "left", "right", "unknown"]

# The features lie a third of a head's height in front of its middle, so this is a turn of 30°.
TURNED = 0.17
_FEWEST_PIXELS = 16
# Of a head's area. A profile is over a third face, and its eye and mouth cover 0.05.
_BACK_FACE, _BACK_FEATURES = 0.25, 0.03


def facing_of(head: Head | None) -> Facing:
    if head is None or head.pixels < _FEWEST_PIXELS:
        return "unknown"
    signs_of_a_back = (head.face < _BACK_FACE) + (head.eyes + head.mouth < _BACK_FEATURES)
    if signs_of_a_back:
        return "away" if signs_of_a_back == 2 else "unknown"
    if abs(head.turn) >= TURNED:
        return "left" if head.turn < 0 else "right"
    # A frame that cuts the head off on all sides hides where its middle is.
    return "unknown" if head.face > 0.9 and head.height > 1 else "camera"
