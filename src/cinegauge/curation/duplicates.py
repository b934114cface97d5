"""Finding near-duplicates among many videos.

Comparing every pair would take the square of the time. So each video is compared only with the
few whose outlines, their mean pictures, are nearest to its own.
"""

import math
from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cinegauge.curation.records import Candidate, Reading
from cinegauge.curation.sketches import difference
from cinegauge.operators.flow import Pixels

_NEIGHBOURS, _REACH = 4, 0.3
_SLACK = 1.0  # An exact search is nearly quadratic. This one is sure only to half the reach.
_SKETCHES_KEPT = 64


class Likeness(NamedTuple):
    other: int
    difference: float
    is_copy: bool = False
    """Byte for byte."""


class Index:
    """It knows videos by their numbers in the ledger."""

    def __init__(self) -> None:
        self._outlines = array("f")
        self._ranks: dict[int, tuple[float, ...]] = {}
        self._originals: dict[str | None, int] = {}
        self._copies: dict[int, int] = {}

    def add(
        self, number: int, found: Candidate, outline: Sequence[float], edited: bool = False
    ) -> None:
        assert found.info
        if (original := self._originals.setdefault(found.sha256, number)) != number:
            self._copies[number] = original
            return
        self._outlines.extend(outline)
        # The best of a group is one that goes on, that people worked on, and then the finest.
        pixels, length_s = found.info.width * found.info.height, round(found.info.duration_s, 1)
        sharpness = found.takes[0].readings.get("sharpness", Reading(value=0)).value
        self._ranks[number] = (not found.kept, not edited, -pixels, -length_s, -sharpness)

    def likenesses(
        self, sketches: Callable[[int], Pixels | None], limit: float
    ) -> dict[int, Likeness]:
        """Videos that differ by less than `limit` form a group, and all but its best get that one.

        Any other gets the most alike of those that it was compared with, if there were any.
        """
        from scipy.cluster.hierarchy import DisjointSet

        sketches, groups = lru_cache(_SKETCHES_KEPT)(sketches), DisjointSet(self._ranks)
        near: dict[int, Likeness] = {}
        apart: dict[int, Likeness] = {}
        for first, second in self._pairs():
            if (ours := sketches(first)) is None or (theirs := sketches(second)) is None:
                continue
            if (levels := difference(ours, theirs)) < limit:
                groups.merge(first, second)
            for one, other in ((first, second), (second, first)):
                table = near if levels < limit else apart
                if levels < (table[one].difference if one in table else math.inf):
                    table[one] = Likeness(other, levels)
        for group in groups.subsets():
            best, *rest = sorted(group, key=lambda number: (self._ranks[number], number))
            apart |= {number: Likeness(best, near[number].difference) for number in rest}
        return apart | {copy: Likeness(first, 0.0, True) for copy, first in self._copies.items()}

    def _pairs(self) -> Iterator[tuple[int, int]]:
        from scipy.spatial import KDTree

        if not (numbers := list(self._ranks)):
            return
        outlines = np.reshape(self._outlines, (len(numbers), -1))
        _, near = KDTree(outlines).query(
            outlines, _NEIGHBOURS + 1, _SLACK, distance_upper_bound=_REACH
        )
        own = np.broadcast_to(np.arange(len(numbers))[:, None], near.shape)
        real = (near < len(numbers)) & (near != own)
        for first, second in np.unique(np.sort(np.column_stack([own[real], near[real]])), axis=0):
            yield numbers[first], numbers[second]
