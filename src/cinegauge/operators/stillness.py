"""Whether anything at all happens between a few frames. A frozen picture wins most measures.

A codec redraws a held picture at each keyframe, by up to about 20 levels, but finely and all over.
Movement is either broad or, like a blink, in one place.
"""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cinegauge.operators.picture import Picture
from cinegauge.store.memo import Memo

VERSION = 2
_SIZE = (96, 54)
_MOST_CHANGED = 5  # Cells.
_BROAD_CELLS = 1.5
_BROAD_LEVELS, _LOCAL_LEVELS = 5.0, 10.0  # Of 255.
_STANDS_OUT = 5.5  # Times the change that a tenth of the picture reaches.
_DRIFT = 0.1  # Of the brightness. More than this is light that changes.


def is_frozen(memo: Memo, pictures: Sequence[Picture]) -> bool:
    """True of a lone picture too."""
    return not any(
        memo.recall(("moves", VERSION, a.digest, b.digest), bool, partial(_moves, a, b))
        for a, b in pairwise(pictures)
    )


def _moves(*pictures: Picture) -> bool:
    first, second = (
        np.asarray(picture.image().resize(_SIZE, Image.Resampling.BOX), np.float32)
        for picture in pictures
    )
    gain = np.clip((first.mean() + 1) / (second.mean() + 1), 1 - _DRIFT, 1 + _DRIFT)
    change = gain * second - first
    broad = np.abs(cv2.GaussianBlur(change, (0, 0), _BROAD_CELLS)).mean(axis=2)
    fine = np.abs(change.mean(axis=2))
    grain = float(np.percentile(fine, 90)) + 0.5
    return _peak(broad) > _BROAD_LEVELS or _peak(fine) > max(_LOCAL_LEVELS, _STANDS_OUT * grain)


def _peak(change: NDArray[np.float32]) -> float:
    return float(np.sort(change, axis=None)[-_MOST_CHANGED:].mean())
