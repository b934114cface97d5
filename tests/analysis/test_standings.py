import numpy as np
import pytest
from runs import by_script, stored

from cinegauge import gaps, leaderboard
from cinegauge.analysis.results import results_of
from cinegauge.protocols.filmbench.grading import STILLNESS
from cinegauge.protocols.verdict import Evidence, Verdict


def overall(run):
    return [(r.model, r.mean, r.n, r.coverage) for r in leaderboard(run) if r.metric == "overall"]


def test_samples_are_averaged_before_scripts(tmp_path):
    grades = {("m", "a", n): 100 for n in (1, 2, 3)} | {("m", "b", 0): 0}
    assert overall(stored(tmp_path, grades)) == [("m", 50, 2, 1)]


def test_a_failed_or_missing_video_lowers_coverage_and_is_no_zero(tmp_path):
    grades = {("broken", "a", 0): None, ("half", "a", 0): 75, ("half", "b", 0): None}
    assert overall(stored(tmp_path, grades)) == [("half", 75, 1, 0.5), ("broken", None, 0, 0)]


def test_lacking_the_hard_script_neither_wins_nor_reorders_the_others(cli, tmp_path):
    scores = {"lacks": [90], "uneven": [100, 0], "steady": [75, 75]}
    grades = {(m, f"s{n}", 0): value for m, own in scores.items() for n, value in enumerate(own)}
    assert [model for model, *_ in overall(stored(tmp_path, grades))] == [
        "steady",
        "uneven",
        "lacks",
    ]
    shown = cli("report", tmp_path).stdout
    assert "lacks (unranked)" in shown
    assert "it is number 2 of 3" in shown


def test_few_scripts_get_no_interval_and_a_word_on_it(cli, tmp_path):
    few, enough = (
        stored(tmp_path / str(count), {("m", f"s{n}", 0): 25 * (n % 5) for n in range(count)})
        for count in (9, 10)
    )
    assert leaderboard(few)[0].low is None
    assert "there is no interval" in cli("report", few.folder).stdout
    assert leaderboard(enough)[0].low < 50 < leaderboard(enough)[0].high


def test_a_model_that_escapes_a_measure_is_named(cli, tmp_path):
    seen = Evidence(asked="", seen="", start_s=0, end_s=1, frames_s=[])
    untold = Verdict(protocol="filmbench", metric="sharpness", status="unmeasured", evidence=seen)
    stored(tmp_path, {("plain", "a", 0): 50, ("foggy", "a", 0): untold, ("alone", "b", 0): untold})
    assert "flatter them: foggy (Sharpness)." in " ".join(cli("report", tmp_path).stdout.split())


def ranks(run):
    rows = (row for row in leaderboard(run) if row.metric == "overall")
    return [(row.model, row.rank, row.best_rank, row.worst_rank) for row in rows]


def gap_on(run, metric="overall"):
    (gap,) = (gap for gap in gaps(run) if gap.metric == metric)
    return gap


def noisy(*levels, count=40):
    """Scripts differ far more than models do."""
    rng = np.random.default_rng(0)
    ease = rng.uniform(20, 80, count)
    noise = rng.normal(0, 2, (len(levels), count))
    return [
        (ease + level + own - own.mean()).tolist() for level, own in zip(levels, noise, strict=True)
    ]


def test_the_table_admits_a_tie_and_pairing_finds_a_gap_that_the_intervals_hide(tmp_path):
    first, second, third = noisy(4.3, 4, 0)
    run = stored(tmp_path, by_script(third=third, second=second, first=first))
    assert ranks(run) == [("first", 1, 1, 2), ("second", 2, 1, 2), ("third", 3, 3, 3)]
    top, _, bottom = leaderboard(run)[:3]
    assert top.low < bottom.mean < top.high
    tie, clear, _ = (gap for gap in gaps(run) if gap.metric == "overall")
    assert tie.low < 0 < tie.high and tie.p > 0.05 and tie.more_scripts > 100
    assert clear.significant and clear.more_scripts is None and not clear.shared_only


