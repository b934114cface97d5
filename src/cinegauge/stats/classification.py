"""Scores held against yes or no, under the weights of `resampling`."""

import numpy as np

from cinegauge.stats.bootstrap import Flags, Floats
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


def majority_accuracy(truth: Flags, weights: Floats) -> Floats:
    """That of always giving the commoner answer."""
    return accuracy(np.full(len(truth), truth.mean() > 0.5), truth, weights)
