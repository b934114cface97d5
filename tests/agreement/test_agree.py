"""`agree` and `raters` on tables whose truth is planted."""

import json

import numpy as np
import pytest
from runs import stored
from scipy import stats

from cinegauge import InputError, write_report
from cinegauge.api.agreeing import agree, rater_agreement
from cinegauge.protocols.verdict import Verdict

SCORES, RATINGS = "model,script,metric,value", "rater,model,script,metric,value"


def cells(array):
    """Model, script and value, of an array with a row for each script."""
    return [(f"m{model}", f"s{script}", v) for (script, model), v in np.ndenumerate(array)]


def scored(array, metric="look"):
    return [(model, script, metric, value) for model, script, value in cells(array)]


def rated(arrays, metric="look"):
    return [(f"r{i}", *row) for i, array in enumerate(arrays) for row in scored(array, metric)]


@pytest.fixture
def noisy(table):
    rng = np.random.default_rng(0)
    truth = rng.normal(size=(20, 1)) + np.arange(5) * 0.2 + rng.normal(size=(20, 5))
    machine = truth + rng.normal(size=truth.shape)
    people = np.clip(np.round(3 + truth + rng.normal(size=(3, *truth.shape)) * 0.7), 1, 5)
    files = table("m.csv", SCORES, scored(machine)), table("h.csv", RATINGS, rated(people))
    return machine, people, files


def rho(x, y):
    return stats.spearmanr(np.ravel(x), np.round(np.ravel(y), 9)).statistic


def test_each_level_is_the_correlation_that_it_is_said_to_be(noisy):
    machine, people, files = noisy
    [found], means = agree(*files), people.mean(axis=0)
    assert (found.n, found.scripts, found.models, found.raters) == (100, 20, 5, 3)
    assert found.clip_spearman == pytest.approx(rho(machine, means))
    tau_c = stats.kendalltau(machine, means, variant="c").statistic
    assert found.clip_kendall_c == pytest.approx(tau_c)
    assert found.model_spearman == pytest.approx(rho(machine.mean(axis=0), means.mean(axis=0)))
    told = np.ptp(means, axis=1) > 0
    within = list(map(rho, machine[told], means[told]))
    assert (len(within), found.within_spearman) == (19, pytest.approx(np.mean(within)))
    others = means.sum(axis=1, keepdims=True) - means
    assert found.blind_spearman == pytest.approx(rho(means, others))
    low, high = found.intervals["clip_spearman"]
    assert low < found.clip_spearman < high


def test_the_machine_stands_in_each_raters_place_for_the_ceiling(noisy):
    machine, people, files = noisy
    [found], others = agree(*files), people.sum(axis=0) - people
    assert found.rater_spearman == pytest.approx(np.mean(list(map(rho, people, others))))
    assert found.machine_spearman == pytest.approx(np.mean([rho(machine, o) for o in others]))


def test_the_order_of_rows_moves_no_figure(noisy, table):
    machine, people, files = noisy
    turned = table("a", SCORES, scored(machine)[::-1]), table("b", RATINGS, rated(people)[::-1])
    assert agree(*turned) == agree(*files)


def test_a_machine_that_knows_only_the_script_shows_as_blind(table):
    rng = np.random.default_rng(0)
    difficulty = rng.normal(size=(30, 1)) * 3
    people = difficulty + rng.normal(size=(30, 4))
    machine = table("m", SCORES, scored(difficulty + np.zeros(4)))
    [found] = agree(machine, table("h", RATINGS, rated([people])))
    assert min(found.clip_spearman, found.blind_spearman) > 0.85
    assert (found.within_spearman, found.pairs_in_order, found.model_spearman) == (0, 0.5, None)


def test_ranks_are_compared_only_within_a_script_and_one_is_best(table):
    rng = np.random.default_rng(0)
    quality = np.arange(4) * 2 + rng.normal(size=(12, 4))
    machine = table("m", SCORES, scored(quality + rng.normal(size=(12, 1)) * 100))
    ranks = rated([stats.rankdata(-quality, axis=1)] * 2)
    # A model that is ranked on only some scripts must not take on their offsets.
    kept = [row for row in ranks if row[1] != "m1" or row[2] in ("s0", "s1", "s2")]
    [found] = agree(machine, table("h", RATINGS.replace("value", "rank"), kept))
    figures = found.clip_spearman, found.model_spearman, found.within_kendall, found.alpha
    assert figures == pytest.approx((1, 1, 1, 1))
    assert (found.ranked, found.blind_spearman, found.accuracy) == (True, None, None)


