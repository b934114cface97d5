"""A seeded percentile bootstrap for a mean."""

from collections.abc import Sequence

import numpy as np

# With fewer values a resample has too little to vary, and the interval is far too narrow.
MIN_VALUES = 10
_RESAMPLES = 2000


def mean_interval(values: Sequence[float], seed: int = 0) -> tuple[float, float] | None:
    """The 95% interval of the mean, or None when there are too few values for one."""
    if len(values) < MIN_VALUES:
        return None
    resamples = np.random.default_rng(seed).choice(values, (_RESAMPLES, len(values)))
    low, high = np.percentile(resamples.mean(axis=1), [2.5, 97.5])
    return float(low), float(high)
