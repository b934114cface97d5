import numpy as np
import pytest

from cinegauge.operators.alignment import align

GOOD, SAME_STORY, UNRELATED = 0.14, 0.07, 0.0


def aligned(found, asked="ABC", cuts=None):
    """Each letter of a found shot is three keyframes that show the scripted shot of that letter."""

    def cosines(letter):
        other = SAME_STORY if letter in asked else UNRELATED
        return [GOOD if letter == shot else other for shot in asked]

    matrices = [np.repeat([cosines(c) for c in shot], 3, axis=0) for shot in found.split()]
    alignment = align(matrices, cuts or [0] * len(asked))
    return [(match.status, *match.found) for match in alignment.matches], list(alignment.extra)


@pytest.mark.parametrize(
    ("found", "matches", "extra"),
    [
        ("A B C", [("found", 0), ("found", 1), ("found", 2)], []),
        ("B C", [("missing",), ("found", 0), ("found", 1)], []),
        ("A C", [("found", 0), ("missing",), ("found", 1)], []),
        ("A x B C", [("found", 0), ("found", 2), ("found", 3)], [1]),
        ("AB C", [("merged", 0), ("merged", 0), ("found", 1)], []),
        ("ABC", [("merged", 0), ("merged", 0), ("merged", 0)], []),
        ("A", [("found", 0), ("missing",), ("missing",)], []),
        ("A B B C", [("found", 0), ("split", 1, 2), ("found", 3)], []),
    ],
)
def test_one_fault_does_not_shift_the_later_shots(found, matches, extra):
    assert aligned(found) == (matches, extra)


def test_a_shot_out_of_order_is_found_where_it_is():
    matches, extra = aligned("A C B")
    assert [found for _, found in matches] == [0, 2, 1]
    assert [status for status, _ in matches].count("moved") == 1
    assert extra == []


def test_a_cut_asked_for_in_prose_is_no_split():
    assert aligned("A B B C", cuts=[0, 1, 0]) == ([("found", 0), ("found", 1, 2), ("found", 3)], [])


def test_shots_that_content_cannot_tell_apart_pair_off_in_order():
    noise = np.random.default_rng(0).normal(0.1, 0.003, (4, 3, 4))
    assert [match.found for match in align(list(noise), [0] * 4).matches] == [
        (i,) for i in range(4)
    ]


def test_each_merged_shot_has_its_own_stretch():
    take = np.array([[GOOD, SAME_STORY]] * 2 + [[SAME_STORY, GOOD]] * 4)
    assert [match.frames for match in align([take], [0, 0]).matches] == [(0, 2), (2, 6)]
