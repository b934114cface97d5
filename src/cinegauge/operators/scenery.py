"""Which pictures hold a scene, as a black frame, a flat colour or a few pixels do not."""

import numpy as np

from cinegauge.operators.picture import Picture
from cinegauge.operators.viewing import Excerpt

VERSION = 1
_FEWEST_PX = 32
_FLAT_LEVELS = 2.5  # Grain and dither, once averaged over a patch.


def scenes(excerpt: Excerpt) -> list[Picture]:
    """Those of the excerpt's pictures in which there is something to see."""
    pictures = excerpt.pictures
    holding = excerpt.memo.recall_each(
        pictures,
        lambda picture: ("holds a scene", VERSION, picture.digest),
        bool,
        lambda lacking: list(map(_holds_a_scene, lacking)),
    )
    return [picture for picture, holds in zip(pictures, holding, strict=True) if holds]


def _holds_a_scene(picture: Picture) -> bool:
    image = picture.image().convert("RGB")
    patches = np.asarray(image.resize((_FEWEST_PX, _FEWEST_PX)))
    return min(image.size) >= _FEWEST_PX and bool(patches.std(axis=(0, 1)).max() > _FLAT_LEVELS)
