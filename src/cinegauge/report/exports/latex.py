"""An exhibit as a booktabs table, ready for `\\input`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from cinegauge.report.exhibit import Cell, Entry, Exhibit, cells_in
from cinegauge.report.exports.latex_layout import Layout, fit, lines
from cinegauge.report.exports.latex_text import FALLBACK, chinese, escape, prose, rare
from cinegauge.report.exports.text import interval, labels, named, number, score_columns, span
from cinegauge.report.words import ENGLISH

_NEEDS = r"% Needs \usepackage{booktabs,graphicx}"
_CAPTION = 800  # Letters. The other notes go below, since TeX cannot measure a very long caption.
_PAIR = r"r@{\enspace}l"  # A score, and its interval in a column of its own.
# These shrink a table that is too wide or too tall, and enlarge none.
_SHRINK = [
    r"\resizebox*{!}{\ifdim\totalheight>.8\textheight.8\textheight\else\totalheight\fi}{%",
    r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
]


def latex(exhibit: Exhibit) -> str:
    layout, parts = fit(exhibit)
    source = list(_preface(exhibit, layout))
    for index, part in enumerate(parts, start=1):
        title = exhibit.title + (f" ({index}/{len(parts)})" if len(parts) > 1 else "")
        name, notes = (
            (exhibit.name, exhibit.notes) if index == 1 else (f"{exhibit.name}:{index}", [])
        )
        source += _table(replace(part, name=name, title=title, notes=notes), layout)
    return "\n".join(source) + "\n"


def engine_warnings(exhibits: Sequence[Exhibit]) -> list[str]:
    """What pdflatex cannot set, and in which files."""
    advice: dict[Callable[[str], set[str]], str] = {
        chinese: r"Compile with xelatex and \usepackage{ctex}.",
        rare: "It prints their codes instead. xelatex sets those that the document's font has.",
    }
    warnings = []
    for find, fix in advice.items():
        if found := {f"{e.name}.tex": chars for e in exhibits if (chars := find(_words(e)))}:
            characters = named(set().union(*found.values()), most=3)
            files = ENGLISH.listed(found, 3)
            warnings.append(f"pdflatex cannot set {characters} in {files}. {fix}")
    return warnings


def _words(exhibit: Exhibit) -> str:
    return " ".join((*labels(exhibit), *exhibit.notes))


def _preface(exhibit: Exhibit, layout: Layout) -> Iterator[str]:
    words = _words(exhibit)
    yield _NEEDS + (r", and xelatex with \usepackage{ctex} or xeCJK." if chinese(words) else ".")
    if layout.intervals == "none" and any(map(interval, cells_in(exhibit.rows))):
        yield f"% The intervals do not fit. They are in {exhibit.name}.csv."
    if rare(words):
        yield "% A character that the engine or the font lacks is printed as its code."
        yield FALLBACK


def _table(exhibit: Exhibit, layout: Layout) -> Iterator[str]:
    held = sum(length <= _CAPTION for length in accumulate(map(span, exhibit.notes)))
    caption, below = _caption(prose(exhibit.title), exhibit.notes[:held]), exhibit.notes[held:]
    yield r"\begin{table}[tbp]"
    yield r"\centering"
    yield rf"\caption[{{{prose(exhibit.title)}}}]{{{caption}}}"
    yield rf"\label{{tab:{exhibit.name}}}"
    yield r"\smallskip\small\setlength{\tabcolsep}{4pt}"
    yield from _SHRINK
    yield from _tabular(exhibit, layout)
    yield r"\end{tabular}}}"
    if below:
        yield rf"\par\smallskip\raggedright\footnotesize {' '.join(map(prose, below))}"
    yield r"\end{table}"


def _caption(title: str, notes: Sequence[str]) -> str:
    if not notes or title.endswith(tuple(".?!。？！")):
        stop = ""
    else:
        stop = "。" if chinese(title[-1:]) or notes[0].endswith("。") else "."
    return " ".join([title + stop, *map(prose, notes)])


def _tabular(exhibit: Exhibit, layout: Layout) -> Iterator[str]:
    scored = score_columns(exhibit)
    kinds = [
        _kind([row[column] for row in exhibit.rows], layout) if column in scored else "l"
        for column in range(len(exhibit.columns))
    ]
    headings = zip(exhibit.columns, kinds, strict=True)
    # The last column keeps its margin, for the dagger that hangs there.
    yield rf"\begin{{tabular}}{{@{{}}{''.join(kinds)}}}"
    yield r"\toprule"
    yield _row([_heading(name, kind, layout) for name, kind in headings])
    yield r"\midrule"
    for index, row in enumerate(exhibit.rows):
        if index and layout.intervals == "below":
            yield r"\addlinespace[3pt]"  # An interval belongs to the score above it.
        yield _row([_entry(entry, kind, layout) for entry, kind in zip(row, kinds, strict=True)])
    yield r"\bottomrule"


def _kind(entries: Sequence[Entry], layout: Layout) -> str:
    """How a column of scores is aligned."""
    if layout.intervals == "beside" and any(isinstance(e, Cell) and interval(e) for e in entries):
        return _PAIR
    return "c" if layout.intervals == "below" or layout.turned else "r"


def _row(cells: Sequence[str]) -> str:
    return " & ".join(cells) + r" \\"


def _heading(name: str, kind: str, layout: Layout) -> str:
    text = list(map(escape, layout.heading(name, scored=kind != "l")))
    if kind == _PAIR:
        return rf"\multicolumn{{2}}{{c}}{{{_stack(text, 'b', 'c')}}}"
    if kind != "l" and layout.turned:
        return rf"\rotatebox{{90}}{{{_stack(text, 'c', 'l')}}}"
    return _stack(text, "b", kind)


def _entry(entry: Entry, kind: str, layout: Layout) -> str:
    bounds = ""
    if isinstance(entry, Cell):
        text = _score(entry) + r"\rlap{$^\dagger$}" * entry.short
        if ends := interval(entry).replace("−", "$-$").replace(" ", r"\,"):
            bounds = rf"{{\scriptsize{ends}}}"
    else:
        text = "--" if entry is None else _stack(list(map(escape, lines(entry))), "t", "l")
    if kind == _PAIR:
        return f"{text} & {bounds}"
    if bounds and layout.intervals == "below":
        return _stack([text, f"[-2pt]{bounds}"], "t", "c")
    return text


def _score(cell: Cell) -> str:
    digits = number(cell, cell.value)
    if cell.mark == "best":
        return rf"\textbf{{{digits}}}".replace("−", r"{\boldmath$-$}")
    return (rf"\underline{{{digits}}}" if cell.mark else digits).replace("−", "$-$")


def _stack(text: Sequence[str], anchor: str, side: str) -> str:
    if len(text) == 1:
        return text[0]
    body = r"\\".join(text)
    return rf"\begin{{tabular}}[{anchor}]{{@{{}}{side}@{{}}}}{body}\end{{tabular}}"
