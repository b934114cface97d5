import io
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from exhibits import AWKWARD, AXES, MODELS, board, gaps, grid
from matplotlib import font_manager
from matplotlib.ft2font import FT2Font
from PIL import Image

from cinegauge.report.exhibit import Cell, Exhibit
from cinegauge.report.exports import write_exports
from cinegauge.report.exports.fonts import Fonts
from cinegauge.report.exports.frame import Scale
from cinegauge.report.exports.text import wrap

needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="no poppler")
CHARTS = ["panels", "series", "heat"]
CHINESE = board(["可灵 3.0", "即梦_v2 α 😀"], ["总分"])


def poppler(*command):
    done = subprocess.run(command, capture_output=True, check=True)
    assert done.stderr == b""  # It complains there of a font that is wrongly embedded.
    return done.stdout


def words(pdf):
    return poppler("pdftotext", "-layout", pdf, "-").decode()


def picture(pdf):
    return np.array(Image.open(io.BytesIO(poppler("pdftoppm", "-gray", "-r", "144", pdf))))


def install_only(monkeypatch, *paths):
    monkeypatch.setattr(font_manager, "findSystemFonts", lambda: list(map(str, paths)))


@needs_poppler
@pytest.mark.parametrize("chart", CHARTS)
def test_a_figure_holds_its_names_and_scores_as_text_and_clips_nothing(tmp_path, chart):
    exhibit = replace(board(AWKWARD, [AWKWARD[1], AWKWARD[-1]], chart), title="$a$ -- <b> " * 20)
    assert write_exports([exhibit], tmp_path) == []
    text = words(tmp_path / "board.pdf")
    scores = [cell.shown(cell.value) for row in exhibit.rows for cell in row[2:]]
    assert [s for s in [*AWKWARD[:8], "$\\frac$", *scores] if s not in text] == []
    grey = picture(tmp_path / "board.pdf")
    assert min(grey[[0, -1]].min(), grey[:, [0, -1]].min()) > 200
    svg = ElementTree.parse(tmp_path / "board.svg")
    assert svg.findall(".//{*}use") and not svg.findall(".//{*}text")


@needs_poppler
@pytest.mark.parametrize("chart", CHARTS)
def test_missing_equal_and_negative_scores_are_drawn(tmp_path, chart):
    rows = [["a", Cell(0), None, Cell(-4, -6, 1, mark="best")], ["b", Cell(0), None, None]]
    write_exports([Exhibit("t", "T", ["Model", "x", "y", "z"], rows, [], chart)], tmp_path)
    text = words(tmp_path / "t.pdf")
    assert re.search(r"a +0\.0 +– +−4\.0\s+b +0\.0 +– +–", text)


@needs_poppler
def test_a_figure_takes_only_the_charted_columns(tmp_path):
    write_exports([replace(board(axes=["Single", "Drop"], chart="series"), charted=3)], tmp_path)
    text = words(tmp_path / "board.pdf")
    assert "Single" in text and "Drop" not in text
    assert "Drop" in (tmp_path / "board.md").read_text("utf-8")


def test_an_exhibit_without_a_chart_or_without_scores_has_only_tables(tmp_path):
    blank = Exhibit("blank", "T", ["Model", "x"], [["a", None]], [], "heat")
    assert write_exports([board(chart=None), board([], name="empty"), blank], tmp_path) == []
    assert sorted(path.suffix for path in tmp_path.iterdir()) == sorted([".csv", ".md", ".tex"] * 3)


def test_a_scale_holds_every_interval_in_proportion():
    cell = Cell(60, 50, 90)
    scale = Scale([cell, Cell(70)], left=100, right=200)
    [((low, _), (high, _))] = scale.bars([(cell, 0), (Cell(70), 1)])
    assert 100 < low < high < 200
    assert scale.x(60) == pytest.approx(low + (high - low) / 4)


@needs_poppler
@pytest.mark.parametrize("font", ["wqy-microhei", "NotoSansCJK-Regular"])
def test_chinese_is_embedded_as_truetype_whatever_the_installed_font(tmp_path, monkeypatch, font):
    paths = [path for path in font_manager.findSystemFonts() if font in path]
    if not paths:
        pytest.skip(f"no {font}")
    install_only(monkeypatch, *paths)
    assert not any("figures" in warning for warning in write_exports([CHINESE], tmp_path))
    text = words(tmp_path / "board.pdf")
    assert "可灵 3.0" in text and "即梦_v2 α 😀" in text and "总分" in text
    embedded = poppler("pdffonts", tmp_path / "board.pdf").decode().splitlines()[2:]
    assert embedded and all(re.search("CID TrueType .* yes yes yes", line) for line in embedded)

    made = FT2Font(str(Fonts(["一"], tmp_path).file("一")))
    left, bottom, right, top = made.load_char(ord("一")).bbox
    assert right - left > 5 * (top - bottom) > 0  # One flat stroke, and so no box.


def test_a_figure_that_would_show_boxes_is_skipped_with_one_warning(tmp_path, monkeypatch):
    (tmp_path / "damaged.ttf").write_bytes(b"no font")
    install_only(monkeypatch, tmp_path / "damaged.ttf")
    exhibits = [CHINESE, replace(CHINESE, name="again"), gaps(3)]
    [warning] = [w for w in write_exports(exhibits, tmp_path) if "pdflatex" not in w]
    assert "可 (U+53EF)" in warning and "Noto Sans CJK" in warning and "board, again" in warning
    assert sorted(p.name for p in tmp_path.glob("*.[ps]*")) == ["gaps.pdf", "gaps.svg"]
    assert (tmp_path / "board.tex").is_file()


def test_the_bytes_depend_on_neither_the_time_nor_the_users_settings(tmp_path, monkeypatch):
    exhibits = [board(MODELS[:3], AXES[:2]), grid(count=2)]
    write_exports(exhibits, tmp_path / "one")
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1000")
    with matplotlib.rc_context({"text.usetex": True, "savefig.facecolor": "red"}):
        settings, known = matplotlib.rcParams.copy(), list(font_manager.fontManager.ttflist)
        write_exports(exhibits, tmp_path / "two")
        assert dict.items(matplotlib.rcParams) == dict.items(settings)
        assert font_manager.fontManager.ttflist == known
    one, two = ({p.name: p.read_bytes() for p in (tmp_path / f).iterdir()} for f in ("one", "two"))
    assert len(one) == 10 and [name for name in one if one[name] != two[name]] == []


def test_importing_the_writers_loads_no_heavy_library():
    code = "import sys, cinegauge.report.exports.parquet; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"matplotlib", "pyarrow"} & set(loaded)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("veo3_1_fast_v2", ["veo3_1_", "fast_v2"]),
        ("通义万相，图生视频", ["通义万", "相，图生", "视频"]),
        ("x" * 10, ["x" * 8, "xx"]),
        (" a\n\x00b ", ["a b"]),
    ],
)
def test_long_names_are_wrapped_and_not_cut(text, lines):
    assert wrap(text, 8) == lines
