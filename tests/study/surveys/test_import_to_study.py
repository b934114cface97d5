"""From a kit, through a stand-in survey tool, and back into the study."""

import csv
from functools import partial

import pytest
from studies import DIMENSIONS, MODELS, stored_study, story
from study.surveys.survey_tools import (
    ADDRESS,
    EMAIL,
    google,
    qualtrics,
    questions_in,
    saved,
    wenjuanxing,
)

import cinegauge
from cinegauge import InputError
from cinegauge.analysis.agreement.ratings import read_ratings
from cinegauge.study.design import AttentionCheck, Clip
from cinegauge.study.returns import returns_of

FOUR = MODELS[:4]
# None is its own inverse, so ranks that were read as an order would show.
ANSWERS = ["BCDA", "CABD", "DACB", "BDAC", "ACDB", "CDBA", "DBAC"]
TOOLS = [
    *(partial(wenjuanxing, mode=m) for m in ("按序号", "按文本", "matrix", "matrix of ranks")),
    *(partial(qualtrics, mode=m) for m in ("current", "quoted", "two rows")),
    *(partial(google, mode=m) for m in ("videos", "ranks")),
]


class Survey:
    def __init__(self, folder, versions=2, language="en", **settings):
        stories = [story("bakery", FOUR), story("harbour", FOUR)]
        self.folder, self.study = folder, stored_study(folder / "study", stories, **settings)
        self.kit = cinegauge.export_kit(
            self.study, folder / "kit", versions=versions, language=language
        )

    def questions(self, version=1, tags=True):
        found = questions_in(self.kit.handout / f"version{version}")
        return [(title if tags else title.split(" ", 1)[1], options) for title, options in found]

    def take(self, *tables, suffix=".csv", **options):
        files = [saved(self.folder / f"{n}{suffix}", table) for n, table in enumerate(tables)]
        return cinegauge.import_survey(self.study, files, **options)

    def model(self, version, page, letter):
        """As the rater saw it: by the file, and not by the key."""
        file = self.kit.handout / f"version{version}" / f"v{version}-story0{page}-{letter}.mp4"
        return self.study.design.clip[file.read_text()].model

    def meant(self, responses, version=1):
        return {
            (f"r{rater:03}", script, d.id, self.model(version, page, x), rank, " ABCD".index(x))
            for rater, answers in enumerate(responses, start=1)
            for page, script in enumerate(("bakery", "harbour"), start=1)
            for d, answer in zip(DIMENSIONS, answers[5 * page - 5 :], strict=False)
            for rank, x in enumerate(answer, start=1)
        }

    def stored(self):
        return flat(returns_of(self.study).ratings)

    def raters(self):
        with self.study.register() as register:
            return register.raters()


def flat(ratings):
    return {
        (r.rater, r.item.script, r.item.metric, r.item.model, r.value, r.position) for r in ratings
    }


def responses(count=2, questions=10):
    return [[ANSWERS[(n + q) % 7] for q in range(questions)] for n in range(count)]


@pytest.fixture
def survey(tmp_path):
    return Survey(tmp_path)


@pytest.mark.parametrize("tool", TOOLS, ids=lambda t: f"{t.func.__name__} {t.keywords['mode']}")
@pytest.mark.parametrize(("suffix", "language"), [(".csv", "en"), (".xlsx", "zh"), (".tsv", "en")])
def test_every_layout_gives_the_ranks_that_were_meant(tmp_path, tool, suffix, language):
    survey = Survey(tmp_path, language=language)
    (intake,) = survey.take(tool(survey.questions(2), responses()), suffix=suffix)
    assert survey.stored() == survey.meant(responses(), version=2)
    assert "Other questions, ignored: 1." in intake.notes
    spent = [None, None] if tool.func is google else [601, 602]
    assert [rater.duration_s for rater in survey.raters()] == spent
    kept = (survey.study.folder / "study.sqlite").read_bytes() + repr(intake).encode()
    assert ADDRESS.encode() not in kept
    assert EMAIL.encode() not in kept


def test_the_command_says_the_first_answer_and_a_dry_run_keeps_nothing(survey, cli):
    file = saved(survey.folder / "a.csv", wenjuanxing(survey.questions(), responses()))
    result = cli("study", "import", survey.study.folder, file, "--dry-run")
    b, c = (survey.model(1, 1, letter) for letter in "BC")
    assert f"First answer: story bakery, Prompt alignment: best B ({b}), then C ({c}), " in (
        result.output
    )
    assert "2 new, 0 read before" in result.output
    assert survey.raters() == []


@pytest.mark.parametrize("tools", [TOOLS[:4], TOOLS[4:7], TOOLS[7:]])
def test_a_response_counts_once_in_whatever_download(survey, tools):
    questions = survey.questions()
    survey.take(tools[0](questions, responses(2)))
    intakes = survey.take(*(tool(questions, responses(3)) for tool in tools), suffix=".xlsx")
    assert [(i.new, i.known) for i in intakes] == [(1, 2)] + [(0, 3)] * (len(tools) - 1)
    assert survey.stored() == survey.meant(responses(3))


