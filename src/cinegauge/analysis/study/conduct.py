"""Raters who hurried or paid no attention. Disagreeing with the others is no fault."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal

import numpy as np

from cinegauge.analysis.agreement.ratings import Rating
from cinegauge.analysis.study.returns import Returns

Reason = Literal["rushed", "failed a check", "followed the order shown", "gave one grade"]

LEAST_PACE_S = 0.5
_BEYOND_CHANCE = 0.001

_Order = tuple[str, ...]
_Answer = tuple[tuple[str, str], float]
"""A metric, and a value that it was given."""
_Video = tuple[str, str, int | None]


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
    given = Counter((story, order) for (_, story), own in sheets.items() for order, _ in own)
    in_all = Counter(story for story, _ in given.elements())
    followed, chances = Counter[str](), defaultdict[str, list[float]](list)
    for (rater, story), rankings in sheets.items():
        followed[rater] += 2 * sum(order == shown for order, shown in rankings) > len(rankings)
        # Where the others give that order too, it may simply be the right one.
        shown = rankings[0][1]
        others = given[story, shown] - sum(order == shown for order, _ in rankings)
        usual = others / max(in_all[story] - len(rankings), 1)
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
    said: dict[str, dict[_Video, set[_Answer]]] = defaultdict(lambda: defaultdict(set))
    for rating in grades:
        item = rating.item
        answer = (item.protocol, item.metric), rating.value
        said[rating.rater][item.model, item.script, item.sample].add(answer)
    raters = Counter(video for own in said.values() for video in own)
    in_all = raters.total()

    @cache
    def in_keeping(habit: frozenset[_Answer]) -> tuple[Counter[_Video], int]:
        """How many raters of each video gave those answers, and their sum."""
        usual = dict(habit)
        found = Counter(
            video
            for own in said.values()
            for video, answers in own.items()
            if all(usual.get(metric, value) == value for metric, value in answers)
        )
        return found, found.total()

    for rater, own in said.items():
        habit = frozenset[_Answer]().union(*own.values())
        if len(own) > 1 and len(dict(habit)) == len(habit):
            alike, alike_in_all = in_keeping(habit)
            # The others' rate on any video stands in for this rater's own vote on each.
            anywhere = (1 + alike_in_all - len(own)) / (1 + in_all - len(own))
            if math.prod((anywhere + alike[v] - 1) / raters[v] for v in own) < _BEYOND_CHANCE:
                yield rater
