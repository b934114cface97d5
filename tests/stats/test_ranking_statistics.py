"""Worths, Friedman's test and two-way intervals, against outside answers and simulated truth."""

import choix
import numpy as np
import pytest
from scipy import stats
from scipy.optimize import minimize
from study_intervals import coverage, false_alarms

from cinegauge.stats.crossed import means_on_scale, shares_of, spread_of_means
from cinegauge.stats.friedman import concordance, friedman, holm, jointly, midranks
from cinegauge.stats.plackett_luce import groups_compared, plackett_luce

NAN = np.nan


def drawn(rows=40, models=5, missing=0.0, seed=0):
    rng = np.random.default_rng(seed)
    liking = np.linspace(1, -1, models) + rng.gumbel(size=(rows, models))
    liking[:, 2:][rng.random((rows, models - 2)) < missing] = NAN
    return midranks(-liking)


def orders(ranks):
    return [np.argsort(row)[: (~np.isnan(row)).sum()].tolist() for row in ranks]


@pytest.mark.parametrize("missing", [0.0, 0.4])
def test_worths_are_those_of_choix(missing):
    ranks = drawn(missing=missing)
    known = choix.ilsr_rankings(5, orders(ranks), tol=1e-12)

    fit = plackett_luce(ranks)

    assert not fit.ghost
    assert fit.log_worths == pytest.approx(known, abs=1e-7)
    assert fit.deviance == pytest.approx(-2 * choix.log_likelihood_rankings(orders(ranks), known))


def test_two_models_have_the_standard_error_of_a_log_odds():
    fit = plackett_luce(np.array([[1.0, 2]] * 12 + [[2, 1]] * 4))
    assert fit.log_worths @ [1, -1] == pytest.approx(np.log(3))
    assert fit.covariance @ [1, -1] @ [1, -1] == pytest.approx(1 / 12 + 1 / 4)


@pytest.mark.parametrize("place", [0.0, 9.0])
def test_a_model_that_always_wins_or_loses_gets_half_a_win_and_loss_against_a_ghost(place):
    ranks = np.hstack([drawn(rows=8, models=4), np.full((8, 1), place)])
    ghostly = [pair for model in range(5) for pair in ([model, 5], [5, model])]

    def misfit(logs):
        real = choix.log_likelihood_rankings(orders(ranks), logs)
        return -real - choix.log_likelihood_rankings(ghostly, np.append(logs, 0)) / 2

    known, fit = minimize(misfit, np.zeros(5)).x, plackett_luce(ranks)

    assert fit.ghost
    assert fit.log_worths == pytest.approx(known - known.mean(), abs=1e-3)


def test_thousands_of_identical_rankings_keep_their_order():
    fit = plackett_luce(np.tile(np.arange(1.0, 11), (3000, 1)))
    assert (np.diff(fit.log_worths) < -1).all()
    assert np.isfinite(fit.covariance).all()


def test_tied_models_get_one_worth_and_a_tie_for_last_is_a_partial_ranking():
    tied = plackett_luce(np.array([[1, 1, 3, 4], [2, 2, 1, 4], [3, 3, 2, 1.0]])).log_worths
    assert tied[0] == pytest.approx(tied[1])
    winners = plackett_luce(np.array([[1.0, 2, 2]] * 4 + [[2, 1, 2]] * 2 + [[2, 2, 1]])).log_worths
    assert np.exp(winners - winners[2]) == pytest.approx([4, 2, 1])


def test_models_joined_by_a_chain_are_one_group():
    ranks = np.array([[1, 2, NAN, NAN, NAN], [NAN, 1, 2, NAN, NAN], [NAN, NAN, NAN, 1, 2]])
    first, second, third, fourth, fifth = groups_compared(ranks)
    assert first == second == third != fourth == fifth


@pytest.mark.parametrize("tied", [False, True])
def test_friedman_is_scipys(tied):
    values = drawn() // 2 if tied else drawn()
    known, found = stats.friedmanchisquare(*values.T), friedman(values)
    assert (found.statistic, found.p, found.df) == pytest.approx((*known, 4))


def test_incomplete_blocks_give_durbins_statistic():
    ranks = np.array([[1, 2, 3, NAN], [1, 2, NAN, 3], [1, NAN, 3, 2], [NAN, 1, 2, 3]])
    sums = np.nansum(ranks, axis=0)
    # 12 (t - 1) / (r t (k - 1) (k + 1)), with 4 models in 3 blocks of 3 each.
    assert friedman(ranks).statistic == pytest.approx(36 / 96 * ((sums - 6) ** 2).sum())


def test_two_marginal_tests_do_not_make_a_joint_one():
    marginal = friedman(np.array([[1.0, 2, 3]] * 7 + [[3, 1, 2], [2, 3, 1]]))
    assert jointly([marginal]) == marginal.p < 0.05 < jointly([marginal, marginal])


def test_w_is_within_each_story():
    one, other = np.tile([1.0, 2, 3], (4, 1)), np.tile([3.0, 2, 1], (4, 1))
    assert concordance([one, other]) == pytest.approx((1, 1 / 4))
    assert concordance([np.vstack([one, other])]) == pytest.approx((0, 1 / 8))
    assert concordance([one[:1], other[:1]]) is None


def test_holm_steps_down_and_skips_what_was_not_tested():
    found = holm(np.array([0.04, NAN, 0.01, 0.03, 0.9]))
    assert found == pytest.approx([0.09, NAN, 0.04, 0.09, 0.9], nan_ok=True)


def test_one_story_gives_students_interval_over_raters():
    ranks, levels = drawn(), [np.arange(40), np.zeros(40, dtype=int)]
    known = stats.ttest_1samp(ranks - 3, 0)

    _, *ends = means_on_scale(ranks, levels, (1, 5), 1)

    assert np.array(ends) - 3 == pytest.approx(np.array(known.confidence_interval()))
    found = spread_of_means(ranks, levels).p(ranks.mean(axis=0) - 3)
    assert found == pytest.approx(known.pvalue, rel=1e-4)


def test_more_raters_of_the_same_opinion_do_not_narrow_an_interval_over_stories():
    by_story = drawn(rows=5)
    raters, stories = np.divmod(np.arange(500), 5)
    reach = spread_of_means(by_story[stories], [raters, stories]).reach()
    assert reach == pytest.approx(stats.t.ppf(0.975, 4) * stats.sem(by_story))


def test_a_model_that_was_never_first_may_yet_be():
    share, low, high = shares_of(np.zeros((30, 1)), [np.arange(30)]).ravel()
    assert share == low == 0
    assert high == pytest.approx(stats.binomtest(0, 30).proportion_ci(method="wilson").high, 0.1)


def rates(experiment, trials):
    found = list(experiment(np.random.default_rng(1), (5, 12, 5), (1.0, 0.5), trials))
    return {name: np.mean([trial[name] for trial in found]) for name in found[0]}


def test_intervals_hold_where_those_of_independent_rankings_do_not():
    held = rates(coverage, 100)
    assert all(0.91 < held[name] < 0.99 for name in ("mean_rank", "log_worth", "mean"))
    assert held["first_share"] > 0.91
    assert held["independent rankings"] < 0.75


def test_equal_models_are_seldom_found_to_differ():
    alarms = rates(false_alarms, 60)
    assert all(alarms[name] < 0.12 for name in ("Friedman", "any pair", "position"))
    assert alarms["Friedman over all rankings"] > 0.5