def test_yes_and_no_get_accuracy_beside_the_majoritys_and_auc_from_raw(table):
    marks = [(1, 1, 0.9), (1, 0, 0.4), (0, 1, 0.6), (0, 0, 0.3), (0, 0, 0.2), (0, 0, 0.1)]
    scores = [("m", "s", "eea", i, call, raw) for i, (_, call, raw) in enumerate(marks, start=1)]
    ratings = [("r", "m", "s", "eea", i, done) for i, (done, _, _) in enumerate(marks, start=1)]
    [found] = agree(
        table("m", "model,script,metric,part,value,raw", scores),
        table("h", "rater,model,script,metric,part,value", ratings),
    )
    assert (found.unit, found.reading, found.auc) == ("part", "raw", 7 / 8)
    assert (found.accuracy, found.majority_accuracy) == pytest.approx((4 / 6, 4 / 6))
    assert found.balanced_accuracy == (1 / 2 + 3 / 4) / 2


@pytest.mark.parametrize("column", ["part", "sample"])
def test_what_one_side_splits_and_the_other_does_not_is_averaged_and_said(table, column):
    halves = {"a": (1, 2), "b": (5, 0), "c": (2, 4)}
    split = [("m", s, "look", v, i) for s in halves for i, v in enumerate(halves[s], start=1)]
    whole = [("m", script, "look", value) for script, value in zip("abc", (1, 2, 3), strict=True)]
    files = table("split", f"{SCORES},{column}", split), table("whole", SCORES, whole)
    for [found] in (agree(*files), agree(*files[::-1])):
        assert (found.n, found.unit, found.clip_spearman) == (3, "video", 1)
        assert any(f"{column}s are averaged" in note or "no sample" in note for note in found.notes)


def test_ratings_of_wholes_and_of_parts_are_not_pooled(table):
    rows = [("m", s, "look", i, part) for i, s in enumerate("abc") for part in ("", 1, 2)]
    both = table("both", f"{SCORES},part", rows)
    assert [(found.unit, found.n) for found in agree(both, both)] == [("video", 3), ("part", 6)]


def test_means_are_derived_from_the_sub_metrics_that_both_sides_have(table):
    rng = np.random.default_rng(0)
    ids = ("action", "emotion", "setting", "sharpness")
    machine, people = rng.random((2, 4, 6, 3))
    scores = [row for id, each in zip(ids, machine, strict=True) for row in scored(each, id)]
    ratings = [row for id, each in zip(ids, people, strict=True) for row in rated([each], id)]
    scores += scored(rng.random((6, 3)), "blocking")
    ratings += rated(rng.random((1, 6, 3)), "lighting")
    found = {a.metric: a for a in agree(table("m", SCORES, scores), table("h", RATINGS, ratings))}
    component, overall = found["character_and_performance"], found["overall"]
    assert (component.is_component, component.derived, found["action"].derived) == (1, 1, 0)
    assert component.clip_spearman == pytest.approx(rho(machine[:2].sum(0), people[:2].sum(0)))
    by_axis = (side[:3].mean(axis=0) + side[3] for side in (machine, people))
    assert (overall.kind, overall.clip_spearman) == ("overall", pytest.approx(rho(*by_axis)))


def test_a_component_that_people_rate_meets_the_mean_of_its_sub_metrics(table):
    setting, depth, people = np.random.default_rng(0).random((3, 6, 3))
    machine = table("m", SCORES, scored(setting, "setting") + scored(depth, "depth_layers"))
    [found] = agree(machine, table("h", RATINGS, rated([people], "Scene")))
    assert (found.metric, found.is_component, found.derived) == ("scene", True, False)
    assert found.clip_spearman == pytest.approx(rho(setting + depth, people))


def test_an_id_in_two_protocols_needs_one_named(table):
    order = np.arange(6.0).reshape(3, 2)
    rows = [(*row, "quality") for row in scored(order, "aesthetic_quality")]
    rows += [(*row, "filmbench") for row in scored(-order, "aesthetic_quality")]
    machine = table("m", f"{SCORES},protocol", rows)
    human = table("h", RATINGS, rated([order], "aesthetic_quality"))
    with pytest.raises(InputError, match="protocol column"):
        agree(machine, human)
    [found] = agree(machine, human, rated_as={"aesthetic_quality": "quality.aesthetic_quality"})
    assert (found.protocol, found.clip_spearman) == ("quality", 1)
    assert [found.clip_spearman for found in agree(machine, machine)] == [1, 1]
    with pytest.raises(InputError, match="would both be held against"):
        agree(human, machine)


