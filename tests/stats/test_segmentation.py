import math

import pytest

from cinegauge.stats.segmentation import equal_slices, events_between, scores


def cut(*times_s, end_s=10.0):
    return events_between(0.0, times_s, end_s)


def test_a_case_worked_by_hand():
    # 2.4 finds 2, and 9 finds nothing within 0.5 s. IoUs: 2/2.4, 3/6.6, and 1/2.
    found = scores(cut(2.4, 9), cut(2, 5, 8))
    assert found == pytest.approx((1, 1 / 4, 1 / 2, 1 / 3, 2 / 5, 4 / 7))


def test_one_boundary_cannot_answer_two_nor_two_answer_one():
    assert scores(cut(4.9, 5.1), cut(5))[2:4] == (0.5, 1.0)
    assert scores(cut(5), cut(4.9, 5.1))[2:4] == (1.0, 0.5)


def test_the_matching_is_the_best_and_not_the_nearest_first():
    # Pairing 3.5 with 3.6, its nearest, would leave 4.05 with none.
    assert scores(cut(3.5, 4.05), cut(3.05, 3.6)).f1 == 1


def test_the_limits_are_inclusive_despite_rounding():
    assert scores(cut(1.1), cut(0.6)).f1 == 1
    assert scores(cut(1.101), cut(0.6)).f1 == 0
    assert scores([(0.1, 0.2)], [(0.1, 0.1 + 0.2)]).segment_f1 == 1
    assert scores([(0.1, 0.2)], [(0.1, 0.3)], least_iou=0.6).segment_f1 == 0


def test_one_event_has_no_boundaries_wherever_its_ends_are():
    same = scores([(0, 10)], [(1, 9)])
    assert (same.count_error, same.f1, same.segment_f1) == (0, 1, 1)
    assert math.isnan(same.precision) and math.isnan(same.recall)
    split, joined = scores(cut(3), cut()), scores(cut(), cut(3))
    assert split == pytest.approx((1, 1, 0, math.nan, 0, 2 / 3), nan_ok=True)
    assert joined == pytest.approx((1, 0.5, math.nan, 0, 0, 2 / 3), nan_ok=True)


@pytest.mark.parametrize(("time_s", "f1"), [(2.4, 0), (2.5, 1), (4.5, 1), (6.5, 1), (6.6, 0)])
def test_a_gap_in_the_reference_is_one_wide_boundary(time_s, f1):
    assert scores(cut(time_s), [(0, 3), (6, 10)]).f1 == f1


def test_leaving_a_wide_gap_earns_no_boundary():
    assert scores([(0, 1), (9, 10)], cut(2)).f1 == 0


def test_finding_nothing_earns_nothing_even_against_one_event():
    found = scores([], cut())
    assert (found.relative_count_error, found.f1, found.segment_f1) == (1, 0, 0)


def test_equal_slices():
    assert equal_slices(1, 7, 3) == [(1, 3), (3, 5), (5, 7)]
    assert equal_slices(1, 7, 0) == []