@pytest.mark.parametrize(
    "time", ["3/5/2026 14:10", "5 Mar 2026 06:10:18", "5.3.2026 klo 14.10.18", "46086.5904861"]
)
def test_a_google_response_is_known_however_its_time_is_written(survey, time):
    header, row = google(survey.questions(), responses(1), mode="ranks")
    survey.take([header, row])
    assert survey.take([["", *header], ["", time, *row[1:]]])[0].new == 0
    assert survey.take([header, ["3/5/2026 14:11", *row[1:]]], allow_alike=True)[0].new == 1


def test_contact_cells_have_no_part_in_a_handle(survey):
    for tool in (wenjuanxing, qualtrics, google):
        table = tool(survey.questions(), responses())
        survey.take(table)
        changed = [
            [str(cell).replace("77", "78").replace("rater@", "x@") for cell in row]
            for row in table[-2:]
        ]
        assert survey.take(table[:-2] + changed)[0].new == 0


def test_people_who_answer_alike_are_not_merged(survey):
    table = google(survey.questions(), responses(1))
    assert survey.take([*table, table[1]])[0].new == 2
    both = [wenjuanxing(survey.questions(version), responses(1)) for version in (1, 2)]
    assert [intake.new for intake in survey.take(*both)] == [1, 1]


def test_a_changed_answer_undoes_the_whole_command(survey):
    questions = survey.questions()
    survey.take(wenjuanxing(questions, responses(1)))
    changed = [["DCAB", *responses(1)[0][1:]]]
    with pytest.raises(InputError, match=r"1.csv, row 2: .*another answer on story bakery, Prompt"):
        survey.take(google(questions, responses()), wenjuanxing(questions, changed))
    assert len(survey.raters()) == 1


def test_faulty_rankings_are_counted_and_a_corrected_one_is_added(survey):
    table = wenjuanxing(survey.questions(), responses())
    table[1][8:24] = [1, 1, 2, 3, 1, 2, 3, 5, 1, 2, -2, -2, -3, -3, -3, -3]
    table[2][8] = EMAIL
    (intake,) = survey.take(table)
    causes = {"tied": 2, "out of range": 2, "partial": 2, "left blank": 2, "unreadable": 3}
    assert intake.notes[2:] == [f"Rankings {c}: 1 left out, in row {n}." for c, n in causes.items()]
    assert len(survey.stored()) == 15 * 4
    assert survey.stored() < survey.meant(responses())

    assert survey.take(wenjuanxing(survey.questions(), responses()))[0].new == 0
    assert survey.stored() == survey.meant(responses())


def test_qualtrics_previews_and_unfinished_rows_are_left_out(survey):
    table = qualtrics(survey.questions(), responses(5))
    table[4][2], table[5][2] = "Survey Preview", 1
    table[6][6] = "False"
    table[7][4], table[7][6] = 80, "Falsch"
    (intake,) = survey.take(table)
    assert intake.notes[2:] == [
        "Responses marked as preview, test or spam: 2 left out, in row 5, 6.",
        "Responses unfinished: 2 left out, in row 7, 8.",
    ]
    assert survey.stored() == survey.meant(responses(1))


def test_answers_to_another_kit_or_version_are_refused(survey, tmp_path):
    other = Survey(tmp_path / "other", versions=3, id="another")
    with pytest.raises(InputError, match="another study's kit"):
        survey.take(google(other.questions(), responses()))
    with pytest.raises(InputError, match="from version 2, and --version is 1"):
        survey.take(google(survey.questions(2), responses()), version=1)
    questions = survey.questions()
    with pytest.raises(InputError, match="have one tag"):
        survey.take(google([questions[0], *questions[:9]], responses()))
    with pytest.raises(InputError, match=r"has no tag, and #k....-1-2-5 is missing"):
        survey.take(google([*questions[:9], survey.questions(tags=False)[9]], responses()))
    with pytest.raises(InputError, match="row 4: another form's header"):
        survey.take(google(questions, responses()) + google(survey.questions(2), responses()))
    assert survey.raters() == []


def test_tags_find_questions_that_were_moved_or_dropped(survey):
    answers = [each[:0:-1] for each in responses()]
    (intake,) = survey.take(qualtrics(survey.questions()[:0:-1], answers))
    assert survey.stored() == survey.meant([["", *each[1:]] for each in responses()])
    assert "The file lacks #k" in intake.notes[0]


def test_one_survey_may_show_each_person_one_of_the_versions(survey):
    questions, (first, second), none = survey.questions(1) + survey.questions(2), responses(), [""]
    with pytest.raises(InputError, match="row 4: it answers versions 1 and 2"):
        survey.take(qualtrics(questions, [first + second]))
    survey.take(qualtrics(questions, [first + none * 10, none * 10 + second]))
    assert survey.stored() == survey.meant([first]) | survey.meant([none * 10, second], version=2)


