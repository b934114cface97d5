"""What is found in simulated raters' answers, and in awkward ones."""

import json
from dataclasses import replace

import numpy as np
import pytest
from panels import graded, ranked, rankings, rating
from scipy.stats import friedmanchisquare
from studies import MODELS

from cinegauge.analysis.study.conduct import flagged
from cinegauge.analysis.study.results import StudyResults, study_results
from cinegauge.analysis.study.returns import Conduct, Returns
from cinegauge.report.study import results_page
from cinegauge.report.study.desk import StudyDesk
from cinegauge.report.study.dimensions import standings
from cinegauge.report.words import ENGLISH

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def outcome(ratings):
    [only] = study_results(Returns("", ratings)).outcomes
    return only


def each(found, figure):
    return {row.model: getattr(row, figure) for row in found.placings}


def test_the_planted_order_is_recovered():
    found = outcome(ranked(raters=20, stories=12))

    assert [(row.model, row.best_rank, row.worst_rank) for row in found.placings] == [
        (model, place, place) for place, model in enumerate(MODELS, start=1)
    ]
    assert np.diff([row.log_worth for row in found.placings]) == pytest.approx([-1] * 5, abs=0.35)
    assert found.survey.friedman_p < 0.001
    assert found.survey.position_bias.p > 0.05


def test_figures_by_hand():
    found = outcome(rankings("abc", "abc", "bac", "acb"))
    assert each(found, "mean_rank") == {"a": 1.25, "b": 2, "c": 2.75}
    assert each(found, "first_share") == {"a": 0.75, "b": 0.25, "c": 0}
    duel = found.of("b").against["a"]
    assert (duel.wins, duel.losses, duel.share, duel.gap) == (1, 3, 0.25, -0.75)
    known = friedmanchisquare([1, 1, 2, 1], [2, 2, 1, 3], [3, 3, 3, 2])
    assert found.survey.friedman_p == pytest.approx(known.pvalue)
    assert found.survey.kendall_w == pytest.approx(known.statistic / 8)


def test_a_lead_on_few_and_uneven_stories_holds_only_on_them():
    orders = {"s1": "ab", "s2": "ab", "s3": "ba"}
    found = outcome([r for story, o in orders.items() for r in rankings(*[o] * 30, script=story)])
    duel = found.of("a").against["b"]
    assert duel.clear_on_these and not duel.clear
    assert found.survey.friedman_raters.p < 0.001 < 0.3 < found.survey.friedman_p
    assert (found.of("a").best_rank, found.of("a").worst_rank) == (1, 2)
    assert each(found, "ranks_these_stories") == {"a": (1, 1), "b": (2, 2)}
    table = standings(StudyDesk(StudyResults(Returns("", []), [found], [], []), ENGLISH), found)
    assert [(row[1], row[2].mark) for row in table.rows] == [("1", "best"), ("2", "")]
    assert "hold for these alone" in " ".join(table.notes)


def test_three_raters_who_agree_prove_nothing():
    duel = outcome(rankings("ab", "ab", "ab")).of("a").against["b"]
    assert (duel.p, duel.p_these_stories) == (None, 0.25)


@pytest.mark.parametrize(("stories", "clear"), [(2, False), (5, False), (6, True)])
def test_a_few_stories_that_agree_prove_nothing_of_others(stories, clear):
    found = outcome([r for s in range(stories) for r in rankings(*["ab"] * 20, script=str(s))])
    duel = found.of("a").against["b"]
    assert (duel.p, duel.clear, duel.clear_on_these) == (2 / 2**stories, clear, True)


def grades(of, stories=20, **item):
    """`of(story)` maps each model to its grade. Eight raters give them, some a point more."""
    return [
        rating(f"r{rater}", model, f"s{story}", grade + rater % 2, False, **item)
        for rater in range(8)
        for story in range(stories)
        for model, grade in of(story).items()
    ]


def test_a_model_gains_nothing_by_lacking_the_hard_stories():
    ratings = grades(lambda story: {"a": 3, "b": 4} if story < 10 else {"b": 1})
    found = outcome(ratings)
    assert each(found, "mean") == {"b": 3, "a": 3.5}
    assert each(found, "matched_mean") == pytest.approx({"b": 3, "a": 2})
    assert each(found, "rank") == {"b": 1, "a": 2}
    assert "may not have the best figure" in results_page(Returns("", ratings), "en")


def test_grades_are_tested_in_the_points_that_order_them():
    found = outcome(grades(lambda story: {"a": 2, "b": 3} if story % 4 else {"a": 5, "b": 1}))
    duel = found.of("a").against["b"]
    assert (found.of("a").rank, duel.gap, duel.share, duel.clear) == (1, 0.25, 0.25, False)


