"""Scores held against yes or no, under the weights of `resampling`."""

import numpy as np

from cinegauge.stats.bootstrap import NOISE, Flags, Floats, mean_of
from cinegauge.stats.correlation import centred_ranks
from cinegauge.stats.resampling import codes_of, mean, totals


def auc(scores: Floats, truth: Flags, weights: Floats) -> Floats:
    """The chance that a yes scores above a no. A tie counts a half."""
    codes = codes_of(scores)
    ranks = centred_ranks(totals(codes, weights))[codes]
    yes, no = weights[truth], weights[~truth]
    return np.asarray(0.5 + (yes * ranks[truth]).sum(axis=0) / (yes.sum(axis=0) * no.sum(axis=0)))


def accuracy(calls: Flags, truth: Flags, weights: Floats) -> Floats:
    return mean((calls == truth).astype(float), weights)


def balanced_accuracy(calls: Flags, truth: Flags, weights: Floats) -> Floats:
    """The mean of the shares right among the yeses and among the noes."""
    return auc(calls.astype(float), truth, weights)


def f1_scores(calls: Floats, truth: Flags, weights: Floats) -> Floats:
    """A row for each label, which is a column of both. NaN for one that no case has.

    A call is 0 or 1, or the chance of it.
    """
    hits, called, true = ((each.T @ weights) for each in (calls * truth, calls, truth))
    return np.where(true > 0, 2 * hits / np.maximum(called + true, NOISE), np.nan)


def macro_f1(calls: Floats, truth: Flags, weights: Floats) -> Floats:
    return mean_of(f1_scores(calls, truth, weights))


def best_threshold(scores: Floats, truth: Flags) -> float | None:
    """That of the highest F1, halfway between two scores. None if the cases leave no choice."""
    steps, codes = np.unique(-scores, return_inverse=True)
    if len(steps) < 2 or truth.all() or not truth.any():
        return None
    hits, called = np.bincount(codes, truth).cumsum(), np.bincount(codes).cumsum()
    last = int((hits / (called + truth.sum()))[:-1].argmax())
    return float(-steps[last : last + 2].mean())


def majority_accuracy(truth: Flags, weights: Floats) -> Floats:
    """That of always giving the commoner answer."""
    return accuracy(np.full(len(truth), truth.mean() > 0.5), truth, weights)
