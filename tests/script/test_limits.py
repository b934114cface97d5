"""Past a limit, a file is refused with its place, the value and the limit. At it, it is read."""

import io
import json
import zipfile

import pytest
from workbooks import workbook

from cinegauge import InputError
from cinegauge.analysis.agreement.ratings import read_ratings
from cinegauge.script import limits, read_suite


def record(**fields):
    return "\n" + json.dumps({"id": "a", **fields})


def aliases(levels):
    nests = (f"- &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]\n" for n in range(levels))
    return "- &a0 [x]\n" + "".join(nests)


RAIN = "Rain. "
PAST = {
    "prompt.json": (record(prompt=RAIN * 20_001), "line 2: .*120,006 characters.*120,000"),
    "script.json": (record(shots=[RAIN * 1000] * 21), "line 2: 'a' has 126,000 characters"),
    "shot.json": (record(shots=[RAIN, RAIN * 2000]), "line 2: shot 2 of 'a' has 12,000.*10,000"),
    "story.json": (record(story=RAIN * 2000, shots=[RAIN]), "line 2: the story of 'a' has 12,000"),
    "part.json": (record(cast={"Al": RAIN * 2000}, shots=[RAIN]), "line 2: 'Al' in the cast"),
    "clause.json": (record(prompt="(" * 1500 + ")" * 1500), "line 2: .*3,000 .* no stop.*2,000"),
    "markers.txt": ("Shot 1: Rain. " * 1001, "line 1: 'markers' has 1,001 shots.*1,000"),
    "events.json": (record(events=[RAIN] * 1001), "line 2: 'a' has 1,001 events.*1,000"),
    "cast.json": (record(cast=dict.fromkeys(range(1001), ""), shots=[RAIN]), "1,001 names"),
    "id.json": (record(id="猫" * 81, prompt=RAIN), "line 2: the id .* 243 bytes.*240"),
    "scripts.json": (json.dumps([0] * 200_001), "has 200,001 scripts.*200,000"),
    "deep.json": ("\n" + "[" * 33 + "]" * 33, "line 2: .*33 levels of nesting.*32"),
    "deeper.json": ("\n" + "[" * 100_000, "line 2: .*33 levels of nesting or more.*32"),
    "deep.yaml": ("\n" + "[" * 33 + "]" * 33, "line 2: .*33 levels of nesting.*32"),
    "deeper.yaml": ("\n" + "[" * 100_000, "line 2: .*nesting"),
    "aliases.yaml": (aliases(12), "line 7: .* repeated by aliases.*2,000,000"),
    "loop.yaml": ("&a [*a]", "line 1: not valid YAML"),
    "lines.csv": ("id,prompt" + "\n" * 5_000_001, "has 5,000,001 lines.*5,000,000"),
}


@pytest.mark.parametrize("name", PAST)
def test_a_suite_past_a_limit_is_refused(tmp_path, name):
    text, told = PAST[name]
    (tmp_path / name).write_text(text, "utf-8")
    with pytest.raises(InputError, match=f"{name}.*{told}"):
        read_suite(tmp_path / name)


def test_a_script_at_the_limit_is_read(saved):
    (script,) = read_suite(saved({"id": "a", "shots": ["Rain."] * limits.SHOTS.most}))
    assert len(script.shots) == 1000


def test_aliases_may_share_a_cast(tmp_path):
    lines = ["- {id: a, cast: &c {Al: a cook}, prompt: Rain}", "- {id: b, cast: *c, prompt: Snow}"]
    (tmp_path / "a.yaml").write_text("\n".join(lines))
    assert [script.cast for script in read_suite(tmp_path / "a.yaml")] == [{"Al": "a cook"}] * 2


@pytest.mark.parametrize("read", [read_suite, read_ratings])
@pytest.mark.parametrize("name", ["vast.csv", "vast.xlsx"])
def test_a_vast_file_is_refused(tmp_path, read, name):
    with (tmp_path / name).open("wb") as file:
        file.truncate(limits.FILE_BYTES.most + 1)
    with pytest.raises(InputError, match=f"{name} has 500,000,001 bytes.*500,000,000"):
        read(tmp_path / name)


def test_a_workbook_that_says_it_unpacks_hugely_is_refused(tmp_path):
    data = io.BytesIO(workbook(only=[["id", "prompt"], ["a", "Rain."]]))
    with zipfile.ZipFile(data, "a") as book:
        book.writestr("xl/padding.xml", "")
        book.getinfo("xl/padding.xml").file_size = 10**9
    (tmp_path / "a.xlsx").write_bytes(data.getvalue())
    with pytest.raises(InputError, match=r"a\.xlsx has 1,000,0.* unpacked.*500,000,000"):
        read_suite(tmp_path / "a.xlsx")


@pytest.mark.parametrize(
    ("cells", "told"),
    [
        ({"Z1048576": "x"}, "'only', up to row 1048576 and column 26, has 27,262,976 cells"),
        ({"A1": "id", "XFD1048576": "x"}, "limit.*delete whatever lies far"),
    ],
)
def test_one_far_cell_makes_no_vast_grid(tmp_path, cells, told):
    (tmp_path / "a.xlsx").write_bytes(workbook(only=cells))
    with pytest.raises(InputError, match=rf"a\.xlsx.*{told}"):
        read_ratings(tmp_path / "a.xlsx")
