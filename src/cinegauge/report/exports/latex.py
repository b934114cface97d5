"""An exhibit as a booktabs table, ready for `\\input`."""

from collections.abc import Callable, Iterator, Sequence

from cinegauge.report.exhibit import Cell, Entry, Exhibit
from cinegauge.report.exports.latex_layout import Layout, fit, lines
from cinegauge.report.exports.latex_text import FALLBACK, chinese, escape, rare
from cinegauge.report.exports.text import interval, labels, named, number, score_columns

_NEEDS = r"% Needs \usepackage{booktabs,graphicx}"
# These shrink a table that is too wide or too tall, and enlarge none.
_SHRINK = [
    r"\resizebox*{!}{\ifdim\totalheight>.8\textheight.8\textheight\else\totalheight\fi}{%",
    r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
]


def latex(exhibit: Exhibit) -> str:
    layout, parts = fit(exhibit)
    source = list(_preface(exhibit, layout))
    for index, part in enumerate(parts, start=1):
        title = escape(exhibit.title) + (f" ({index}/{len(parts)})" if len(parts) > 1 else "")
        source += [
            r"\begin{table}[tbp]",
            r"\centering",
            rf"\caption[{{{title}}}]{{{_caption(title, exhibit.notes if index == 1 else [])}}}",
            rf"\label{{tab:{exhibit.name}{f':{index}' if index > 1 else ''}}}",
            r"\smallskip\small\setlength{\tabcolsep}{4pt}",
            *_SHRINK,
            *_tabular(part, layout),
            r"\end{tabular}}}",
            r"\end{table}",
        ]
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
            warnings.append(f"pdflatex cannot set {characters} in {', '.join(found)}. {fix}")
    return warnings


def _words(exhibit: Exhibit) -> str:
    return " ".join((*labels(exhibit), *exhibit.notes))


def _preface(exhibit: Exhibit, layout: Layout) -> Iterator[str]:
    words = _words(exhibit)
    yield _NEEDS + (r", and xelatex with \usepackage{ctex} or xeCJK." if chinese(words) else ".")
    cells = (entry for row in exhibit.rows for entry in row if isinstance(entry, Cell))
    if layout.intervals == "none" and any(map(interval, cells)):
        yield f"% The intervals do not fit. They are in {exhibit.name}.csv."
    if rare(words):
        yield "% A character that the engine or the font lacks is printed as its code."
        yield FALLBACK


def _caption(title: str, notes: Sequence[str]) -> str:
    if not notes or title.endswith(tuple(".?!。？！")):
        stop = ""
    else:
        stop = "。" if chinese(title[-1:]) or notes[0].endswith("。") else "."
    return " ".join([title + stop, *map(escape, notes)])


def _tabular(exhibit: Exhibit, layout: Layout) -> Iterator[str]:
    scored = score_columns(exhibit)
    columns = range(len(exhibit.columns))
    side = "c" if layout.intervals == "below" or layout.turned else "r"
    # The last column keeps its margin, for the dagger that hangs there.
    yield rf"\begin{{tabular}}{{@{{}}{''.join(side if c in scored else 'l' for c in columns)}}}"
    yield r"\toprule"
    yield _row([_heading(exhibit.columns[c], c in scored, side, layout) for c in columns])
    yield r"\midrule"
    for row in exhibit.rows:
        yield _row([_entry(entry, layout) for entry in row])
    yield r"\bottomrule"


def _row(cells: Sequence[str]) -> str:
    return " & ".join(cells) + r" \\"


def _heading(name: str, scored: bool, side: str, layout: Layout) -> str:
    text = list(map(escape, layout.heading(name, scored)))
    if scored and layout.turned:
        return rf"\rotatebox{{90}}{{{_stack(text, 'c', 'l')}}}"
    return _stack(text, "b", side if scored else "l")


def _entry(entry: Entry, layout: Layout) -> str:
    if not isinstance(entry, Cell):
        return "--" if entry is None else _stack(list(map(escape, lines(entry))), "t", "l")
    score = _score(entry)
    bounds = interval(entry).replace("−", "$-$").replace(" ", r"\,")
    dagger = r"\rlap{$^\dagger$}" * entry.short
    if not bounds or layout.intervals == "none":
        return score + dagger
    if layout.intervals == "beside":
        return rf"{score}{dagger}\enspace{{\scriptsize{bounds}}}"
    return rf"\begin{{tabular}}[t]{{@{{}}c@{{}}}}{score}{dagger}\\[-2pt]" + (
        rf"{{\scriptsize{bounds}}}\end{{tabular}}"
    )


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
