import csv

import pytest
from runs import by_script, stored

from cinegauge import InputError, leaderboard, write_report
from cinegauge.analysis.groupings import Label, labels_of
from cinegauge.analysis.results import results_of
from cinegauge.script import Script, Shot

TALK = Shot(text='She says, "Come in."', dialogue=["Come in."])
FIGHT = Shot(text="Two men fight, punch and kick on a roof.")


def suite():
    """Twelve single shots of talk, then twelve films of a fight."""
    return [
        Script(id=f"s{n:02}", shots=[TALK], genre="Drama", tags=["t2v", "light:day", f"take:{n}"])
        if n < 12
        else Script(id=f"s{n:02}", shots=[FIGHT] * 2, genre="=War", tags=["r2v", "rain"])
        for n in range(24)
    ]


@pytest.fixture
def run(tmp_path):
    """Only the films have continuity, and it is poor. `b` is also softer on them."""
    single = [{"sharpness": 80 + n % 3} for n in range(12)]

    def films(loss):
        return [{"sharpness": 80 + n % 3 - loss, "event_logic": 41} for n in range(12)]

    grades = by_script(a=single + films(0), b=single + films(10))
    return stored(tmp_path / "run", grades, scripts=suite())


def test_every_tag_and_genre_divides_the_table_and_what_was_inferred_is_marked(run):
    write_report(run.folder, exports=False)
    rows = csv.DictReader((run.folder / "groups.csv").read_text("utf-8").splitlines())
    found = {
        (row["grouping"], row["group"], row["inferred"]): float(row["mean"])
        for row in rows
        if (row["metric"], row["model"]) == ("overall", "b")
    }
    talk = ["shots single-shot False", "task t2v False", "drama dialogue True", "light day False"]
    fight = ["shots multi-shot False", "task r2v False", "drama action True", "tag rain False"]
    expected = {tuple(key.split()): 81 for key in [*talk, "genre Drama False"]}
    assert found == expected | {tuple(key.split()): 56 for key in [*fight, "genre '=War False"]}
    assert "Action against dialogue (inferred)" in (run.folder / "report.html").read_text("utf-8")


def test_a_suites_own_tag_overrides_the_inference():
    labels = labels_of(Script(id="a", shots=[FIGHT], tags=["Dialogue", "medium：animation"]))
    assert {Label("drama", "dialogue"), Label("medium", "animation")} <= set(labels)
    assert not any(label.inferred for label in labels)


def test_a_cut_asked_for_in_prose_makes_a_script_multi_shot():
    script = Script(id="a", shots=[Shot(text="Rain. Cut to her hands.", cuts=1)])
    assert Label("shots", "multi-shot") in labels_of(script)


def test_the_drop_is_given_as_it_stands_and_on_the_sub_metrics_that_both_kinds_have(run):
    (results,) = results_of(run)
    a, b, everyone = results.contrasts(results.groupings[0], "overall")
    assert (a.shift.value, b.shift.value) == pytest.approx((-20, -25))
    assert (everyone.first, everyone.second) == pytest.approx((81, 58.5))
    assert a.shift.is_clear and not a.like_for_like.is_clear
    assert b.like_for_like.value == pytest.approx(-10) and b.like_for_like.is_clear


def test_wins_spread_components_and_the_weakest_sub_metric(run):
    (results,) = results_of(run)
    a, b = results.wins
    assert (a.alone, a.clear, a.shared) == (["sharpness"], ["sharpness"], ["event_logic"])
    assert (b.alone, b.clear, b.shared) == ([], [], ["event_logic"])
    logic, sharpness = results.spreads
    assert (logic.mean, logic.deviation, logic.told_apart) == (41, 0, 0)
    assert (sharpness.mean, sharpness.deviation) == pytest.approx((78.5, 5 / 2**0.5))
    assert results.on("image_quality").of("b").mean == 76
    assert results.weakest("a").metric == "event_logic"


def test_a_tag_that_could_mean_two_groups_is_refused(tmp_path):
    scripts = [Script(id="s00", shots=[TALK], genre="Action"), Script(id="s01", shots=[FIGHT])]
    run = stored(tmp_path / "run", by_script(m=[50, 75]), scripts=scripts)
    with pytest.raises(InputError, match="drama:action or genre:action"):
        write_report(run.folder, tmp_path / "out", tags=["Action"])


def test_a_report_on_one_tag_is_the_report_of_those_scripts_alone(run, tmp_path):
    part = write_report(run.folder, tmp_path / "war", tags=["genre:=war", "action"])
    assert [(row.mean, row.n, row.coverage) for row in leaderboard(part)[:2]] == [
        (61, 12, 1),
        (56, 12, 1),
    ]
    assert "Only the 12 of 24 scripts" in (tmp_path / "war/report.html").read_text("utf-8")
    (table,) = tmp_path.glob("war/exports/filmbench-leaderboard-*.md")
    assert all(said in table.read_text("utf-8") for said in ("12 of 24", "were inferred"))
    with pytest.raises(InputError, match="genre:Drama"):
        write_report(run.folder, tmp_path / "none", tags=["Western"])
    with pytest.raises(InputError, match="has its own report"):
        write_report(run.folder, tags=["t2v"])