def test_without_tags_the_version_must_be_given_and_kept_to(survey):
    table = wenjuanxing(survey.questions(2, tags=False), responses())
    with pytest.raises(InputError, match="--version"):
        survey.take(table)
    with pytest.raises(InputError, match="no version 3"):
        survey.take(table, version=3)
    survey.take(table, version=2)
    assert survey.stored() == survey.meant(responses(), version=2)


@pytest.mark.parametrize("tool", [wenjuanxing, qualtrics, google])
def test_a_later_download_is_not_read_as_another_version(survey, tool):
    questions = survey.questions(2, tags=False)
    survey.take(tool(questions, responses(2)), version=2)
    with pytest.raises(InputError, match=r"2 of its new responses .* read as version 2"):
        survey.take(tool(questions, responses(6)), version=1)
    assert len(survey.raters()) == 2


def test_each_file_without_tags_has_its_own_version(survey):
    first, second = responses()
    tables = [google(survey.questions(tags=False), [each]) for each in (first, second)]
    with pytest.raises(InputError, match="once for each of the 2 files"):
        survey.take(*tables, version=1)
    survey.take(*tables, version=[1, 2])
    assert survey.stored() == survey.meant([first]) | survey.meant([[], second], version=2)


@pytest.mark.parametrize(
    ("tool", "column"),
    [(wenjuanxing, "序号"), (wenjuanxing, "提交答卷时间"), (qualtrics, "ResponseId")],
)
def test_a_file_that_has_lost_its_ids_does_not_count_again(survey, tool, column):
    survey.take(tool(survey.questions(), responses(2)))
    table = tool(survey.questions(), responses(6))
    at = table[0].index(column)
    with pytest.raises(InputError, match=r"2 of its new responses .* as they were downloaded"):
        survey.take([row[:at] + row[at + 1 :] for row in table])
    assert len(survey.raters()) == 2


def test_a_google_response_that_may_be_another_persons_is_named(survey):
    header, *rows = google(survey.questions(), responses(3))
    survey.take([header, rows[1]])
    assert survey.take([header, *rows])[0].notes[-1].count("minute alone: row 3.") == 1
    assert "minute alone" not in survey.take([header, *rows])[0].notes[-1]


def test_a_key_that_has_lost_its_kit_cannot_vouch_for_tags(survey):
    rows = [row[1:] for row in csv.reader(survey.kit.key.read_text().splitlines())]
    file = saved(survey.folder / "a.csv", google(survey.questions(2), responses()))
    with pytest.raises(InputError, match="that kit's whole key"):
        cinegauge.import_survey(saved(survey.folder / "k.csv", rows), file, version=1, dry_run=True)


def test_the_studys_own_file_is_not_taken_for_a_key(survey):
    with pytest.raises(InputError, match="its folder"):
        cinegauge.import_survey(survey.study.folder / "study.sqlite", survey.folder / "a.csv")


def test_the_kits_key_gives_the_ratings_that_the_study_does(survey):
    file = saved(survey.folder / "a.xlsx", qualtrics(survey.questions(2), responses()))
    cinegauge.import_survey(survey.study, file)
    cinegauge.import_survey(survey.kit.key, file, out=survey.folder / "ratings.csv")
    written = read_ratings(survey.folder / "ratings.csv")
    assert written == returns_of(survey.study).ratings
    assert flat(written) == survey.meant(responses(), version=2)


def test_an_attention_check_goes_out_and_is_marked(tmp_path):
    clips = [Clip(id=name, model=name, duration_s=1) for name in ("sound", "blur", "frozen")]
    check = AttentionCheck(story="bakery", clips=clips, dimension=DIMENSIONS[4])
    survey = Survey(tmp_path, checks=[check])
    key = list(csv.DictReader(survey.kit.key.read_text().splitlines()))
    (row,) = (row for row in key if row["version"] == "1" and row["check"] == "intact")
    assert survey.model(1, row["number"], row["letter"]) == "sound"
    right = row["letter"] + "ABC".replace(row["letter"], "")
    at = [len(options) for _, options in survey.questions()].index(3)
    answers = responses()
    answers[0].insert(at, right)
    answers[1].insert(at, right[1:] + right[0])

    survey.take(google(survey.questions(), answers))
    conduct = returns_of(survey.study).conduct
    assert [(each.checks, each.checks_failed) for each in conduct.values()] == [(1, 0), (1, 1)]
    out = tmp_path / "ratings.csv"
    (intake,) = cinegauge.import_survey(survey.kit.key, tmp_path / "0.csv", out=out)
    assert intake.notes[-1] == "Failed an attention check, and are kept: r002."
    assert flat(read_ratings(out)) == survey.stored()


def test_a_study_that_gave_out_no_kit_has_no_letters(tmp_path):
    with pytest.raises(InputError, match="has given out no kit"):
        cinegauge.import_survey(stored_study(tmp_path / "study"), tmp_path / "a.csv")
