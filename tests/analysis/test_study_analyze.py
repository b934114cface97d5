"""`study analyze`, from a study or a CSV to its JSON, files and page."""

import csv
import json
from dataclasses import replace

import pytest
from panels import graded, ranked, rankings
from playwright.sync_api import expect
from studies import DIMENSIONS, MODELS, ranked_by, stored_study

from cinegauge import InputError, analyze_study
from cinegauge.analysis.study.returns import Returns
from cinegauge.report.study import ratings_csv, results_page

NASTY = '=1+1 </script><img src=x onerror="alert(1)"> {name} 雨'


def table(folder, ratings, name="ratings.csv"):
    (folder / name).write_text(ratings_csv(ratings), "utf-8")
    return folder / name


def lines_of(result):
    assert result.exit_code == 0, result.output
    return list(map(json.loads, result.stdout.splitlines()))


@pytest.fixture(scope="module")
def analyzed(cli, tmp_path_factory):
    """Six raters who know the order, and a seventh who rushes to give its reverse."""
    study = stored_study(tmp_path_factory.mktemp("study") / "study")
    for _ in range(6):
        ranked_by(study, lambda *_: MODELS)
    ranked_by(study, lambda *_: MODELS[::-1], deciding_s=3)
    return study.folder, lines_of(cli("study", "analyze", study.folder, "--json"))


def test_a_study_has_a_line_for_each_dimension_and_model(analyzed):
    _, lines = analyzed
    assert [(line["metric"], line["model"]) for line in lines] == [
        (dimension.id, model) for dimension in DIMENSIONS for model in MODELS
    ]
    first, unflagged = lines[0], lines[0]["without_flagged"]
    assert (first["mean_rank"], first["raters"]) == (pytest.approx(12 / 7), 7)
    assert (unflagged["mean_rank"], unflagged["raters"]) == (1, 6)
    assert first["against"]["heron"]["wins"] == 18
    assert [line["dimension"]["fit"] for line in (first, unflagged)] == ["mle", "ghost"]


def test_its_files_are_written_and_the_ratings_read_back(cli, analyzed):
    folder, lines = analyzed
    out = folder / "results"
    raters = list(csv.DictReader((out / "raters.csv").read_text("utf-8").splitlines()))
    assert [rater["flags"] for rater in raters] == [""] * 6 + ["rushed"]
    assert "kestrel" in (out / "exports" / "overview.tex").read_text("utf-8")
    assert (out / "exports" / "wins-narrative.pdf").exists()
    again = lines_of(cli("study", "analyze", out / "ratings.csv", "--json"))
    assert again == [line | {"without_flagged": None} for line in lines]


def test_the_page_fits_a_phone_in_both_languages(page, analyzed):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto((analyzed[0] / "results" / "report.html").as_uri())
    expect(page.locator(".findings")).to_contain_text("kestrel comes first on Prompt alignment")
    expect(page.locator(".findings")).to_contain_text("1 of 7 raters")
    expect(page.locator(".credentials")).to_contain_text("With only 3 stories")
    overview = page.locator("[data-name=overview]")
    overview.get_by_role("button", name="Narrative").click()
    expect(overview.locator("tbody th")).to_have_text(MODELS[::-1])
    page.click("#language")
    expect(page.locator(".findings")).to_contain_text("kestrel 在提示词一致性")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_excluding_a_rater_is_the_same_as_doing_without_them(cli, analyzed):
    folder, lines = analyzed
    source = folder / "results" / "ratings.csv"
    first, *_ = lines_of(cli("study", "analyze", source, "--json", "--exclude", "r007"))
    assert lines[0]["without_flagged"].items() <= first.items()


def test_a_csv_is_shown_and_nothing_is_written(cli, tmp_path):
    source = table(tmp_path, rankings("abz", "abz", "baz"))
    result = cli("study", "analyze", source)
    assert all(text in result.stdout for text in ("1.33", "a comes first on look", "ghost"))
    assert list(tmp_path.iterdir()) == [source]


def test_thirds_ranks_and_unnamed_raters_survive_the_csv(tmp_path):
    ratings = [replace(r, value=r.value / 3 - 1) for r in graded(raters=1)] + ranked(raters=1)
    ratings = [replace(rating, rater="") for rating in ratings]
    assert analyze_study(table(tmp_path, ratings)).returns.ratings == ratings


def test_names_stay_text_and_one_id_may_be_in_two_protocols(page, tmp_path):
    ratings = [
        replace(r, rater=NASTY + r.rater, item=r.item._replace(model=NASTY + r.item.model))
        for protocol in ("one", "two")
        for r in ranked(NASTY, protocol, raters=2, stories=2)
        if r.item.model in MODELS[:2]
    ]
    out = tmp_path / "out"

    found = analyze_study(table(tmp_path, ratings), out=out, language="zh")

    assert [outcome.key for outcome in found.outcomes] == [("one", NASTY), ("two", NASTY)]
    assert len(list(out.glob("exports/standings-*.csv"))) == 2
    for path in out.rglob("*.csv"):
        rows = csv.reader(path.read_text("utf-8-sig").splitlines())
        assert not any(cell.startswith("=") for row in rows for cell in row)
    page.goto((out / "report.html").as_uri())
    expect(page.locator("[data-name=overview] tbody th").first).to_contain_text(NASTY)

    analyze_study(table(tmp_path, rankings("ab", "ba")), out=out)

    assert [path.name for path in out.glob("exports/standings-*.csv")] == ["standings-look.csv"]
    assert {path.name for path in out.glob("*.html")} == {"report.html", "report.zh.html"}