def test_ids_that_a_spreadsheet_changed_are_still_found(table, caplog):
    machine = table("m", SCORES, [("Veo", f"00{n}", "look", n) for n in range(4)])
    [found] = agree(machine, table("h", SCORES, [("veo", f"{n}.0", "Look", n) for n in range(4)]))
    assert (found.n, found.clip_spearman) == (4, 1)
    assert "are taken for '000'" in caplog.text


@pytest.fixture
def run(tmp_path):
    def sharpness(raw):
        return Verdict(protocol="filmbench", metric="sharpness", status="ok", value=50, raw=raw)

    grades = {("=m", f"s{n}", 0): sharpness(n / 10) for n in range(4)}
    return stored(tmp_path / "run", grades | {("=m", "broken", 0): None})


def test_a_run_and_its_scores_csv_are_read_by_raw_and_say_what_found_no_score(run, table):
    videos = [*(("=m", f"s{n}") for n in range(4)), ("=m", "broken"), ("other", "s0")]
    human = table("h", RATINGS, [("r", *video, "sharpness", n) for n, video in enumerate(videos)])
    write_report([run.folder])
    [found] = agree(run, human)
    assert (found.n, found.reading, found.clip_spearman) == (4, "raw", 1)
    assert found.unmatched == {
        "the machine failed on it": 1,
        "the machine has no model 'other', but '=m'": 1,
    }
    assert agree(run.folder, human) == agree(run.folder / "scores.csv", human) == [found]


def test_ratings_of_a_protocol_that_the_run_lacks_say_how_to_score_it(run, table):
    human = table("h", f"{RATINGS},protocol", [("r", "=m", "s0", "narrative", 1, "story")])
    with pytest.raises(InputError, match=r"no scores under 'story' \(add it to `eval --protocol`"):
        agree(run, human)


def test_json_is_strict_and_alone_on_stdout_where_nothing_can_be_computed(cli, table):
    flat = np.ones((12, 1))
    ratings = rated([flat, flat]) + rated([flat], "unscored")
    result = cli("agree", table("m", SCORES, scored(flat)), table("h", RATINGS, ratings), "--json")
    line = json.loads(result.stdout, parse_constant=pytest.fail)
    asked = [line[name] for name in ("metric", "n", "clip_spearman", "model_spearman", "alpha")]
    assert (result.exit_code, asked) == (0, ["look", 12, None, None, None])
    assert "12 of the 36 ratings have no score" in result.stderr


def test_the_tables_show_intervals_or_say_why_there_are_none(cli, noisy, table):
    _, people, (machine, human) = noisy
    [found] = agree(machine, human)
    assert found.shown("clip_spearman") in cli("agree", machine, human).stdout
    few = cli("agree", machine, table("few", RATINGS, rated(people[:, :9, :3]))).stdout
    assert "they take 10 scripts, and this has 9" in few
    assert "by chance once in 6" in few
    assert " to " not in few.partition("No intervals")[0]


def test_nothing_matched_is_unusable_input_and_says_what_each_side_has(cli, noisy, table):
    _, people, (machine, human) = noisy
    result = cli("agree", machine, table("other", RATINGS, rated(people, "looks")), "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "looks, 300: the machine has no 'looks', but 'look'" in result.stderr
    assert "(rename it, or give `agree` --as looks=ID)" in result.stderr
    assert "scores first" in cli("agree", human, machine).stderr


def test_raters_alone_get_means_errors_and_each_raters_standing(cli, table):
    rows = [("a", 1, 2, 6), ("b", 2, 3, 4), ("c", 3, 4, 2), ("d", 5, "", "")]
    wide = table("wide.csv", "clip,Ann,Bo,Cy", rows)
    [panel] = rater_agreement(wide, raters="Ann:Cy")
    assert (panel.n, panel.mean) == (4, 3.5)
    assert panel.mean_standard_error == pytest.approx(np.mean([stats.sem(r[1:]) for r in rows[:3]]))
    assert [(r.rater, r.spearman, r.bias) for r in panel.by_rater[2:]] == [("cy", -1, 1.5)]
    line = json.loads(cli("raters", wide, "--raters", "Ann,Bo,Cy", "--json", "--clips").stdout)
    assert [clip["mean"] for clip in line["clips"]] == [3, 3, 3, 5]
    assert "3.500" in cli("raters", wide, "--raters", "Ann:Cy", "--clips").stdout
    assert "--raters FIRST:LAST" in cli("raters", wide).stderr
