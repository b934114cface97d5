"""Dealing whole films out to folds, so that each fold has about its share of every label."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from cinegauge.errors import InputError
from cinegauge.stats.bootstrap import Flags
from cinegauge.stats.resampling import Codes, totals
from cinegauge.training.operator.frames import LabelledFrame
from cinegauge.training.operator.twins import twins_among

_FEWEST = 3  # One to fit, one to tune and one to test.


@dataclass(frozen=True)
class Split:
    films: Codes
    """Each frame's. Films that share a picture are one, and so are twins that have no film."""
    folds: Codes

    @property
    def count(self) -> int:
        return int(self.folds.max()) + 1


def split_by_film(frames: Sequence[LabelledFrame], truth: Flags, folds: int, seed: int) -> Split:
    films = _films(frames)
    if (count := int(films.max()) + 1) < _FEWEST:
        raise InputError(
            f"A head needs frames of {_FEWEST} films or more, to be fitted, tuned and tested on "
            f"different ones, and these are of {count}. Films that share a picture count as one."
        )
    # The last column stands for all frames, so that the folds are of a size too.
    held = totals(films, np.column_stack([truth, np.ones(len(truth))]))
    shares = held / held.sum(axis=0)
    dealt, fold_of = np.zeros((min(folds, count), shares.shape[1])), np.zeros(count, np.intp)
    by_lot = np.random.default_rng(seed).permutation(count)
    for film in sorted(by_lot, key=lambda film: -shares[film].max()):
        fold_of[film] = (dealt @ shares[film]).argmin()
        dealt[fold_of[film]] += shares[film]
    return Split(films, fold_of[films])


def _films(frames: Sequence[LabelledFrame]) -> Codes:
    together = DisjointSet(range(len(frames)))
    firsts: dict[str, int] = {}
    for number, frame in enumerate(frames):
        for film in frame.films:
            together.merge(firsts.setdefault(film, number), number)
    for first, second in twins_among(np.stack([frame.seen.sketch for frame in frames])):
        together.merge(first, second)
    films = np.zeros(len(frames), np.intp)
    for code, members in enumerate(sorted(together.subsets(), key=min)):
        films[list(members)] = code
    return films
