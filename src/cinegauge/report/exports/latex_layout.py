"""How a table is fitted to a page. Sizes are estimates in points: LaTeX scales away the error."""

from dataclasses import dataclass, replace
from typing import Literal

from cinegauge.report.exhibit import Cell, Entry, Exhibit
from cinegauge.report.exports.text import interval, number, score_columns, shares, span, wrap

Intervals = Literal["beside", "below", "none"]

_WIDTH = 480  # A page of 397 points shrinks this to type of 7.5 points.
_LINES = 42
_LETTER, _SMALL_LETTER, _LINE, _GAP = 4.7, 3.1, 11, 8


@dataclass(frozen=True)
class Layout:
    intervals: Intervals
    turned: bool = False
    """The headings of scores read upwards."""

    def heading(self, text: str, scored: bool) -> list[str]:
        return wrap(text, 12 if scored and not self.turned else 28)


def lines(text: str) -> list[str]:
    return wrap(text, 34)


def fit(exhibit: Exhibit) -> tuple[Layout, list[Exhibit]]:
    """The fullest layout that fits, and the table cut into parts that each fit a page."""
    choices = [Layout("beside"), Layout("below"), Layout("below", turned=True), Layout("none")]
    layout = next(
        (choice for choice in choices if _fits(exhibit, choice)), Layout("none", turned=True)
    )
    return layout, [page for part in _narrowed(exhibit, layout) for page in _pages(part, layout)]


def _fits(exhibit: Exhibit, layout: Layout) -> bool:
    if layout.intervals == "below" and len(_pages(exhibit, layout)) > 1:
        return False
    return _width(exhibit, layout) <= _WIDTH


def _narrowed(exhibit: Exhibit, layout: Layout) -> list[Exhibit]:
    """Each part repeats the columns of text."""
    scored = score_columns(exhibit)
    parts = [exhibit]
    for most in range(len(scored) - 1, 3, -1):
        if all(_width(part, layout) <= _WIDTH for part in parts):
            break
        runs = shares(len(scored), most)
        parts = [_without(exhibit, set(scored) - set(scored[run])) for run in runs]
    return parts


def _without(exhibit: Exhibit, dropped: set[int]) -> Exhibit:
    kept = [column for column in range(len(exhibit.columns)) if column not in dropped]
    rows = [[row[column] for column in kept] for row in exhibit.rows]
    return replace(exhibit, columns=[exhibit.columns[column] for column in kept], rows=rows)


def _pages(exhibit: Exhibit, layout: Layout) -> list[Exhibit]:
    heights = [max(_height(entry, layout) for entry in row) for row in exhibit.rows]
    most = int(_LINES * len(heights) / sum(heights)) if heights else 1
    return [replace(exhibit, rows=exhibit.rows[run]) for run in shares(len(heights), max(most, 1))]


def _height(entry: Entry, layout: Layout) -> float:
    if isinstance(entry, Cell):
        return 2 if layout.intervals == "below" and interval(entry) else 1
    return len(lines(entry or ""))


def _width(exhibit: Exhibit, layout: Layout) -> float:
    scored = score_columns(exhibit)
    total = 0.0
    for column, name in enumerate(exhibit.columns):
        heading = layout.heading(name, column in scored)
        turned = layout.turned and column in scored
        top = len(heading) * _LINE if turned else max(map(span, heading)) * _LETTER
        total += _GAP + max([top, *(_entry_width(row[column], layout) for row in exhibit.rows)])
    return total


def _entry_width(entry: Entry, layout: Layout) -> float:
    if not isinstance(entry, Cell):
        return max(map(span, lines(entry or ""))) * _LETTER
    score, bounds = len(number(entry, entry.value)) * _LETTER, len(interval(entry)) * _SMALL_LETTER
    return {"beside": score + bounds, "below": max(score, bounds), "none": score}[layout.intervals]
