"""Which shots are set in one place, judged on the set outside the figures."""

from collections.abc import Sequence

import numpy as np

from cinegauge.operators.embeddings import Vectors, backdrops
from cinegauge.operators.grouping import group
from cinegauge.operators.picture import Picture
from cinegauge.operators.subjects import creature_boxes
from cinegauge.operators.viewing import Viewing
from cinegauge.store.memo import Memo

SAME_PLACE = 0.55


def follow_places(viewing: Viewing) -> list[int]:
    """A place number for each shot found, from 1 by first appearance."""
    views = np.array([sets(viewing.memo, shot.pictures).mean(axis=0) for shot in viewing.shots])
    views /= np.linalg.norm(views, axis=1, keepdims=True)
    return group(views @ views.T, SAME_PLACE)


def sets(memo: Memo, pictures: Sequence[Picture]) -> Vectors:
    """How each picture looks around its figures."""
    return backdrops(memo, [(picture, creature_boxes(memo, picture)) for picture in pictures])
