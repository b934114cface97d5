"""Raters who hurried or paid no attention. Disagreeing with the others is no fault."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np

from cinegauge.analysis.agreement.ratings import Rating
from cinegauge.analysis.study.returns import Returns

Reason = Literal["rushed", "failed a check", "followed the order shown", "gave one grade"]

LEAST_PACE_S = 0.5
_BEYOND_CHANCE = 0.001

_Order = tuple[str, ...]
_Answers = set[tuple[tuple[str, str], float]]
"""Each metric with each value that it was given."""


def flagged(returns: Returns) -> dict[str, list[Reason]]:
    """Only those with a reason."""
    conduct = returns.conduct.items()
    ranks = [rating for rating in returns.ratings if rating.is_rank and rating.position]
    found: dict[Reason, set[str]] = {
        "rushed": {name for name, c in conduct if c.pace_s is not None and c.pace_s < LEAST_PACE_S},
        "failed a check": {name for name, c in conduct if c.checks_failed},
        "followed the order shown": {*_following(ranks, 1), *_following(ranks, -1)},
        "gave one grade": set(_unvarying([r for r in returns.ratings if not r.is_rank])),
    }
    return {
        rater: [reason for reason, raters in found.items() if rater in raters]
        for rater in sorted(set().union(*found.values()))
    }


def _following(ranks: Sequence[Rating], direction: int) -> Iterator[str]:
    """Those who, for half of their stories or more, mostly gave back the order shown.

    A story counts once, since an honest rater may well rank it alike on every dimension.
    """
    sheets = _orders(ranks, direction)
    given: dict[str, Counter[_Order]] = defaultdict(Counter)
    for (_, story), rankings in sheets.items():
        given[story].update(order for order, _ in rankings)
    followed, chances = Counter[str](), defaultdict[str, list[float]](list)
    for (rater, story), rankings in sheets.items():
        followed[rater] += 2 * sum(order == shown for order, shown in rankings) > len(rankings)
        # Where the others give that order too, it may simply be the right one.
        others, shown = given[story] - Counter(order for order, _ in rankings), rankings[0][1]
        usual = others[shown] / max(others.total(), 1)
        chances[rater].append(max(usual, 1 / math.factorial(len(shown))))
    for rater, own in chances.items():
        if 2 * followed[rater] >= len(own) and _at_least(followed[rater], own) < _BEYOND_CHANCE:
            yield rater


def _orders(
    ranks: Sequence[Rating], direction: int
) -> dict[tuple[str, str], list[tuple[_Order, _Order]]]:
    """For each rater and story, the models as each ranking has them and as they were shown."""
    rankings = defaultdict[tuple[object, ...], list[Rating]](list)
    for r in ranks:
        rankings[r.rater, r.item.script, r.item.protocol, r.item.metric, r.item.part].append(r)
    sheets = defaultdict[tuple[str, str], list[tuple[_Order, _Order]]](list)
    for own in rankings.values():
        if len({r.value for r in own}) == len({r.position for r in own}) == len(own) > 1:
            order = tuple(r.item.model for r in sorted(own, key=lambda r: r.value))
            shown = tuple(r.item.model for r in sorted(own, key=lambda r: r.position or 0))
            sheets[own[0].rater, own[0].item.script].append((order, shown[::direction]))
    return sheets


def _at_least(count: int, chances: Sequence[float]) -> float:
    odds = np.ones(1)
    for chance in chances:
        odds = np.convolve(odds, [1 - chance, chance])
    return float(odds[count:].sum())


def _unvarying(grades: Sequence[Rating]) -> Iterator[str]:
    """Those who gave every video the same answers, where the others saw differences."""
    videos: dict[tuple[object, ...], dict[str, _Answers]] = defaultdict(lambda: defaultdict(set))
    habits: dict[str, _Answers] = defaultdict(set)
    for rating in grades:
        item = rating.item
        answer = (item.protocol, item.metric), rating.value
        videos[item.model, item.script, item.sample][rating.rater].add(answer)
        habits[rating.rater].add(answer)
    for rater, habit in habits.items():
        if len(dict(habit)) == len(habit) and _chance(rater, habit, videos) < _BEYOND_CHANCE:
            yield rater


def _chance(
    rater: str, habit: _Answers, videos: dict[tuple[object, ...], dict[str, _Answers]]
) -> float:
    """That one of the others would have given those answers to all of this rater's videos."""
    usual = dict(habit)
    alike = {
        video: [
            all(usual.get(metric, value) == value for metric, value in answers)
            for other, answers in by_rater.items()
            if other != rater
        ]
        for video, by_rater in videos.items()
    }
    anywhere = (1 + sum(map(sum, alike.values()))) / (1 + sum(map(len, alike.values())))
    seen = (alike[video] for video, by_rater in videos.items() if rater in by_rater)
    return math.prod((anywhere + sum(others)) / (1 + len(others)) for others in seen)
