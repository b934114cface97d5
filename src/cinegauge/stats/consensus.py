"""The boundaries on which several people agree, as in MEV: two of them within half a second.

A mark supports one boundary at most, and a boundary has at most one mark of each person. Of all
the ways to group the marks in their order of time, the one taken has the most pairs of marks that
agree, then the most marks seconded, then the closest groups.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from statistics import median

TOLERANCE_S = 0.5

_Reached = tuple[int, ...]
"""How many of each person's marks are grouped."""
_Merit = tuple[int, int, int]
_Group = list[tuple[int, int]]
"""Each mark's millisecond and person, earliest first."""


@dataclass(frozen=True)
class Mark:
    time_s: float
    person: int


@dataclass(frozen=True)
class Consensus:
    accepted: list[list[Mark]]
    """The marks behind each boundary."""
    disputed: list[Mark]
    """Those that nobody seconds."""

    @property
    def boundaries_s(self) -> list[float]:
        return [round(median(mark.time_s for mark in marks), 3) for marks in self.accepted]


def consensus(marks_s: Sequence[Sequence[float]]) -> Consensus:
    """`marks_s` has each person's marks. Neither the people's order nor the marks' matters."""
    # In whole milliseconds, since 1.1 - 0.6 is more than 0.5.
    own_ms = [sorted({round(1000 * time_s) for time_s in own}) for own in marks_s]
    people = sorted(range(len(own_ms)), key=own_ms.__getitem__)  # So that ties fall one way.
    groups = [
        [Mark(ms / 1000, people[place]) for ms, place in group]
        for group in _best_groups([own_ms[person] for person in people], round(1000 * TOLERANCE_S))
    ]
    return Consensus([g for g in groups if len(g) > 1], [g[0] for g in groups if len(g) == 1])


def _best_groups(marks_ms: list[list[int]], tolerance_ms: int) -> list[_Group]:
    """An alignment of the people's sequences, by dynamic programming."""
    start, end = (0,) * len(marks_ms), tuple(map(len, marks_ms))
    best: dict[_Reached, tuple[_Merit, _Reached, _Group]] = {start: ((0, 0, 0), start, [])}
    by_count: list[list[_Reached]] = [[start], *([] for _ in range(sum(end)))]
    for reached in (each for layer in by_count[:-1] for each in layer):
        for group in _next_groups(marks_ms, reached, tolerance_ms):
            members = {person for _, person in group}
            after = tuple(count + (person in members) for person, count in enumerate(reached))
            merit = _with(best[reached][0], group, tolerance_ms)
            if after not in best:
                by_count[sum(after)].append(after)
            if after not in best or merit > best[after][0]:
                best[after] = merit, reached, group
    groups = []
    while end != start:
        _, end, group = best[end]
        groups.append(group)
    return groups[::-1]


def _next_groups(
    marks_ms: list[list[int]], reached: _Reached, tolerance_ms: int
) -> Iterator[_Group]:
    """The earliest mark that is left, alone or in a chain with others' next marks."""
    first, *others = sorted(
        (own[count], person)
        for person, (own, count) in enumerate(zip(marks_ms, reached, strict=True))
        if count < len(own)
    )
    for size in range(len(others) + 1):
        for group in ([first, *rest] for rest in combinations(others, size)):
            if all(later[0] - earlier[0] <= tolerance_ms for earlier, later in pairwise(group)):
                yield group


def _with(merit: _Merit, group: _Group, tolerance_ms: int) -> _Merit:
    gaps_ms = [later[0] - earlier[0] for earlier, later in combinations(group, 2)]
    agreeing = sum(gap_ms <= tolerance_ms for gap_ms in gaps_ms)
    return merit[0] + agreeing, merit[1] + len(group) * bool(gaps_ms), merit[2] - sum(gaps_ms)