@pytest.mark.parametrize(
    ("ratings", "said"), [([], "too few answers yet"), (ranked(raters=1), "One rater is too few")]
)
def test_the_served_page_stands_alone_and_says_when_there_is_too_little(ratings, said):
    page = results_page(Returns("Short films", ratings), "en")
    assert said in page
    assert ".html" not in page and "src=" not in page


def test_neither_the_input_nor_anothers_files_are_overwritten(analyzed, tmp_path):
    source = table(tmp_path, rankings("ab", "ba"), "mine.csv")
    (tmp_path / "raters.csv").write_text("my own")
    with pytest.raises(InputError, match=r"its raters\.csv would be overwritten"):
        analyze_study(source, out=tmp_path)
    with pytest.raises(InputError, match=r"mine\.csv is not a folder"):
        analyze_study(source, out=source)
    results = analyzed[0] / "results"
    with pytest.raises(InputError, match=r"ratings\.csv would be overwritten"):
        analyze_study(results / "ratings.csv", out=results)
    assert {path.name for path in tmp_path.iterdir()} == {"mine.csv", "raters.csv"}


@pytest.mark.parametrize(
    ("rows", "flags", "cause"),
    [
        ("r,a,s,m,1,\nr,b,s,m,,4", [], "both values and ranks"),
        ("r,a,s,m,1,\nr,b,t,m,1,", [], "no rater ranks two models"),
        ("r,a,s,m,1,\nr,b,s,m,2,", ["--exclude", "r9"], "'r9', who gave no answer"),
        ("r,a,s,m,1,\nr,b,s,m,2,", ["--exclude", "r"], "leaves no rater"),
    ],
)
def test_unusable_ratings_are_refused_with_the_file_and_cause(cli, tmp_path, rows, flags, cause):
    (tmp_path / "bad.csv").write_text(f"rater,model,script,metric,rank,value\n{rows}\n")
    result = cli("study", "analyze", tmp_path / "bad.csv", "--json", *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "bad.csv" in result.stderr and cause in result.stderr


def test_a_study_without_answers_and_a_plain_folder_are_refused(tmp_path):
    with pytest.raises(InputError, match="nobody has answered yet"):
        analyze_study(stored_study(tmp_path / "study"))
    with pytest.raises(InputError, match="is not a study"):
        analyze_study(tmp_path)


def with_blanks(folder, orders, shown):
    """Each rater has a row for every model in `shown`, and a rank for those in their order."""
    rows = [
        f"r{rater},{model},s,look,{order.find(model) + 1 or ''}"
        for rater, order in enumerate(orders)
        for model in shown
    ]
    (folder / "ranks.csv").write_text("\n".join(["rater,model,script,metric,rank", *rows]))
    return folder / "ranks.csv"


def test_rankings_of_the_best_few_are_not_passed_off_as_whole(cli, tmp_path):
    result = cli("study", "analyze", with_blanks(tmp_path, ["ab", "bc", "ad"], "abcd"))
    assert "Blank ranks that were taken as videos not shown: 6." in result.stdout


def test_a_model_that_nobody_ranked_is_named(cli, tmp_path):
    result = cli("study", "analyze", with_blanks(tmp_path, ["ab", "ba"], "abc"))
    assert "all their answers are blank: c." in result.stdout
    assert "Blank ranks" not in result.stdout


@pytest.mark.parametrize("other", ["Café", "ｃafé"])
def test_a_model_that_is_spelt_in_two_ways_is_refused(tmp_path, other):
    with pytest.raises(InputError, match="differ only in case"):
        analyze_study(table(tmp_path, rankings(["café", "b"], [other, "b"])))


def test_an_accent_that_is_encoded_in_two_ways_makes_one_model(tmp_path):
    results = analyze_study(table(tmp_path, rankings(["café", "b"], ["cafe\u0301", "b"])))
    assert [(row.model, row.n) for row in results.outcomes[0].placings] == [("café", 2), ("b", 2)]


def test_a_blank_row_is_left_out_whatever_else_it_holds(tmp_path):
    path = tmp_path / "grades.csv"
    path.write_text("rater,model,script,sample,metric,value\nr,a,s,0,q,3\nr,c,s,?,q,\nr,,s,0,q,")
    returns = analyze_study(path).returns
    assert (len(returns.ratings), returns.unanswered_models()) == (1, ["c"])
