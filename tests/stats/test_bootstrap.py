import numpy as np
import pytest
from intervals import SCORES, change_coverage, coverage, false_gaps, power
from scipy import stats

from cinegauge.stats.bootstrap import mean_intervals
from cinegauge.stats.gaps import differences


@pytest.fixture
def rng():
    return np.random.default_rng(1)


@pytest.mark.parametrize("name", [name for name in SCORES if not name.startswith("yes or no")])
def test_a_95_percent_interval_covers_93_to_97_percent_at_50_scripts(name, rng):
    assert 0.93 <= coverage(*SCORES[name], 50, 3000, rng) <= 0.97


def test_so_does_that_of_a_change_between_groups(rng):
    assert 0.93 <= change_coverage(50, 3000, rng) <= 0.97


def test_nine_equal_models_are_seldom_told_apart(rng):
    assert 0.02 <= false_gaps(50, 600, rng, lacking=0.1) <= 0.075


def test_the_scripts_asked_for_show_the_gap_four_times_in_five(rng):
    more, share = power(600, rng)
    assert more > 100 and 0.75 <= share <= 0.87


def test_the_interval_is_seeded_and_agrees_with_scipys(rng):
    values = rng.exponential(10, (200, 1))
    theirs = stats.bootstrap([values[:, 0]], np.mean, random_state=rng).confidence_interval
    assert (mean_intervals(values) == mean_intervals(values)).all()
    assert mean_intervals(values)[:, 0] == pytest.approx(theirs, abs=0.15)


def test_scores_that_are_all_at_one_end_get_the_exact_binomial_bound():
    exact = stats.binomtest(20, 20).proportion_ci()
    bounds = mean_intervals(np.tile([1.0, 0.0], (20, 1)), top=1)
    assert bounds.T.ravel() == pytest.approx([exact.low, 1, 0, 1 - exact.low])


def test_one_comparison_is_a_paired_t_test_and_many_are_stricter(rng):
    leads = rng.normal(0.4, 1, (30, 10))
    test, (alone,) = stats.ttest_1samp(leads[:, 0], 0), differences(leads[:, :1])
    assert alone.p == pytest.approx(test.pvalue)
    assert alone.mean + alone.reach == pytest.approx(test.confidence_interval().high)
    among = differences(leads)[0]
    assert alone.p < among.p <= 10 * alone.p and among.reach > alone.reach


def test_copies_of_one_comparison_cost_next_to_nothing(rng):
    leads = rng.normal(0, 1, (100, 1))
    assert differences(np.tile(leads, 20))[0].reach < 1.06 * differences(leads)[0].reach


def test_a_gap_with_no_spread_is_clear_and_rounding_error_is_none():
    steady, same = differences(np.tile([25.0, 1e-14], (12, 1)))
    assert steady.mean > steady.reach and steady.p < 0.001
    assert (same.mean, same.p, same.more) == (0, 1, None)
