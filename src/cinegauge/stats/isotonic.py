"""A rising curve through noisy points, and folds that keep groups of them together."""

import numpy as np

from cinegauge.stats.bootstrap import Floats
from cinegauge.stats.resampling import Codes


def rising_knots(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """Isotonic regression, with each flat step drawn in to its centre.

    A line through these knots rises strictly, so it ties far fewer points than the steps would.
    """
    from scipy.optimize import isotonic_regression

    distinct, codes, counts = np.unique(x, return_inverse=True, return_counts=True)
    fit = isotonic_regression(np.bincount(codes, y) / counts, weights=counts)
    starts = fit.blocks[:-1]
    centres = np.add.reduceat(distinct * counts, starts) / fit.weights
    # Rounding must not carry a centre out of its step, past its neighbour's.
    return np.clip(centres, distinct[starts], distinct[fit.blocks[1:] - 1]), fit.x[starts]


def folds_of(groups: Codes, most: int, seed: int) -> Codes:
    """For each case, the fold into which its group is drawn."""
    return (np.random.default_rng(seed).permutation(int(groups.max()) + 1) % most)[groups]
