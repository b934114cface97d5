"""What holds of a video's means and of the leaderboard, whatever the verdicts."""

import tempfile
from pathlib import Path
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st
from runs import TAXONOMY, by_script, stored
from seeded import seeded

from cinegauge import leaderboard
from cinegauge.protocols.filmbench.aggregation import aggregate
from cinegauge.protocols.verdict import Verdict, mean_of

METRICS = [metric.id for axis in TAXONOMY.axes for metric in axis.metrics[:2]]
LEFT_OUT = 0
readings = st.integers(LEFT_OUT, 100)
parts = st.tuples(st.sampled_from(METRICS), st.integers(1, 6))
asks = st.lists(
    st.tuples(parts, readings | readings | st.just("unmeasured")), min_size=1, max_size=20
)


def verdicts(asks):
    return [
        Verdict(protocol="filmbench", metric=metric, part=part, status=reading)
        if isinstance(reading, str)
        else Verdict(
            **{"protocol": "filmbench", "metric": metric, "part": part, "status": "ok"},
            value=25 * min(reading // 20, 4),
            raw=reading / 100,
        )
        for (metric, part), reading in asks
    ]


def totals(asks):
    rows = aggregate(verdicts(asks), TAXONOMY)
    return {row.metric: (row.status, row.value) for row in rows if row.part is None}


def scores(asks):
    return {metric: value for metric, (status, value) in totals(asks).items() if status == "ok"}


@seeded(100)
@given(asks, st.lists(st.tuples(parts, st.just("failed")), max_size=1), st.data())
def test_the_order_of_verdicts_does_not_matter(asks, failures, data):
    assert totals(data.draw(st.permutations(asks + failures))) == totals(asks + failures)


@seeded(100)
@given(asks)
def test_every_mean_lies_between_the_least_and_the_most_under_it(asks):
    for id, value in scores(asks).items():
        under = METRICS if id == "overall" else TAXONOMY.members.get(id, [id])
        values = [v.value for v in verdicts(asks) if v.metric in under and v.status == "ok"]
        assert min(values) <= value <= max(values)


@seeded(200)
@given(asks, st.data())
def test_a_worse_or_absent_shot_raises_no_score(asks, data):
    worse = [
        (part, data.draw(st.sampled_from([reading, LEFT_OUT]) | st.integers(LEFT_OUT, reading)))
        if isinstance(reading, int)
        else (part, reading)
        for part, reading in asks
    ]
    before, after = scores(asks), scores(worse)
    assert after.keys() == before.keys()
    assert all(after[id] <= before[id] for id in before)


@seeded(50)
@given(st.lists(readings, max_size=30))
def test_a_shot_left_out_costs_a_grade_however_long_the_film(others):
    film = [((METRICS[0], n), r) for n, r in enumerate([LEFT_OUT, *others, *[100] * 30], start=1)]
    assert scores(film)[METRICS[0]] <= 75


@seeded(100)
@given(asks, st.lists(st.tuples(parts, st.sampled_from(["na", "unmeasured"])), max_size=8))
def test_what_is_not_asked_or_not_measured_moves_no_score(asks, blanks):
    assert scores(asks + blanks) == scores(asks)


@seeded(100)
@given(asks, parts)
def test_one_failure_fails_every_mean_above_it(asks, part):
    asks = [*asks, (part, "failed")]
    assert totals(asks)[part[0]] == totals(asks)["overall"] == ("failed", None)
    assert mean_of("mev", "eea", verdicts(asks)).status == "failed"


videos = st.tuples(st.sampled_from("xyz"), st.sampled_from("abcdef"), st.integers(0, 2))
grades = st.dictionaries(videos, st.sampled_from([0, 25, 50, 75, 100, None]), min_size=1)


def board(grades):
    with tempfile.TemporaryDirectory() as folder:
        rows = leaderboard(stored(Path(folder), dict(grades)))
    return {row.model: row for row in rows if row.metric == "overall"}


@seeded(40)
@given(grades, st.data())
def test_the_leaderboard_weighs_scripts_alike_in_any_order(grades, data):
    rows = board(grades)
    assert board(data.draw(st.permutations(list(grades.items())))) == rows
    for model, row in rows.items():
        own = {key: grade for key, grade in grades.items() if key[0] == model and grade is not None}
        means = [
            fmean(grade for key, grade in own.items() if key[1] == script)
            for script in {key[1] for key in own}
        ]
        assert (row.n, row.mean) == (len(means), pytest.approx(fmean(means)) if means else None)
        assert 0 <= row.coverage <= 1


@seeded(30)
@given(st.lists(st.integers(0, 95), min_size=2, max_size=20), st.integers(1, 5))
def test_withholding_its_worst_videos_puts_no_model_above_a_better_one(own, withheld):
    shown = sorted(own, reverse=True)[: max(len(own) - withheld, 1)]
    scores = {"better": [score + 1 for score in sorted(own, reverse=True)], "worse": shown}
    rows = board(by_script(**scores))
    assert rows["better"].rank == 1
    assert rows["worse"].rank in (2, None)
