"""Surveys that were built by hand: no study, no tags, and titles that repeat."""

import csv

import pytest
from study.surveys.survey_tools import ADDRESS, google, qualtrics, saved, wenjuanxing

import cinegauge
from cinegauge import InputError
from cinegauge.analysis.agreement.ratings import read_ratings

KEY = """script,letter,model
quay,A,heron
quay,B,osprey
quay,C,plover
bakery,A,plover
bakery,B,heron
bakery,C,osprey
"""
OPTIONS = ["Sequence A", "Sequence B", "Sequence C"]
NAMES = ["提示词与视频的一致性", "叙事推进", "角色一致性", "风格一致性", "美学质量"]
QUESTIONS = [(f"{name}：排一排 (Rank 1 = best) Sequence A–C", OPTIONS) for name in NAMES] * 2
BCA = {"quay": ["osprey", "plover", "heron"], "bakery": ["heron", "osprey", "plover"]}
CAB = {"quay": ["plover", "heron", "osprey"], "bakery": ["osprey", "plover", "heron"]}


@pytest.fixture
def take(tmp_path):
    def run(table, key=KEY, name="answers.csv", **options):
        """The first rater's order of each story, on its last dimension."""
        (tmp_path / "key.csv").write_text(key, "utf-8")
        file = saved(tmp_path / name, table) if table else tmp_path / name
        out = tmp_path / "ratings.csv"
        out.unlink(missing_ok=True)
        cinegauge.import_survey(tmp_path / "key.csv", file, out=out, **options)
        ratings = [r for r in read_ratings(out) if r.rater == "r001"]
        last = sorted(
            (r.value, r.item) for r in ratings if r.item.metric == ratings[-1].item.metric
        )
        return {script: [i.model for _, i in last if i.script == script] for script in BCA}

    return run


def grid(rows, cells):
    """One dimension, in Google's layout."""
    return [["Timestamp", *(f"Order them [{row}]" for row in rows * 2)], ["", *cells * 2]]


def joined(*cells):
    return [["序号", "1、Order them", "2、Order them"], *([n, x, x] for n, x in enumerate(cells))]


@pytest.mark.parametrize("tool", [wenjuanxing, qualtrics, google])
def test_questions_are_read_by_position(take, tool):
    found = take(tool(QUESTIONS, [["ABC"] * 4 + ["BCA"] + ["ABC"] * 4 + ["CAB"]]))
    assert found == {"quay": BCA["quay"], "bakery": CAB["bakery"]}


@pytest.mark.parametrize(
    ("table", "meant"),
    [
        (grid(OPTIONS, [2, 3, 1]), CAB),
        (grid(["C", "A", "B"], ["第一名", "2.0", "3 (worst)"]), CAB),
        (grid(["Sequence A (1)", "Sequence B (2)", "Sequence C (3)"], [2, 3, 1]), CAB),
        (grid(["Rank 1", "Rank 2", "Rank 3"], [2, 3, 1]), BCA),
        (grid(["3rd", "1st", "2nd"], ["视频A", "video b", "v1-story01-C.mp4"]), BCA),
        (grid([1, 2, 3], ["B", "C", "A"]), BCA),
        (joined("2→3→1"), BCA),
        (joined("B > C > A"), BCA),
        (joined("Sequence B┋Sequence C┋Sequence A"), BCA),
    ],
)
def test_headers_and_letters_tell_an_order_from_ranks(take, table, meant):
    assert take(table, dimensions="overall") == meant
    with pytest.raises(InputError, match="against --cells"):
        take(table, dimensions="overall", cells="videos" if meant is CAB else "ranks")


@pytest.mark.parametrize(
    "table",
    [
        grid([1, 2, 3], [2, 3, 1]),
        grid(["left", "middle", "right"], [2, 3, 1]),
        joined("2|3|1"),
        [
            ["ResponseId", "Status", *(f"Q{q}_{n}" for q in "12" for n in "145")],
            ["R_1", 0, *"231231"],
        ],
    ],
)
def test_bare_numbers_are_refused_until_the_user_says_what_they_are(take, table):
    with pytest.raises(InputError, match=r"answers.csv: column \d .* does not tell ranks from"):
        take(table, dimensions="overall")
    assert take(table, dimensions="overall", cells="ranks") == CAB
    assert take(table, dimensions="overall", cells="videos") == BCA


def test_other_questions_are_not_taken_for_rankings(take):
    header, row = wenjuanxing(QUESTIONS, [["BCA"] * 10])
    header[8:8] = ["2、看过哪些(Sequence A)", "2(Sequence B)", "2 (Sequence C)", "3、最喜欢"]
    header[8:8] = ["4、排一排片种(喜剧)", "4(悲剧)", "4(纪录片)"]
    row[8:8] = [2, 1, 3, 1, 0, 1, "Sequence B"]
    assert take([[*header, "6、对排序的意见"], [*row, "(空)"]]) == BCA
    with pytest.raises(InputError, match="does not tell"):  # As ticked boxes would be.
        take(joined("A┋B┋C"), dimensions="overall")