def test_an_interval_of_grades_ends_where_the_scale_does_and_not_the_answers():
    ratings = grades(lambda story: {"a": 4}, 2, protocol="filmbench", metric="sharpness")
    low, high = outcome(ratings).of("a").intervals["mean"]
    assert low < 4 < high <= 5
    never = [rating("r", "a", s, 0, False, protocol="mev", metric="eoa") for s in "st"]
    assert outcome(never).of("a").intervals["mean"] == pytest.approx((0, 1), abs=0.02)
    assert "mean" not in outcome([rating("r", "a", s, 7, False) for s in "st"]).of("a").intervals


def test_a_lead_that_no_rater_could_test_is_not_called_doubtful():
    page = results_page(
        Returns("", [replace(r, rater=r.item.model) for r in graded(raters=1)]), "en"
    )
    assert "Its lead was not tested" in page and "not clearly ahead" not in page


def test_a_leader_that_loses_to_a_rival_is_said_to():
    page = results_page(Returns("", rankings(*["ac", "cb"] * 100, *["ba"] * 20)), "en")
    assert "a comes first on look. Head to head it loses to b." in page
    assert "b over a" in page and "a over b" not in page


@pytest.mark.parametrize("make", [ranked, graded])
@pytest.mark.parametrize("primacy", [1.5, -1.5])
def test_a_planted_position_bias_is_found(make, primacy):
    bias = outcome(make(primacy=primacy)).survey.position_bias
    assert bias.p < 0.01
    assert all(np.sign(end) == np.sign(primacy) for end in bias.interval)


def test_a_good_model_that_is_often_shown_first_is_no_position_bias():
    def shown(r):
        place = MODELS.index(r.item.model) + 1
        return replace(r, position=r.position if r.rater < "r04" else place)

    bias = outcome(list(map(shown, ranked()))).survey.position_bias
    assert bias.interval[0] < 0 < bias.interval[1]
    always = [replace(r, position=MODELS.index(r.item.model) + 1) for r in ranked()]
    assert outcome(always).survey.position_bias is None


def test_a_model_that_always_loses_has_a_worth_and_intervals():
    found = outcome(rankings(*["abz", "baz"] * 6))
    last = found.placings[-1]
    assert (found.survey.fit, last.model, last.ranks_these_stories) == ("ghost", "z", (3, 3))
    low, high = last.intervals["log_worth"]
    assert low + 1 < last.log_worth < high - 1 < found.of("a").log_worth
    assert last.intervals["mean_rank"][0] < last.mean_rank == 3


def test_groups_that_never_met_get_no_order():
    results = study_results(Returns("", rankings("ab", "ba", "ab", "xy", "yx", "xy", "xy")))
    [found] = results.outcomes
    assert found.survey.groups == [["a", "b"], ["x", "y"]]
    assert {*each(found, "log_worth").values(), *each(found, "rank").values()} == {None}
    assert "never compared: a, b; x, y" in results_page(results.returns, "en")


def test_a_short_ranking_is_stretched_and_the_lack_is_shown():
    found = outcome(rankings("abc", "abc") + rankings("ac", "ac", script="other"))
    assert each(found, "mean_rank") == {"a": 1, "b": 2, "c": 3}
    assert each(found, "coverage") == {"a": 1, "b": 0.5, "c": 1}


def test_beating_weak_rivals_does_not_put_a_model_first():
    found = outcome(rankings(*["ab"] * 3, "ba", *["bc"] * 3, "cb", *["cd"] * 30, "dc"))
    assert [row.model for row in found.placings] == list("abcd")
    assert found.of("c").mean_rank < found.of("a").mean_rank


def test_ties_and_gaps_in_ranks_are_closed_up():
    found = outcome(
        [rating("r", m, "s", rank) for m, rank in zip("abcd", (1, 1, 7, 20), strict=True)]
    )
    assert each(found, "mean_rank") == {"a": 1.5, "b": 1.5, "c": 3, "d": 4}
    assert each(found, "first_share") == {"a": 0.5, "b": 0.5, "c": 0, "d": 0}


def test_a_models_samples_count_as_one_in_a_ranking():
    order = [("a", 0), ("b", 0), ("b", 1), ("c", 0), ("a", 1), ("c", 1)]
    found = outcome([rating("r", m, "s", n, sample=k) for n, (m, k) in enumerate(order, start=1)])
    assert each(found, "mean_rank") == {"b": 1, "a": 2, "c": 3}


