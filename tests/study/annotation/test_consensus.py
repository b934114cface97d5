"""Two of three within half a second."""

import random
from itertools import combinations, pairwise, permutations

import pytest

from cinegauge.stats.consensus import consensus


def outcome(marks_s):
    found = consensus(marks_s)
    return found.boundaries_s, [mark.time_s for mark in found.disputed]


@pytest.mark.parametrize(
    ("marks_s", "accepted_s", "disputed_s"),
    [
        pytest.param([[], [], []], [], [], id="no boundary"),
        pytest.param([[2.0], [2.1], [2.4]], [2.1], [], id="three give their median"),
        pytest.param([[2.0], [2.4], []], [2.2], [], id="two give their mean"),
        pytest.param([[0.6], [1.1], []], [0.85], [], id="half a second exactly"),
        pytest.param([[0.6], [1.101], []], [], [0.6, 1.101], id="just over"),
        pytest.param([[1.0, 1.2], [], []], [], [1.0, 1.2], id="nobody seconds themselves"),
        pytest.param([[1.0, 1.3], [1.25], []], [1.275], [1.0], id="a mark seconds only one"),
        pytest.param([[1.0, 1.2], [1.05], [1.1]], [1.05], [1.2], id="one person's double"),
        pytest.param([[1.0, 1.3], [1.0, 1.3], []], [1.0, 1.3], [], id="two people's double"),
        pytest.param([[1.0], [1.4], [1.8]], [1.4], [], id="a chain is one boundary"),
        pytest.param([[1.0, 2.2], [1.4], [1.8]], [1.2, 2.0], [], id="a longer chain"),
        pytest.param([[1.0, 1.6], [1.4, 2.0], []], [1.2, 1.8], [], id="nearest first would fail"),
        pytest.param([[1.0, 1.1], [1.2, 1.3], []], [1.1, 1.2], [], id="interleaved"),
    ],
)
def test_which_marks_are_accepted(marks_s, accepted_s, disputed_s):
    for order in permutations(marks_s):
        assert outcome(order) == (accepted_s, disputed_s)


def test_crowded_marks_keep_every_rule_in_any_order():
    lot = random.Random(0)
    for _ in range(300):
        marks_s = [[n / 10 for n in lot.sample(range(40), lot.randrange(6))] for _ in range(3)]

        found = consensus(marks_s)

        groups = [*found.accepted, *([mark] for mark in found.disputed)]
        given = sorted((person, t) for person, own in enumerate(marks_s) for t in own)
        assert sorted((mark.person, mark.time_s) for g in groups for mark in g) == given
        for group in found.accepted:
            assert len({mark.person for mark in group}) == len(group) > 1
            assert all(b.time_s - a.time_s < 0.501 for a, b in pairwise(group))
        for a, b in combinations(found.disputed, 2):
            assert a.person == b.person or abs(a.time_s - b.time_s) > 0.501
        assert all(outcome(order) == outcome(marks_s) for order in permutations(marks_s))


def test_the_most_marks_that_a_sheet_takes():
    marks_s = [[frame / 30 + person / 1000 for frame in range(200)] for person in range(3)]
    assert [len(marks) for marks in consensus(marks_s).accepted] == [3] * 200
