"""How well a picture is described as a mix of two others."""

from dataclasses import dataclass

import cv2
import numpy as np

from cinegauge.operators.likeness import Image, Thumbnail, warped_onto, without_bars

_BROAD = (9, 9)  # A seventh of the width: about as far as a picture moves in a dissolve.


@dataclass(frozen=True)
class Blend:
    """The mix of two pictures that comes closest to a third."""

    share: float
    """Of the second picture: 0 at the start of a dissolve and 1 at its end."""
    gap: float
    """The root mean square difference of the two, in levels."""
    _gap: Image
    _rest: Image

    @property
    def misfit(self) -> float:
        """What the mix leaves over, against the gap between the two. 0.87 if all are unrelated."""
        return cv2.norm(self._rest) / (cv2.norm(self._gap) + 1e-3)

    @property
    def broad_misfit(self) -> float:
        """The same for broad shapes alone, which a little movement does not disturb."""
        return cv2.norm(cv2.blur(self._rest, _BROAD)) / (
            cv2.norm(cv2.blur(self._gap, _BROAD)) + 1e-3
        )


def fit_blend(before: Thumbnail, middle: Thumbnail, after: Thumbnail) -> Blend:
    a, m, b = without_bars(before, middle, after)
    gap, moved = b - a, m - a
    energy = float(np.vdot(gap, gap)) + 1e-6
    share = float(np.vdot(moved, gap)) / energy
    return Blend(share, (energy / gap.size) ** 0.5, gap, moved - share * gap)


def share_in_place(ends: tuple[Thumbnail, Thumbnail], step: tuple[Thumbnail, Thumbnail]) -> float:
    """How much of a short step's progress from one end to the other is not due to movement."""
    first, last, a, b = without_bars(*ends, *step)
    way = cv2.blur(last - first, _BROAD)
    progress = float(np.vdot(b - a, way))
    return float(np.vdot(warped_onto(a, b) - a, way)) / progress if progress > 0 else 0.0