def test_parts_are_averaged_into_the_video_first():
    said = {("a", "long"): [1, 1, 1, 0], ("a", "short"): [0], ("b", "long"): [1, 0, 1, 0]}
    found = outcome(
        [
            rating("r", *video, value, False, part=part)
            for video, values in said.items()
            for part, value in enumerate(values, start=1)
        ]
    )
    assert each(found, "mean") == {"b": 0.5, "a": 0.375}
    assert each(found, "mean_rank") == {"a": 1, "b": 2}
    assert each(found, "log_worth") == {"a": None, "b": None}


def test_filmbench_gets_its_axes_and_an_overall_in_which_they_weigh_alike():
    grades = {"shot_scale": 5, "camera_movement": 4, "sharpness": 1}
    ratings = [
        rating("r", "a", "s", grade, False, protocol="filmbench", metric=metric)
        for metric, grade in grades.items()
    ]
    means = {o.metric: o.of("a").mean for o in study_results(Returns("", ratings)).outcomes}
    assert means == grades | {"overall": 2.75, "instruction_following": 4.5, "aesthetic_quality": 1}


def test_a_model_that_lacks_a_sub_metric_is_named():
    heard = [r for r in graded("sound_fidelity", raters=2) if r.item.model != "heron"]
    assert "silent model&#39;s do: heron." in results_page(Returns("", graded() + heard), "en")


def test_grades_recover_the_order_and_the_raters_agreement():
    keen, blind = outcome(graded()), outcome(graded(gap=0, scatter=0))
    assert [row.model for row in keen.placings] == MODELS
    assert keen.survey.alpha_interval[0] > 0.4 > 0.1 > blind.survey.alpha


def careless(ratings, name, answer):
    return [replace(r, value=answer(r)) if r.rater == name else r for r in ratings]


def test_careless_raters_are_flagged_and_a_dissenter_is_not():
    ratings = careless(ranked(stories=3), "r01", lambda r: r.position)
    ratings = careless(ratings, "r02", lambda r: 7 - r.position)
    ratings = careless(ratings, "r03", lambda r: 7 - r.value)
    conduct = {"r04": Conduct(0.2), "r05": Conduct(-1, 2, 1), "r06": Conduct(0.6, 2, 0)}

    results = study_results(Returns("", ratings, conduct))

    assert {rater.name: rater.flags for rater in results.raters if rater.flags} == {
        "r01": ["followed the order shown"],
        "r02": ["followed the order shown"],
        "r04": ["rushed"],
        "r05": ["rushed", "failed a check"],
    }
    assert results.raters[3].agreement < -0.5 < 0.5 < results.raters[6].agreement
    assert [o.survey.raters for o in (*results.outcomes, *results.without_flagged)] == [12, 8]


def test_an_order_shown_that_everyone_agrees_with_flags_nobody():
    ratings = [replace(r, value=MODELS.index(r.item.model) + 1) for r in ranked(stories=4)]
    assert not flagged(Returns("", [replace(r, position=r.value) for r in ratings]))


def test_one_grade_is_flagged_only_where_the_others_saw_differences():
    ratings = careless(graded(stories=3), "r01", lambda r: 4)
    assert flagged(Returns("", ratings)) == {"r01": ["gave one grade"]}
    assert not flagged(Returns("", [replace(r, value=5) for r in ratings]))


AWKWARD = {
    "nothing": [],
    "one ranking": rankings("abc"),
    "one rater": ranked(raters=1),
    "two by two": ranked(raters=2, stories=2),
    "rankings of one": rankings("a", "b"),
    "all tied": [replace(r, value=1) for r in ranked(raters=3, stories=2)],
    "all the top grade": [replace(r, value=5) for r in graded(raters=3, stories=2)],
    "one model": [r for r in graded() if r.item.model == "heron"],
    "one grade": graded()[:1],
    "a model to each rater": [replace(r, rater=r.rater + r.item.model) for r in graded(raters=2)],
    "ranks and grades": ranked(raters=2) + graded(raters=2),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_too_little_gives_a_page_and_plain_json(name):
    returns = Returns("Study", AWKWARD[name], {"r00": Conduct(0.1)})
    lines = json.dumps(list(study_results(returns).lines()), allow_nan=False)
    assert ("model" in lines) == (name not in ("nothing", "rankings of one"))
    for language in ("en", "zh"):
        page = results_page(returns, language)
        shown = page[page.index("<main") : page.index("</main>")]
        assert "nan" not in shown and "None" not in shown
        assert "clearly ahead of every" not in shown or name == "ranks and grades"
