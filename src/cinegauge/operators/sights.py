"""The scale that a picture's content implies: a street is seen from further off than a cup."""

import numpy as np

from cinegauge.operators.alignment import LOGITS_PER_COSINE
from cinegauge.operators.embeddings import Vectors, phrase_meanings, picture_meanings
from cinegauge.operators.picture import WHOLE, Picture
from cinegauge.store.memo import Memo

# By step, from the tightest. Naming what fills the frame tells SigLIP more than naming the scale.
_SIGHTS = (
    (
        "an extreme close-up of an eye",
        "an extreme close-up of lips",
        "an extreme close-up of fingertips",
        "a macro photograph of a tiny detail",
        "a macro photograph of an insect",
    ),
    (
        "a close-up of a face",
        "a close-up of an animal's face",
        "a close-up of hands holding something",
        "a close-up of a small object",
        "a close-up of food or a drink",
        "a close-up of flowers",
        "a close-up of part of a machine",
        "a close-up of feet",
    ),
    (
        "a head and shoulders portrait",
        "a cartoon character's head and shoulders",
        "a few objects on a table",
    ),
    (
        "a medium shot of a person from the waist up",
        "a medium shot of two people talking",
        "a person's arms and torso at work",
        "a piece of furniture",
    ),
    ("a person standing, seen from the knees up", "a few people around a table"),
    (
        "a person standing on the ground, with legs and shoes",
        "a full body cartoon character",
        "a whole animal, with its legs",
        "a wide shot of a group of people",
        "the interior of a room",
        "a car or a bicycle",
    ),
    (
        "a long shot of small figures in a large space",
        "a wide shot of a large hall",
        "a wide shot of a street",
        "a wide shot of a crowd",
        "a path among trees",
        "a wide underwater scene",
    ),
    (
        "a vast landscape",
        "a landscape with a lake or the sea",
        "a city skyline",
        "an aerial view",
        "an establishing shot of the exterior of a building",
        "a house seen from a distance",
        "a ship, a bridge or a tower seen from far away",
        "the sky, or outer space",
    ),
)
_CARDS = ("a title card, text on a plain background", "white letters on black", "a blank screen")


def implied(memo: Memo, picture: Picture) -> Vectors:
    """The probability of each step. What they lack of 1 goes to its being a title or blank."""
    kinds = (*_SIGHTS, _CARDS)
    (seen,) = picture_meanings(memo, [(picture, WHOLE)])
    odds = [np.exp(LOGITS_PER_COSINE * phrase_meanings(memo, kind) @ seen).sum() for kind in kinds]
    return np.asarray(np.array(odds[:-1]) / sum(odds))
