"""Whether each query finds its own item first."""

import numpy as np

from cinegauge.stats.bootstrap import Floats

_TIE = 1e-9


def firsts(similarities: Floats) -> Floats:
    """For each row, 1 if its own column is the largest. A tie shares it, as drawing lots would."""
    best = similarities >= similarities.max(axis=1, keepdims=True) - _TIE
    return np.asarray(best.diagonal() / best.sum(axis=1))
