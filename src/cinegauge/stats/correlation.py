"""Rank correlations, with ties, under the weights of `resampling` and within groups.

Kendall's tau-b corrects for ties on each side. Stuart's tau-c corrects for the number of distinct
values, which suits a fine score held against a coarse rating.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cinegauge.stats.bootstrap import Floats
from cinegauge.stats.resampling import Codes, codes_of, settled, totals

_PAIRS_AT_ONCE = 4_000_000


def centred_ranks(counts: Floats) -> Floats:
    """From the count of each distinct value, in order, to its midrank less the mean rank."""
    return np.asarray(counts.cumsum(axis=0) - (counts + counts.sum(axis=0)) / 2)


def spearman(x: Floats, y: Floats, weights: Floats) -> Floats:
    first, second = (
        centred_ranks(totals(codes, weights))[codes] for codes in map(codes_of, (x, y))
    )
    pairs = (first, second), (first, first), (second, second)
    both, of_x, of_y = (np.einsum("ij,ij,ij->j", weights, *pair) for pair in pairs)
    return np.asarray(both / np.sqrt(of_x * of_y))


def kendall(x: Floats, y: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """Tau-b and tau-c."""
    coarse, fine = sorted(map(codes_of, (x, y)), key=np.max)
    joint = codes_of(fine * len(fine) + coarse)
    counts, size = [totals(codes, weights) for codes in (coarse, fine, joint)], weights.sum(axis=0)
    in_coarse, in_fine, in_either = ((size**2 - (each**2).sum(axis=0)) / 2 for each in counts)
    in_order = coarse[np.unique(joint, return_index=True)[1]]
    excess = in_coarse + in_fine - in_either - 2 * _inversions(in_order, counts[2])
    distinct = np.minimum(*((each > 0).sum(axis=0) for each in counts[:2]))
    return excess / np.sqrt(in_coarse * in_fine), _tau_c(excess, size, distinct)


def _inversions(codes: Codes, weights: Floats) -> Floats:
    """The pairs whose earlier code is the greater, each counted at the first bit that differs."""
    found = np.zeros(weights.shape[1])
    for bit in range(int(codes.max()).bit_length()):
        order = np.argsort(codes >> (bit + 1), kind="stable")
        prefix, is_high = codes[order] >> (bit + 1), (codes[order] >> bit) % 2 == 1
        highs, lows = np.flatnonzero(is_high), np.flatnonzero(~is_high)
        passed = np.vstack([np.zeros_like(found), weights[order[highs]].cumsum(axis=0)])
        first = np.searchsorted(prefix[highs], prefix[lows])
        earlier = passed[np.searchsorted(highs, lows)] - passed[first]
        found += np.einsum("ij,ij->j", weights[order[lows]], earlier)
    return found


def _tau_c(excess: Floats, size: Floats, distinct: Floats) -> Floats:
    return 2 * excess * distinct / (size**2 * (distinct - 1))


@dataclass(frozen=True)
class Orderings:
    """How `x` orders each of many small sets against `y`. A figure is NaN where a side is flat."""

    spearman: Floats
    tau_b: Floats
    tau_c: Floats
    pairs: Floats
    """Those that `y` tells apart."""
    in_order: Floats
    """Those of them that `x` orders alike. A tie counts a half."""


def by_row(x: Floats, y: Floats) -> Orderings:
    """Each row is a set. What a set lacks is NaN on both sides."""
    return Orderings(*_by_row(x, y))


def by_group(x: Floats, y: Floats, groups: Codes) -> Orderings:
    sizes, order = np.bincount(groups), np.argsort(groups, kind="stable")
    figures = np.empty((5, len(sizes)))
    for size in np.unique(sizes):
        members = order[sizes[groups[order]] == size].reshape(-1, size)
        figures[:, sizes == size] = _by_row(x[members], y[members])
    return Orderings(*figures)


def _by_row(x: Floats, y: Floats) -> Floats:
    step = max(1, _PAIRS_AT_ONCE // x.shape[1] ** 2)
    blocks = (slice(start, start + step) for start in range(0, len(x), step))
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.hstack([_pairwise(x[rows], y[rows]) for rows in blocks])


def _pairwise(x: Floats, y: Floats) -> Floats:
    def pairs(signs: NDArray[np.int8]) -> Floats:
        return np.asarray(signs.sum(axis=(1, 2)) / 2)

    first, second = _signs(x), _signs(y)
    of_x, of_y = first.sum(axis=2, dtype=float), second.sum(axis=2, dtype=float)
    rho = (of_x * of_y).sum(axis=1) / np.sqrt((of_x**2).sum(axis=1) * (of_y**2).sum(axis=1))
    excess, told = pairs(first * second), pairs(np.abs(second))
    tau_b = excess / np.sqrt(pairs(np.abs(first)) * told)
    tau_c = _tau_c(excess, np.isfinite(x).sum(axis=1), np.minimum(_distinct(x), _distinct(y)))
    return np.stack([rho, tau_b, tau_c, told, (told + excess) / 2])


def _signs(rows: Floats) -> NDArray[np.int8]:
    above = (rows[:, :, None] > rows[:, None, :]).astype(np.int8)
    return above - above.transpose(0, 2, 1)


def _distinct(rows: Floats) -> Floats:
    return np.asarray(1.0 + (np.diff(np.sort(rows, axis=1), axis=1) > 0).sum(axis=1))


def positions(values: Floats, groups: Codes) -> Floats:
    """Each value's midrank within its group, from 0 to 1, so that groups of any size compare."""
    codes, sizes = codes_of(groups * len(values) + codes_of(values)), np.bincount(groups)
    counts = np.bincount(codes)
    ranks = (counts.cumsum() - counts / 2)[codes] - (sizes.cumsum() - sizes)[groups]
    return np.asarray(ranks / sizes[groups])


def mean_of_others(values: Floats, groups: Codes) -> Floats:
    """For each value, the mean of the rest of its group. NaN for one that is alone."""
    rest = np.bincount(groups)[groups] - 1
    sums = np.bincount(groups, values)[groups] - values
    return settled(sums / np.where(rest > 0, rest, np.nan))
