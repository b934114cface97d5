"""The weighted statistics, against other implementations run on the rows that the weights mean."""

import krippendorff
import numpy as np
import pytest
from scipy import stats

from cinegauge.stats import classification, correlation
from cinegauge.stats.isotonic import folds_of, rising_knots
from cinegauge.stats.reliability import alpha
from cinegauge.stats.resampling import estimates, mean, settled


def sample(levels, size=60):
    rng = np.random.default_rng(levels)
    x = rng.normal(size=size).round(1)
    y = np.floor(stats.norm.cdf(x + rng.normal(size=size)) * levels)
    return x, y, rng.integers(0, 4, (size, 5))


@pytest.mark.parametrize("levels", [2, 5, 1000])
def test_weighted_correlations_are_those_of_the_repeated_rows(levels):
    x, y, weights = sample(levels)
    rho = correlation.spearman(x, y, weights.astype(float))
    tau_b, tau_c = correlation.kendall(x, y, weights.astype(float))
    for index, times in enumerate(weights.T):
        rows = x.repeat(times), y.repeat(times)
        assert rho[index] == pytest.approx(stats.spearmanr(*rows).statistic)
        assert tau_b[index] == pytest.approx(stats.kendalltau(*rows).statistic)
        assert tau_c[index] == pytest.approx(stats.kendalltau(*rows, variant="c").statistic)


def test_each_group_is_ordered_on_its_own():
    x, y, _ = sample(5)
    groups = np.random.default_rng(0).permutation(np.repeat(range(5), [8, 12, 8, 20, 12]))
    found = correlation.by_group(x, y, groups)
    for group in range(5):
        rows = x[groups == group], y[groups == group]
        assert found.spearman[group] == pytest.approx(stats.spearmanr(*rows).statistic)
        assert found.tau_b[group] == pytest.approx(stats.kendalltau(*rows).statistic)
        assert found.tau_c[group] == pytest.approx(stats.kendalltau(*rows, variant="c").statistic)


def test_a_pair_that_people_tie_is_left_out_and_one_that_the_machine_ties_is_a_half():
    found = correlation.by_row(np.array([[1, 2, 2, 0, np.nan]]), np.array([[1, 2, 3, 3, np.nan]]))
    assert (found.pairs[0], found.in_order[0]) == (5, 2.5)


def test_auc_is_mann_whitneys():
    x, y, weights = sample(2)
    areas = classification.auc(x, y > 0, weights.astype(float))
    for area, times in zip(areas, weights.T, strict=True):
        yes, no = (x.repeat(times)[y.repeat(times) == label] for label in (1, 0))
        assert area == pytest.approx(stats.mannwhitneyu(yes, no).statistic / len(yes) / len(no))


@pytest.mark.parametrize("level", ["nominal", "ordinal", "interval", "ratio"])
@pytest.mark.parametrize("spread", [1, 60])
def test_alpha_is_the_krippendorff_packages(level, spread):
    rng = np.random.default_rng(1)
    table = np.abs(spread * (rng.integers(0, 5, (90, 1)) + rng.normal(size=(90, 4)))).round()
    table[:, 1:][rng.random((90, 3)) < 0.3] = np.nan
    units, _ = np.nonzero(np.isfinite(table))
    weights = rng.integers(0, 3, (90, 2))
    ours = alpha(table[np.isfinite(table)], units, level, weights.astype(float))
    for found, times in zip(ours, weights.T, strict=True):
        theirs = krippendorff.alpha(table.repeat(times, axis=0).T, level_of_measurement=level)
        assert found == pytest.approx(theirs)


def of_mean(values, groups, **options):
    return estimates(lambda weights: {"mean": mean(values, weights)}, groups, **options)["mean"]


def test_an_interval_draws_whole_groups_so_copies_within_one_do_not_narrow_it():
    values = np.random.default_rng(0).normal(size=30)
    once, copied = of_mean(values, range(30)), of_mean(values.repeat(8), np.repeat(range(30), 8))
    assert copied.interval == pytest.approx(once.interval)
    assert of_mean(values, range(30), seed=1).interval != once.interval


def test_too_few_groups_give_a_figure_and_no_interval():
    found = of_mean(np.arange(90.0), np.arange(90) % 9)
    assert (found.value, found.interval) == (44.5, None)


def test_the_interval_of_spearman_covers_the_truth_where_scripts_differ():
    def draw(rng, scripts):
        shared, own = rng.normal(size=(2, scripts, 1)), rng.normal(size=(2, scripts, 4))
        x = shared[0] + own[0]
        return x.ravel(), (x + 1.5 * shared[1] + own[1]).ravel()

    def covers(x, y):
        found = estimates(lambda w: {"": correlation.spearman(x, y, w)}, np.arange(200) // 4)[""]
        return found.interval[0] <= truth <= found.interval[1]

    rng = np.random.default_rng(0)
    truth = stats.spearmanr(*draw(rng, 100_000)).statistic
    assert 0.89 <= np.mean([covers(*draw(rng, 50)) for _ in range(150)]) <= 0.99


def test_means_that_differ_by_rounding_tie_at_any_size():
    for size in (1e-15, 1, 1e9):
        first, second, other = settled(size * np.array([0.1 + 0.2, 0.3, 0.3001]))
        assert first == second < other


def test_knots_pool_what_falls_and_stand_at_the_centre_of_each_pool():
    x, y = rising_knots(np.array([4, 1, 2, 3, 3.0]), np.array([9, 1, 5, 1, 3.0]))
    assert (x.tolist(), y.tolist()) == ([1, pytest.approx(8 / 3), 4], [1, 3, 9])


def test_a_group_is_never_split_between_folds():
    groups = np.arange(120) % 30
    folds = folds_of(groups, 10, seed=0)
    assert len(set(zip(groups, folds, strict=True))) == 30
    assert np.bincount(folds).tolist() == [12] * 10