def test_more_samples_of_the_same_scripts_do_not_narrow_an_interval(tmp_path):
    once = by_script(m=noisy(0)[0])
    often = {(model, id, n): value for (model, id, _), value in once.items() for n in range(1, 6)}
    one, five = (leaderboard(stored(tmp_path / str(len(g)), g))[0] for g in (once, often))
    assert (five.low, five.high, five.n) == pytest.approx((one.low, one.high, 40))


def test_the_order_of_a_suite_moves_no_interval(tmp_path):
    grades = by_script(m=noisy(0)[0])
    turned = dict(reversed(grades.items()))
    assert leaderboard(stored(tmp_path / "a", grades)) == leaderboard(
        stored(tmp_path / "b", turned)
    )


def test_a_model_that_lacks_the_hard_scripts_is_ranked_on_those_it_shares(cli, tmp_path):
    full, skips = noisy(3, 0)
    skips = [score if score > 45 else ... for score in skips]
    run = stored(tmp_path, by_script(skips=skips, full=full))
    means = {model: mean for model, mean, *_ in overall(run)}
    assert means["skips"] > means["full"]
    assert ranks(run) == [("full", 1, 1, 1), ("skips", 2, 2, 2)]
    assert gap_on(run).shared_only and gap_on(run).n == 40 - skips.count(...)
    assert "skips has a higher mean than full" in cli("report", tmp_path, "--no-exports").stdout


def test_a_sound_metric_that_one_model_lacks_is_left_out_of_the_gap(cli, tmp_path):
    heard, silent = {"sharpness": 75, "sound_fidelity": 0}, {"sharpness": 50}
    run = stored(tmp_path, by_script(silent=[silent] * 12, heard=[heard] * 12))
    assert overall(run) == [("heard", 37.5, 12, 1), ("silent", 50, 12, 1)]
    assert (gap_on(run).model, gap_on(run).gap, gap_on(run).shared_only) == ("heard", 25, True)
    shown = cli("report", tmp_path, "--no-exports").stdout
    assert "No score for silent on: Sound fidelity" in shown


def test_a_frozen_videos_zero_counts_though_its_rival_has_no_score_there(tmp_path):
    frozen, moving = {"sharpness": 100, "motion_realism": 0}, {"sharpness": 75}
    run = stored(tmp_path, by_script(frozen=[frozen] * 12, moving=[moving] * 12))
    assert (gap_on(run).model, gap_on(run).gap) == ("moving", 25)


def test_equal_models_share_a_rank_and_models_with_no_script_in_common_have_no_gap(tmp_path):
    run = stored(tmp_path, by_script(a=[50, 75, ...], b=[75, 50, ...], apart=[..., ..., 100]))
    assert ranks(run) == [("a", 1, None, None), ("b", 1, None, None), ("apart", None, None, None)]
    assert (gap_on(run).gap, gap_on(run).p, gap_on(run).significant) == (0, None, False)


def test_one_samples_zero_does_not_let_the_others_count_against_an_unmeasured_rival(tmp_path):
    grades = {("lit", "a", n): {"sharpness": 50, "lighting": 100 * (n > 1)} for n in (1, 2, 3)}
    run = stored(tmp_path, grades | {("plain", "a", 0): 55})
    assert (gap_on(run).model, gap_on(run).gap) == ("plain", 5)


def test_a_frozen_videos_zero_alone_wins_nothing(tmp_path):
    frozen = Verdict.scored("filmbench", "motion_realism", 0, 0, STILLNESS, Evidence())
    run = stored(tmp_path, by_script(a=[frozen], b=[frozen], moving=[75]))
    assert {row.rank for row in leaderboard(run) if row.metric == "motion_realism"} == {None}
    assert [spread.metric for spread in results_of(run)[0].spreads] == ["sharpness"]
