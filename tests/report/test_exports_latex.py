import re
import shutil
import subprocess
from dataclasses import replace

import pytest
from exhibits import AWKWARD, AXES, MODELS, board, gaps, grid

from cinegauge.report.exhibit import Cell, Exhibit
from cinegauge.report.exports.latex import engine_warnings, latex

needs_pdflatex = pytest.mark.skipif(not shutil.which("pdflatex"), reason="no pdflatex")


def compiled(folder, exhibits, engine="pdflatex", options="", preamble=""):
    """The log. It compiles twice, since the second pass reads the captions back."""
    for exhibit in exhibits:
        (folder / f"{exhibit.name}.tex").write_text(latex(exhibit), "utf-8")
    inputs = "".join(rf"\input{{{exhibit.name}.tex}}" for exhibit in exhibits)
    (folder / "paper.tex").write_text(
        rf"\documentclass[{options}]{{article}}\usepackage{{booktabs,graphicx}}{preamble}"
        rf"\begin{{document}}{{\raggedright\hfuzz=\maxdimen\listoftables}}{inputs}\end{{document}}"
    )
    for _ in range(2):
        command = [engine, "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
        done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
        assert done.returncode == 0, done.stdout.decode(errors="replace")[-2000:]
    return (folder / "paper.log").read_text(errors="replace")


def everywhere(text, name="t"):
    return Exhibit(name, text, [text, text], [[text, Cell(1)], [text, text]], [text])


@needs_pdflatex
@pytest.mark.parametrize("preamble", ["", r"\usepackage[T1]{fontenc}"])
def test_any_name_compiles_wherever_it_stands(tmp_path, preamble):
    starts = [*range(0, 0x250, 0x80), 0x380, 0x1E00, 0x1E80, 0x2000]
    alphabets = (" ".join(map(chr, range(start, start + 0x80))) for start in starts)
    texts = [*AWKWARD, "😀 Жук", "", *alphabets]
    exhibits = [everywhere(text, f"t{i}") for i, text in enumerate(texts)]
    assert "Missing character" not in compiled(tmp_path, exhibits, preamble=preamble)


@needs_pdflatex
@pytest.mark.skipif(not shutil.which("pdftotext"), reason="no pdftotext")
def test_names_are_printed_as_they_were_typed(tmp_path):
    names = ["[v2]", "*star*", "a|b<c>", "a--b---c", "50% & #1 {a}\\", '"so"']
    compiled(tmp_path, [board([*names, "a😀"], AXES[:1])])
    text = subprocess.check_output(["pdftotext", tmp_path / "paper.pdf", "-"], encoding="utf-8")
    assert [name for name in [*names, "a[U+1F600]"] if name not in text] == []


@needs_pdflatex
@pytest.mark.parametrize("options", ["", "twocolumn", "12pt"])
def test_no_table_overflows_the_page(tmp_path, options):
    exhibits = [
        *(board(AWKWARD), board(MODELS, AXES * 2, name="many"), board(axes=AXES * 2, name="wide")),
        *(grid(MODELS), grid(AWKWARD, 40, name="names"), gaps(435), board([], name="empty")),
    ]
    exhibits.append(everywhere(AWKWARD[-1]))
    log = compiled(tmp_path, exhibits, options=options)
    assert re.findall(r"Overfull.*|Float too large.*|.*multiply.defined", log) == []


@needs_pdflatex
def test_notes_too_long_for_a_caption_go_below_the_table(tmp_path):
    exhibit = replace(board(), notes=["[1] A model lacks some of the scripts."] * 110)
    assert "Float too large" not in compiled(tmp_path, [exhibit], preamble=r"\textheight=30cm")
    assert latex(exhibit).count("A model lacks") == 110


@pytest.mark.skipif(not shutil.which("xelatex"), reason="no xelatex")
def test_xelatex_sets_chinese_and_loses_no_character(tmp_path):
    font = r"\usepackage{fontspec}\setmainfont{WenQuanYi Micro Hei}"
    log = compiled(tmp_path, [everywhere("可灵_3（快）Жук 😀 é α")], "xelatex", preamble=font)
    assert "Missing character" not in log


def test_scores_carry_their_marks():
    cells = [Cell(-2, mark="best"), Cell(-3, mark="tied"), Cell(-0.01, short=True), None]
    source = latex(Exhibit("t", "Gaps", list("mabcd"), [["veo3_1", *cells]], ["† is 5%."]))
    assert (
        r"veo3\_1 & \textbf{{\boldmath$-$}2.0} & \underline{$-$3.0} & 0.0\rlap{$^\dagger$} & -- \\"
    ) in source
    assert r"\caption[{Gaps}]{Gaps. $\dagger$~is 5\%.}" in source
    assert r"\label{tab:t}" in source


@pytest.mark.parametrize(("models", "axes", "kept"), [(30, 4, True), (9, 8, True), (9, 13, False)])
def test_intervals_are_left_out_only_where_they_do_not_fit(models, axes, kept):
    source = latex(board(MODELS[:models], (AXES * 4)[:axes]))
    assert source.count(r"\scriptsize") == models * axes * kept
    assert ("They are in board.csv" in source) != kept


@pytest.mark.parametrize("exhibit", [grid(MODELS), gaps(435)], ids=["wide", "long"])
def test_a_table_too_large_for_a_page_is_cut_and_keeps_every_score(exhibit):
    rows = [[Cell(77.7) if isinstance(e, Cell) else e for e in row] for row in exhibit.rows]
    source = latex(replace(exhibit, rows=rows))
    assert source.count(r"\begin{table}") > 1
    assert source.count("77.7") == sum(isinstance(e, Cell) for row in rows for e in row)


def test_what_pdflatex_cannot_set_is_named_with_the_engine_that_can():
    exhibits = [everywhere("可灵", "zh"), everywhere("😀", "emoji"), board(AWKWARD)]
    chinese, emoji = engine_warnings(exhibits)
    assert "可 (U+53EF), 灵 (U+7075) in zh.tex. Compile with xelatex" in chinese
    assert "😀 (U+1F600) in emoji.tex. It prints their codes" in emoji
    assert ["ctex" in latex(e).splitlines()[0] for e in exhibits] == [True, False, False]
