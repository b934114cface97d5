from itertools import combinations, pairwise

import numpy as np
import pytest

from cinegauge.stats.change_points import Series, partition


def error(levels, trends, start, end):
    times = np.arange(start, end)
    line = np.polyval(np.polyfit(times, trends[start:end, 0], 1), times)
    return levels[start:end].var(axis=0).sum() * len(times) + ((trends[times, 0] - line) ** 2).sum()


@pytest.mark.parametrize("seed", range(4))
def test_it_agrees_with_trying_every_partition(seed):
    levels, trends = np.split(np.random.default_rng(seed).normal(size=(15, 3)), [2], axis=1)

    def cost(cuts):
        return sum(error(levels, trends, *part) + 3 for part in pairwise([0, *cuts, 15]))

    every = (list(cuts) for count in range(5) for cuts in combinations(range(1, 15), count))
    best = min((cuts for cuts in every if min(np.diff([0, *cuts, 15])) >= 3), key=cost)
    series = Series(levels, trends)
    assert partition(series, 3, np.arange(16.0), 3) == best
    saved = [cost([c for c in best if c != cut]) - cost(best) + 3 for cut in best]
    assert series.gains(best) == pytest.approx(saved)


def test_parts_far_longer_than_its_memory_are_found():
    levels = np.repeat([0.0, 1, 0], [900, 40, 700]) + np.random.default_rng(0).normal(0, 0.1, 1640)
    ramp = np.linspace(0, 50, 1640)
    assert partition(Series(levels[:, None], ramp[:, None]), 2, np.arange(1641.0), 8) == [900, 940]


def test_a_series_too_short_to_divide_has_no_cuts():
    assert partition(Series(np.eye(3), np.empty((3, 0))), 0.01, np.arange(4.0), 4) == []


def test_the_shortest_part_is_in_time_and_not_in_rows():
    series = Series(np.array([[0.0], [0], [5], [5], [0], [0]]), np.empty((6, 0)))
    assert partition(series, 1, np.array([0, 1, 2, 3, 4, 5, 6]), 2) == [2, 4]
    assert partition(series, 1, np.array([0, 1, 2, 3, 3.9, 5, 6]), 2) != [2, 4]
