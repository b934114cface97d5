"""Scores as dots on their intervals: a panel for each column, or all columns in one panel."""

from collections.abc import Sequence
from itertools import cycle

from cinegauge.report.exhibit import Cell, Entry, Exhibit, cells_in
from cinegauge.report.exports.canvas import INK, LEADING, QUIET, Canvas
from cinegauge.report.exports.frame import GAP, PAGE, Rows, Scale, above, scores_width
from cinegauge.report.exports.text import score_columns, shares, wrap

_NARROWEST, _WIDEST, _SERIES = 76, 150, 200
_BLUE = "#0072b2"
_MARKS = {"best": ("D", _BLUE, False), "tied": ("o", _BLUE, False), "": ("o", QUIET, True)}
# Okabe and Ito's colours, with shapes that tell them apart in grey.
_STYLES = [("o", _BLUE, False), ("s", "#d55e00", True), ("^", "#009e73", False), ("v", INK, True)]


def panels(canvas: Canvas, exhibit: Exhibit) -> None:
    rows, scored = Rows(canvas, exhibit, pitch=11), score_columns(exhibit)
    room = PAGE - rows.width
    bands = [scored[run] for run in shares(len(scored), max(2, int(room / _NARROWEST)))]
    width = min(_WIDEST, max(_NARROWEST, room / len(bands[0])))
    top = 0.0
    for band in bands:
        headings = [wrap(exhibit.columns[column], int((width - GAP) / 4)) for column in band]
        top += max(rows.heading_lines, *map(len, headings)) * LEADING + 3
        rows.draw(top)
        rows.rule(top, rows.width + len(band) * width - 2)
        for i, (column, heading) in enumerate(zip(band, headings, strict=True)):
            left = rows.width + i * width
            canvas.block((left, above(top, heading)), heading)
            entries = [row[column] for row in exhibit.rows]
            _panel(canvas, rows, entries, top, (left, left + width - GAP))
        top += rows.height + 20


def series(canvas: Canvas, exhibit: Exhibit) -> None:
    scored = score_columns(exhibit)
    rows = Rows(canvas, exhibit, pitch=6 + 4.5 * len(scored))
    scale = Scale(cells_in(exhibit.rows), rows.width, rows.width + _SERIES)
    rows.draw(0)
    scale.draw(canvas, 0, rows.height)
    right = rows.width + _SERIES
    for i, (column, style) in enumerate(zip(scored, cycle(_STYLES))):
        entries = [row[column] for row in exhibit.rows]
        dodge = 4.5 * (i - (len(scored) - 1) / 2)
        _plot(canvas, scale, _placed(entries, [y + dodge for y in rows.middles(0)]), style)
        # The heading over a column's figures is also the legend.
        heading = wrap(exhibit.columns[column], 14)
        named = max(map(canvas.width, heading))
        right += GAP + max(named + 8, scores_width(canvas, entries))
        canvas.block((right, above(0, heading)), heading, "right")
        canvas.dots([(right - named - 5, above(0, heading))], *style)
        for entry, y in zip(entries, rows.middles(0), strict=True):
            canvas.score((right, y), entry, "right")
    rows.rule(0, right + 4)


def _panel(
    canvas: Canvas, rows: Rows, entries: Sequence[Entry], top: float, sides: tuple[float, float]
) -> None:
    figures = sides[0] + scores_width(canvas, entries)
    for entry, y in zip(entries, rows.middles(top), strict=True):
        canvas.score((figures, y), entry, "right")
    if placed := _placed(entries, rows.middles(top)):
        scale = Scale(cells_in([entries]), figures + 5, max(sides[1], figures + 25))
        scale.draw(canvas, top, top + rows.height)
        for mark, style in _MARKS.items():
            _plot(canvas, scale, [(cell, y) for cell, y in placed if cell.mark == mark], style)


def _placed(entries: Sequence[Entry], ys: Sequence[float]) -> list[tuple[Cell, float]]:
    return [(entry, y) for entry, y in zip(entries, ys, strict=True) if isinstance(entry, Cell)]


def _plot(
    canvas: Canvas, scale: Scale, placed: Sequence[tuple[Cell, float]], style: tuple[str, str, bool]
) -> None:
    canvas.lines(scale.bars(placed), style[1], 0.8)
    canvas.dots([(scale.x(cell.value), y) for cell, y in placed], *style)
