"""Whether anything at all happens between a few frames. A frozen picture wins most measures."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import numpy as np
from PIL import Image

from cinegauge.operators.picture import Picture
from cinegauge.store.memo import Memo

VERSION = 1
_SIZE = (96, 54)  # Small enough to average grain away, and large enough to keep a blink.
_MOST_CHANGED = 5  # Cells.
# In levels of 255. A codec refines a held picture by up to about 2 as it plays.
FROZEN_BELOW = 4.0


def change(memo: Memo, pictures: Sequence[Picture]) -> float:
    """The largest local change of level from one picture to the next. 0 for a lone picture."""
    steps = [
        memo.recall(("change", VERSION, a.digest, b.digest), float, partial(_step, a, b))
        for a, b in pairwise(pictures)
    ]
    return max(steps, default=0.0)


def is_frozen(memo: Memo, pictures: Sequence[Picture]) -> bool:
    return change(memo, pictures) < FROZEN_BELOW


def _step(*pictures: Picture) -> float:
    first, second = (
        np.asarray(picture.image().resize(_SIZE, Image.Resampling.BOX), np.float64)
        for picture in pictures
    )
    return float(np.sort(np.abs(second - first).mean(axis=2), axis=None)[-_MOST_CHANGED:].mean())
