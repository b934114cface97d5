import numpy as np
from runs import by_script, stored

from cinegauge.analysis.results import results_of
from cinegauge.report.analyses.cells import Desk
from cinegauge.report.analyses.leaderboards import leaderboard
from cinegauge.report.findings import findings
from cinegauge.report.words import ENGLISH
from cinegauge.script import Script, Shot

EASE = np.random.default_rng(0).uniform(40, 60, 60)
NOISE = np.tile([2.0, -2.0], 30)


def desk_of(run):
    return Desk(results_of(run)[0], ENGLISH)


def told(folder, scripts=(), **scores):
    run = stored(folder, by_script(**scores), scripts=scripts)
    return findings(run, [desk_of(run)], ENGLISH)


def test_a_clear_lead_and_a_tie_are_told_apart(tmp_path):
    assert "clearly ahead of every rival" in told(tmp_path, a=EASE + 3 + NOISE, b=EASE)[0]
    tie = told(tmp_path, a=EASE + 0.2 + NOISE, b=EASE, c=EASE - 9)[0]
    assert "not clearly ahead of b. It would take about 760 more scripts" in tie


def test_a_leader_that_lost_to_a_rival_is_not_called_clear(tmp_path):
    def scores(*levels):
        return [... if x is ... else x + NOISE[n] for x in levels for n in range(12)]

    circle = {"a": scores(90, ..., 50), "b": scores(50, 60, ...), "c": scores(..., 50, 55)}
    assert told(tmp_path, **circle)[0].endswith(
        "Yet c is clearly ahead of it on the 12 scripts that they share."
    )


def test_a_model_that_kept_only_its_best_videos_is_unranked_or_warned_of(tmp_path):
    def best(count):
        return [score + 5 if n < count else ... for n, score in enumerate(EASE)]

    assert told(tmp_path, picky=best(12), full=EASE)[0].startswith("full scores")
    assert "picky has scores for only 50% of" in told(tmp_path, picky=best(30), full=EASE)[0]


def test_a_drop_that_continuity_hides_is_given_too(tmp_path):
    scripts = [Script(id=f"s{n:02}", shots=[Shot(text="Rain.")] * (1 + n // 30)) for n in range(60)]
    single = [{"sharpness": 60 + noise} for noise in NOISE[:30]]
    multi = [{"sharpness": 55 + noise, "event_logic": 95} for noise in NOISE[:30]]
    said = told(tmp_path, scripts, m=single + multi)[-1]
    assert "from 60.0 to 75.0" in said and "it moves by -5.0: a clear change" in said


def test_a_rank_that_goes_against_the_means_is_marked_in_the_papers_table(tmp_path):
    seldom = [{"sharpness": 40, "lighting": 100}, *[{"sharpness": 40}] * 19]
    always = [{"sharpness": 30, "lighting": 100}] * 20
    table = leaderboard(desk_of(stored(tmp_path, by_script(seldom=seldom, always=always))))
    (_, _, first, *_), (_, _, second, *_) = table.rows
    assert (first.mark, first.short, second.short) == ("best", True, False)
    assert any("always has a higher mean than seldom" in note for note in table.notes)


def test_an_unranked_model_that_is_clearly_ahead_is_named(tmp_path):
    few = [score + 30 if n < 12 else ... for n, score in enumerate(EASE)]
    assert "Yet few is clearly ahead" in told(tmp_path, few=few, a=EASE + 3, b=EASE)[0]


def test_of_two_halves_of_a_suite_the_one_with_a_contest_is_ranked(tmp_path):
    early, late = [50] * 12 + [...] * 12, [...] * 12
    said = told(tmp_path, alone=early, good=late + [75] * 12, bad=late + [25] * 12)[0]
    assert said.startswith("good is first of the ranked models")
