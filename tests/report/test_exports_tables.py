import csv
import io
import math
from html.parser import HTMLParser

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from exhibits import AWKWARD
from markdown_it import MarkdownIt

from cinegauge.report.exhibit import Cell, Exhibit
from cinegauge.report.exports import write_exports
from cinegauge.report.exports.parquet import parquet_file, table_of
from cinegauge.report.tables import csv_text

MARKED = [
    ["a", "1–2", Cell(80.123456, 78, 82.5, 50, "best"), None],
    ["=雨", "1–2", Cell(-1.25, -3, 0.5, 40, "tied", short=True, decimals=2), None],
    ["c", "3", Cell(math.nan), None],
    ["d", "4", Cell(5, math.nan, math.nan), None],
]


def exported(folder, suffix, rows=MARKED, title="Title", notes=()):
    columns = ["Model", "Rank", "Overall", "Sound"][: len(rows[0])]
    write_exports([Exhibit("t", title, columns, rows, list(notes))], folder)
    return (folder / f"t.{suffix}").read_bytes().decode()


class Rendered(HTMLParser):
    def __init__(self, markdown):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(MarkdownIt().enable(["table", "strikethrough"]).render(markdown))

    def handle_starttag(self, tag, _):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts += [data.replace("\u2060", "")] if data.strip() else []


def test_markdown_marks_the_best_the_tied_and_the_short(tmp_path):
    assert exported(tmp_path, "md").splitlines()[2:] == [
        "| Model | Rank | Overall | Sound |",
        "| :-- | :-- | --: | --: |",
        "| a | 1–2 | **80.1** [78.0, 82.5] | – |",
        "| =雨 | 1–2 | <ins>−1.25</ins>† [−3.00, 0.50] | – |",
        "| c | 3 | – | – |",
        "| d | 4 | 5.0 | – |",
    ]


@pytest.mark.parametrize(
    "text",
    [
        *AWKWARD,
        *("<img src=x>", "![a](b)", "_a_ __b__", "~~a~~", "&amp;", "a\\|b", "a@b.org"),
        *("1. one", "2) two", "1.5 times", "- a", "---", "+ a", "> a", "# a #", "[a]: b"),
    ],
)
def test_markdown_shows_any_text_as_it_is(tmp_path, text):
    page = Rendered(exported(tmp_path, "md", [[text, "1"]], title=text, notes=[text]))
    line = " ".join(text.split())
    assert page.texts == [line, "Model", "Rank", line, "1", line]
    assert page.tags == {"h3", "table", "thead", "tbody", "tr", "th", "td", "p"}


def test_markdown_breaks_what_github_would_link(tmp_path):
    text = exported(tmp_path, "md", [["http://a.org www.a.org a@b.org", "1"]])
    assert r"http\://a.org www\.a.org a@&#8288;b.org" in text


def test_an_exported_csv_has_numbers_with_their_details_and_a_bom(tmp_path):
    header, *rows = exported(tmp_path, "csv").splitlines()
    assert header.startswith(
        "\ufeffModel,Rank,Overall,Overall low,Overall high,Overall n,Overall mark,Overall short,"
    )
    assert rows[:3] == [
        "a,1–2,80.1235,78,82.5,50,best,False,,,,,,",
        "'=雨,1–2,-1.25,-3,0.5,40,tied,True,,,,,,",
        "c,3,,,,,,,,,,,,",
    ]


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1", "@a", "\ta", "\ra", "  =1", "\n=1", "\u3000=1", "＝1", "＠a"]
)
def test_csv_text_that_a_spreadsheet_would_run_is_quoted(text):
    table = csv.reader(io.StringIO(csv_text([text], [[text]]), newline=""))
    assert list(table) == [[f"'{text}"]] * 2


def test_a_carriage_return_starts_no_row():
    assert csv_text(["a", "b"], [["x\r=1", "y\r\n"]]) == 'a,b\n"x\r=1","y\r\n"\n'


def test_numbers_are_rounded_and_text_survives_a_reader():
    rows = [(" a=1", -0.123456, None), ('雨,"\r', -1e-9, True), ("", 75.0, False)]
    read = csv.reader(io.StringIO(csv_text(["a", "b", "c"], rows), newline=""))
    assert list(read)[1:] == [
        [" a=1", "-0.1235", ""],
        ['雨,"\r', "0.0", "True"],
        ["", "75.0", "False"],
    ]


COLUMNS = {"model": str, "part": int, "value": float, "significant": bool}


def test_parquet_keeps_types_text_precision_and_nulls(tmp_path):
    rows = [("=雨\r", 1, 1 / 3, True), (None, None, None, None), ("", 2, 75, False)]
    with parquet_file(tmp_path / "t.parquet", COLUMNS) as add:
        add(table_of(COLUMNS, rows[:1]))
        add(table_of(COLUMNS, rows[1:]))
    read = pq.read_table(tmp_path / "t.parquet")
    assert read.schema.types == [pa.string(), pa.int64(), pa.float64(), pa.bool_()]
    assert [tuple(row.values()) for row in read.to_pylist()] == rows


def test_parquet_that_was_not_finished_is_not_left(tmp_path):
    with pytest.raises(pa.ArrowInvalid), parquet_file(tmp_path / "t.parquet", {"n": int}) as add:
        add(table_of({"n": int}, [("one",)]))
    assert not list(tmp_path.iterdir())
