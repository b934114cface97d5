"""Ratings as people save them give the clean result, or an error that names the row."""

import pytest
from workbooks import workbook

from cinegauge import InputError
from cinegauge.analysis.agreement.ratings import read_ratings
from cinegauge.analysis.agreement.scores import read_scores

HEADER = "rater,model,script,metric,part,value\n"
BODY = "Zoë,veo 3,79,action,,3.5\n李,kling,80,action,2,4\n"
CLEAN = HEADER + BODY
EXPECTED = [("Zoë", "veo 3", "79", "action", None, 3.5), ("李", "kling", "80", "action", 2, 4)]


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        path = tmp_path / "marks.csv"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return [
            (r.rater, r.item.model, r.item.script, r.item.metric, r.item.part, r.value)
            for r in read_ratings(path, **options)
        ]

    return read


SAVED = {
    "clean": CLEAN,
    "byte order mark": "\ufeff" + CLEAN,
    "Excel's Unicode text": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "Windows": CLEAN.replace("\n", "\r\n"),
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace("3.5", "3,5"),
    "a quoted decimal comma": CLEAN.replace("3.5", '"3,5"'),
    "tabs": CLEAN.replace(",", "\t"),
    "a typed header": " Rater , MODEL,Script ,metric,Part, Value\n" + BODY,
    "spaces after commas": CLEAN.replace(",", ", "),
    "a title": "sep=,\nStudy 2; round one,,,,,\n\n" + CLEAN,
    "blank rows": HEADER + "\n,,,,,\n" + BODY + "\n \n",
    "blank columns": CLEAN.replace("\n", ",,\n"),
    "a dataframe's floats": CLEAN.replace("79", "79.0").replace(",2,4", ",2.0,4.0"),
    "a dataframe's index": "".join(f"{i or ''},{x}\n" for i, x in enumerate(CLEAN.splitlines())),
    "not applicable": CLEAN + "a,b,c,d,,N/A\na,b,c,e,,\na,b,c,f,,#N/A\n",
    "two files joined": CLEAN + "\ufeff" + CLEAN,
    "a Mac's accents": CLEAN.replace("ë", "e\u0308"),
    "a hard space": CLEAN.replace("veo 3", "veo\u00a03"),
    "full-width digits": CLEAN.replace(",4\n", ",４\n"),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(read, form):
    assert read(SAVED[form]) == EXPECTED


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (CLEAN.replace("3.5", "3,5"), "row 2: more cells than the header's 6"),
        (CLEAN.replace(",,3.5", ",3"), "row 2: 5 of the header's 6 cells"),
        (CLEAN.replace("3.5", "good"), "row 2: value is 'good'"),
        (CLEAN.replace("3.5", "inf"), "row 2: value is 'inf'"),
        (CLEAN.replace(",4\n", ',"1,250"\n'), "row 3: value is '1,250', which may be thousands"),
        (CLEAN.replace(",2,", ",0,"), "row 3: part is '0'"),
        (CLEAN.replace("kling", ""), "row 3: model is empty"),
        (CLEAN.replace("kling", '"kling'), "row 3: .* quotation marks"),
        (CLEAN + "李,kling,80,action,2,5\n", "row 4: .* same thing as row 3"),
        (CLEAN.replace("value", "rank").replace(",4\n", ",0\n"), "row 3: rank is '0'"),
        (CLEAN.replace("value", "mark"), "row 1: the header has no value or rank"),
        (CLEAN.replace("part", "value"), "two columns named 'value'"),
        (CLEAN.encode("gbk", "replace"), "line [23]: not UTF-8"),
        (CLEAN.encode("utf-16-le"), "line 2: not UTF-8"),
        (CLEAN.encode("utf-16")[:-1], "line 3: not UTF-8"),
        (HEADER, "no rating under it"),
        ("", "is empty"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_its_row_and_the_cause(read, text, told):
    with pytest.raises(InputError, match=f"marks.csv.*{told}"):
        read(text)


def test_a_workbook_holds_ratings_or_scores_as_a_csv_does(table, tmp_path):
    rows = [["Zoë", "veo 3", 79, "action", None, 3.5], ["Zoë", "kling", 80.0, "action", 2, "４"]]
    book = tmp_path / "marks.xlsx"
    book.write_bytes(
        workbook(notes=[["Read me"]], marks=[["Round 1"], [], HEADER.split(","), *rows])
    )
    plain = table("marks.csv", HEADER.strip(), rows)
    assert [rating.value for rating in read_ratings(book)] == [3.5, 4]
    assert read_ratings(book) == read_ratings(plain)
    assert read_scores(book).metrics == read_scores(plain).metrics


def test_three_places_after_a_comma_are_a_fraction_beside_other_decimal_commas(read):
    text = CLEAN.replace(",", ";").replace("3.5", "3,5").replace(";4\n", ";1,250\n")
    assert [row[-1] for row in read(text)] == [3.5, 1.25]


def test_yes_and_no_are_one_and_nought(read):
    text = CLEAN.replace("3.5", "Yes").replace(",4\n", ",FALSE\n")
    assert [row[-1] for row in read(text)] == [1, 0]


def test_a_wide_table_gives_a_rating_for_each_cell_of_the_named_columns(read):
    text = "clip,seconds,Ann,Bo,Cy\nx,8,1,,2\ny,9,3,4,N/A\n"
    found = read(text, raters=["Ann:Cy"], required=["script"])
    marks = [(rater, script, value) for rater, _, script, _, _, value in found]
    assert marks == [("ann", "x", 1), ("cy", "x", 2), ("ann", "y", 3), ("bo", "y", 4)]
    with pytest.raises(InputError, match="row 4: 'Mean' sums up"):
        read(text + "Mean,8.5,2,4,2\n", raters=["Ann:Cy"], required=["script"])
    with pytest.raises(InputError, match="the header has no dee"):
        read(text, raters=["Ann", "Dee"], required=["script"])


def test_the_mark_that_keeps_a_name_from_running_as_a_formula_is_not_part_of_it(table):
    path = table("scores.csv", "model,script,metric,value", [["'=m", "'tis", "action", -1]])
    assert list(read_scores(path).metrics["", "action"]) == [("=m", "'tis")]


def test_a_metric_typed_in_two_ways_is_one_metric(table):
    rows = [["m", "a", "shot_scale", 1], ["m", "b", "Shot scale", 2]]
    metrics = read_scores(table("scores.csv", "model,script,metric,value", rows)).metrics
    assert {key: len(videos) for key, videos in metrics.items()} == {("", "shot_scale"): 2}
