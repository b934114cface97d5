"""The statistics that the benchmarks print."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.stats import binomtest, rankdata

_RESAMPLES = 1000


@dataclass(frozen=True)
class Figure:
    """One line of a benchmark's table."""

    what: str
    n: int
    ours: str
    beside: str = ""
    """A peer's figure from the same run, or a blind baseline's, with its name."""


def show(figures: Iterable[Figure]) -> None:
    print("| Measured | n | cinegauge | Beside it |\n|---|---|---|---|", flush=True)
    for figure in figures:
        print(f"| {figure.what} | {figure.n} | {figure.ours} | {figure.beside} |", flush=True)


def share(hits: Sequence[bool]) -> str:
    """The share that is true, with Wilson's 95% interval, which does not collapse at 0 or 1."""
    low, high = binomtest(int(sum(hits)), len(hits)).proportion_ci(method="wilson")
    return f"{np.mean(hits):.2f} ({low:.2f} to {high:.2f})"


def auc(true: Sequence[float], false: Sequence[float]) -> float:
    """The chance that a true case reads higher than a false one."""
    ranks = rankdata([*true, *false])[: len(true)]
    return float((ranks.sum() - len(true) * (len(true) + 1) / 2) / (len(true) * len(false)))


def with_interval(statistic: Callable[[list], float], groups: Sequence[Sequence]) -> str:
    """A statistic of all the cases, and its 95% interval from resampling whole groups."""
    rng = np.random.default_rng(0)
    draws = rng.integers(len(groups), size=(_RESAMPLES, len(groups)))
    values = [statistic([case for i in draw for case in groups[i]]) for draw in draws]
    low, high = np.nanpercentile(values, [2.5, 97.5])
    whole = statistic([case for group in groups for case in group])
    return f"{whole:.2f} ({low:.2f} to {high:.2f})"


def separation(groups: Sequence[Sequence[Sequence[float]]]) -> str:
    """How well readings part, from groups of (reading without the fault, reading with it)."""
    pairs = [pair for group in groups for pair in group]
    area = with_interval(lambda cases: auc(*zip(*cases, strict=True)), groups)
    right = sum(without > faulty for without, faulty in pairs)
    medians = "{:.2f} and {:.2f}".format(*np.median(pairs, axis=0))
    return f"AUC {area}; the fault reads lower in {right} of {len(pairs)}; medians {medians}"
