"""Sorting things into groups by how alike they are."""

import numpy as np
from numpy.typing import NDArray

# So far that no average over a group, however large, brings two such things together.
_NEVER = 1e12


def group(
    alike: NDArray[np.float64], least: float, apart: NDArray[np.bool_] | None = None
) -> list[int]:
    """A number for each thing, from 1 by first appearance.

    Groups join, the most alike first, while their mean likeness is `least` or more. The mean
    keeps one doubtful view from chaining two groups. Pairs marked `apart` never join.
    """
    if len(alike) < 2:
        return [1] * len(alike)
    from scipy.cluster.hierarchy import fcluster, linkage

    distances = np.clip(1 - alike, 0, None)
    if apart is not None:
        distances[apart] = _NEVER
    tree = linkage(distances[np.triu_indices(len(alike), 1)], "average")
    numbers: dict[int, int] = {}
    return [numbers.setdefault(g, len(numbers) + 1) for g in fcluster(tree, 1 - least, "distance")]