def test_a_question_that_nobody_reached_keeps_its_place(take):
    assert take(wenjuanxing(QUESTIONS, [["", *["BCA"] * 9]], mode="按文本")) == BCA


@pytest.mark.parametrize(
    ("questions", "cause"),
    [
        (QUESTIONS[:9], "it has 9 ranking questions, .* 10 are expected: quay, bakery"),
        (QUESTIONS[::-1], "asks about Aesthetics, and by its position it is story quay, Prompt"),
        ([(title, OPTIONS[:2]) for title, _ in QUESTIONS], "2 columns for A, B, .* 3 videos"),
    ],
)
def test_a_survey_that_does_not_fit_the_key_is_refused(take, questions, cause):
    with pytest.raises(InputError, match=cause):
        take(google(questions, [["BCA"] * len(questions)]))


def test_dimensions_may_come_in_another_order(take):
    ids = "aesthetics,style_consistency,character_consistency,narrative,prompt_alignment"
    assert take(google(QUESTIONS[::-1], [["BCA"] * 10]), dimensions=ids) == BCA


def test_grades_are_not_taken_for_ranks(take):
    table = grid(OPTIONS, [2, 3, 1])
    table += [["", 5, 4, 4, 3, 3, 1], ["", 2, 2, 1, 4, 5, 1]]
    with pytest.raises(InputError, match=r"not whole rankings.*tied: 2 left out, in row 3, 4"):
        take(table, dimensions="overall")


def test_a_tsv_in_utf_16_is_read(take, tmp_path):
    rows = wenjuanxing(QUESTIONS, [["BCA"] * 10])
    with (tmp_path / "wide.tsv").open("w", encoding="utf-16", newline="") as file:
        csv.writer(file, delimiter="\t").writerows(rows)
    assert take(None, name="wide.tsv") == BCA


def test_files_that_cannot_be_read_say_why_and_quote_no_cell(take, tmp_path):
    header, row = wenjuanxing(QUESTIONS, [["BCA"] * 10])
    (tmp_path / "gbk.csv").write_text(",".join(header), "gbk")
    (tmp_path / "torn.xlsx").write_bytes(b"PK\x03\x04")
    for table, name, cause in [
        ([row], "a.csv", "has no header of"),
        ([header], "a.csv", "no response"),
        ([header, row[:-1]], "a.csv", "row 2: 37 of the header's 38 cells"),
        ([header, row], "1_按分数_a.xlsx", "holds scores"),
        (None, "gbk.csv", "line 1: .*GBK.*save it as XLSX"),
        (None, "torn.xlsx", "cannot be read as a workbook"),
        (None, "absent.xlsx", "cannot read"),
        (None, "a.zip", "Unzip"),
    ]:
        with pytest.raises(InputError, match=cause) as caught:
            take(table, name=name)
        assert name in str(caught.value)
        assert ADDRESS not in str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("quay,B", "quay,A", "row 3: 'quay' has two videos under A"),
        ("quay,B", "quay,D", "row 2: 'quay' has no B"),
        ("quay,B", "quay,2", "row 3: letter is '2'"),
        ("B,osprey", "B,heron", "row 3: 'heron' has two letters"),
        ("letter", "label", "the header has no letter"),
    ],
)
def test_a_faulty_key_is_refused(take, old, new, cause):
    with pytest.raises(InputError, match=cause):
        take(google(QUESTIONS, [["BCA"] * 10]), KEY.replace(old, new))


def test_a_model_that_may_be_misspelt_is_pointed_out(take, caplog):
    take(google(QUESTIONS, [["BCA"] * 10]), KEY.replace("B,heron", "B,Heron"))
    assert "check the spelling: 'Heron', 'heron'" in caplog.text


def test_the_command_overwrites_nothing(tmp_path, cli):
    key, out = tmp_path / "key.csv", tmp_path / "ratings.csv"
    key.write_text(KEY)
    file = saved(tmp_path / "a.csv", google(QUESTIONS, [["BCA"] * 10]))
    assert "Add --out" in cli("study", "import", key, file).output
    assert cli("study", "import", key, file, "--out", out, "--dry-run").exit_code == 0
    assert not out.exists()
    assert cli("study", "import", key, file, "--out", key).exit_code == 2
    assert key.read_text() == KEY
    assert cli("study", "import", key, file, file, "--out", out).exit_code == 0
    assert len(read_ratings(out)) == 30
