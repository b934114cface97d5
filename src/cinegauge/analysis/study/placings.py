"""Each model's figures on one dimension, and the ranks that it may hold."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from cinegauge.analysis.study.duels import duels
from cinegauge.analysis.study.polls import Poll
from cinegauge.analysis.study.records import Placing, figure
from cinegauge.stats.bootstrap import Floats
from cinegauge.stats.crossed import means_on_scale, shares_of, spread_of
from cinegauge.stats.plackett_luce import Fit, groups_compared

_FIGURES = ("mean_rank", "log_worth", "first_share", "mean")


def figures_of(poll: Poll, fit: Fit | None) -> dict[str, Floats]:
    """Each has a row of values, one of lows and one of highs, with a column for each model."""
    found = dict.fromkeys(_FIGURES, np.full((3, len(poll.models)), np.nan))
    found["mean_rank"] = means_on_scale(poll.ranks, poll.levels, (1, poll.size), 1)
    found["first_share"] = shares_of(_firsts(poll.ranks), poll.levels)
    if fit:
        # No ranking moves the worth of a model that always loses, yet it is far from certain.
        reach = spread_of(fit.influence, poll.held, poll.levels, fit.covariance.diagonal()).reach()
        found["log_worth"] = fit.log_worths + np.array([np.zeros(len(reach)), -reach, reach])
    if not poll.ranked:
        given, (low, high) = np.unique(poll.values[poll.held]), poll.scale
        step = np.diff(given).mean() if len(given) > 1 else float(np.isfinite(high))
        found["mean"] = means_on_scale(poll.values, poll.levels, (low, high), step)
    return found


def _matched_means(poll: Poll) -> Floats:
    """By least squares, with a term for each rater's story: lacking a hard one gains nothing."""
    if poll.ranked or poll.held.all() or groups_compared(poll.ranks).any():
        return np.full(len(poll.models), np.nan)
    held = poll.held.astype(float)
    meetings = np.diag(held.sum(axis=0)) - held.T @ (held / held.sum(axis=1, keepdims=True))
    leads = np.nansum(poll.values - np.nanmean(poll.values, axis=1, keepdims=True), axis=0)
    # Only differences matter, and the constant pins their sum.
    merits = np.linalg.solve(meetings + 1, leads)
    return np.asarray(merits + np.nanmean(poll.values - merits, axis=1).mean())


def _firsts(ranks: Floats) -> Floats:
    """Models that tie for first place share it."""
    first = ranks == np.fmin.reduce(ranks, axis=1, keepdims=True)
    return np.where(np.isnan(ranks), np.nan, first / np.maximum(first.sum(1, keepdims=True), 1))


def placings(poll: Poll, fit: Fit | None) -> list[Placing]:
    figures, against, found = figures_of(poll, fit), duels(poll), []
    matched = _matched_means(poll)
    for column, model in enumerate(poll.models):
        own = {name: table[:, column].tolist() for name, table in figures.items()}
        raters, stories = (len(set(codes[poll.held[:, column]])) for codes in poll.levels)
        mean_rank, log_worth, first_share, mean = (figure(own[name][0]) for name in _FIGURES)
        found.append(
            Placing(
                *(model, mean_rank, log_worth, first_share, mean),
                intervals={n: (low, high) for n, (_, low, high) in own.items() if low < high},
                n=int(poll.held[:, column].sum()),
                raters=raters,
                stories=stories,
                coverage=stories / (int(poll.stories.max()) + 1),
                against=against[model],
                matched_mean=figure(matched[column]),
            )
        )
    return found


def in_order(rows: Sequence[Placing], by: str) -> list[Placing]:
    sign = -1 if by == "mean_rank" else 1
    merits = [round(sign * getattr(row, by), 7) for row in rows]
    ranks = [1 + sum(other > own for other in merits) for own in merits]
    found = [_ranked(row, rank, len(rows)) for row, rank in zip(rows, ranks, strict=True)]
    return sorted(found, key=lambda row: row.rank or 0)


def _ranked(row: Placing, rank: int, count: int) -> Placing:
    def left_open(gaps: list[float]) -> tuple[int, int]:
        best, worst = 1 + sum(gap < 0 for gap in gaps), count - sum(gap > 0 for gap in gaps)
        return min(best, rank), max(worst, rank)

    row, own = replace(row, rank=rank), row.against.values()
    if any(duel.p is not None for duel in own):
        best, worst = left_open([duel.gap for duel in own if duel.clear])
        row = replace(row, best_rank=best, worst_rank=worst)
    if any(duel.p_these_stories is not None for duel in own):
        here = left_open([duel.gap for duel in own if duel.clear_on_these])
        row = replace(row, ranks_these_stories=here)
    return row
