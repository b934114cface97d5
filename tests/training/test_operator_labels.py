"""Reading folders and tables of labelled frames."""

import openpyxl
import pytest

from cinegauge import InputError
from cinegauge.training.operator.labelling import read_labelling
from cinegauge.training.operator.outputs import outputs_of


@pytest.fixture
def read(tmp_path):
    def of_table(text, field=None, multi_label=None):
        (tmp_path / "labels.csv").write_text(text, encoding="utf-8")
        return read_labelling(tmp_path / "labels.csv", field, multi_label)

    return of_table


def labels(labelling):
    return ["|".join(entry.labels) for entry in labelling.entries]


@pytest.mark.parametrize(
    ("typed", "field", "ours"),
    [
        (["Close Up", "EXTREME_LONG", "ＥＣＵ"], "scale", "close-up extreme-long extreme-close-up"),
        (["Medium Full Shot", "近景", "wide shot"], "scale", "medium-full close full"),
        (["Bird’s Eye", "Low-Angle Shot", "平视"], "angle", "birds-eye low eye-level"),
        (["Rule of Thirds", "对称构图"], "composition", "thirds symmetric"),
        (["Warm tones", "冷色调", "HighSaturation"], "color", "warm cool high-saturation"),
    ],
)
def test_spellings_tell_the_label_and_the_field(read, typed, field, ours):
    found = read("file,label\n" + "".join(f"a.jpg,{label}\n" for label in typed))
    assert (found.field, found.multi_label, labels(found)) == (field, False, ours.split())


def test_a_field_of_ones_own_keeps_its_labels(read):
    table = "file,label\na,Golden Hour\nb,golden_hour.\nc,A+\nd,A-\ne,none\nf,夜\n"
    found = read(table, "Time of day")
    assert (found.field, found.multi_label) == ("time-of-day", False)
    assert labels(found) == ["golden-hour", "golden-hour", "a+", "a-", "none", "夜"]


def test_several_labels_none_and_no_label(read, caplog):
    found = read("file,labels\na,\"warm, red\"\nb,冷色、蓝\nc,none\nd,\ne,\"['red', 'cool']\"\n")
    assert found.multi_label
    assert labels(found) == ["red|warm", "blue|cool", "", "cool|red"]
    assert "not used: 1, the first in" in caplog.text and "row 5" in caplog.text


def test_a_table_as_a_chinese_spreadsheet_saves_it(read, tmp_path):
    found = read("\ufeff标注表;;\r\n文件名;景别;影片\r\nin\\a.jpg;特写;7.0\r\nb.jpg;远景;7\r\n")
    assert (found.field, labels(found)) == ("scale", ["close-up", "long"])
    assert [entry.film for entry in found.entries] == ["7", "7"]
    assert found.entries[0].file == tmp_path / "in/a.jpg"


def test_a_workbook_is_read_from_the_sheet_that_has_the_table(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "labels.xlsx"
    book.active.append(["Notes on the labelling"])
    sheet = book.create_sheet("Frames")
    for row in (["File", "Scale", "Angle", "Film"], ["a.jpg", "full", "low", 1917]):
        sheet.append(row)
    book.save(path)
    (entry,) = read_labelling(path, "Camera Angle", None).entries
    assert (entry.labels, entry.film) == (["low"], "1917")
    book.copy_worksheet(sheet)
    book.save(path)
    with pytest.raises(InputError, match="on the sheets 'Frames' and 'Frames Copy'"):
        read_labelling(path, "angle", None)


def test_a_folder_gives_labels_and_films(tmp_path):
    names = ["Low/Alien/reel 1/a.JPG", "俯拍/alien/b.png", "Low/c.png", "Low/._c.png", "Low/n.txt"]
    for name in names:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    entries = read_labelling(tmp_path, None, None).entries
    found = [(entry.file.name, *entry.labels, entry.film) for entry in entries]
    assert found == [("c.png", "low", ""), ("a.JPG", "low", "alien"), ("b.png", "high", "alien")]


@pytest.mark.parametrize(
    ("table", "field", "cause"),
    [
        ("file,label\na,close\nb,mediun\n", None, "row 3: 'mediun' is no label of scale"),
        ("file,label\na,low\n", "scale", "row 2: 'low' is no label of scale"),
        ("file,label\na,day\nb,night\n", None, "--field NAME"),
        ("file,label\na,full|long\n", None, "row 2.*one scale.*any_of"),
        ("file,label,film\na,full,x\nb,long,\n", None, "row 3: its film is empty"),
        ("file,label\n,full\n", None, "row 2: its file is empty"),
        ("file,label,any_of\na,full,long\n", None, "row 2: it has both"),
        ("file,label,any_of\na,red|warm,\nb,,red|pink\n", None, "row 3: any_of cannot be used"),
        ("file,scale,angle\na,full,low\n", None, "columns scale and angle"),
        ("file,label,label\na,full,long\n", None, "two columns named 'label'"),
        ("name,label\na,full\n", None, "row 1: the header has no file"),
        ("file,label\n", None, "no labelled frame"),
        ("file,label\na,pan\n", "camera", "cannot stand in for the operator 'camera'"),
    ],
)
def test_a_bad_table_names_the_row_and_the_cause(read, table, field, cause):
    with pytest.raises(InputError, match=cause):
        read(table, field)


def outputs(found):
    return outputs_of(found, [frozenset(entry.labels) for entry in found.entries])


def test_labels_that_only_come_together_are_one_output(read):
    found = outputs(read("file,any_of\na,close|close-up\nb,close|medium\nc,long|full\n"))
    assert not found.multi_label
    assert found.names == ["close-up|close", "medium|close", "full|long"]
    # The built-in operator's `long` is right for the third frame, and `extreme-long` is no call.
    calls = found.calls([["extreme-long"], ["close-up"], ["long"]])
    assert calls.tolist() == [[0, 0, 0], [1, 0, 0], [0, 0, 1]]


def test_a_doubtful_frame_among_sure_ones_is_right_either_way(read):
    found = outputs(read("file,any_of\na,full\nb,long\nc,full|long\n"))
    assert found.names == ["full", "long"]
    assert found.right[2].all()
    assert (found.calls([["full"], ["long"], ["long"]]) == found.truth).all()
