"""Scores as a grid of numbers on colour."""

import math
from collections.abc import Sequence

import numpy as np
from matplotlib import colormaps
from matplotlib.cm import ScalarMappable
from matplotlib.colors import ListedColormap, Normalize, to_hex

from cinegauge.report.exhibit import Cell, Entry, Exhibit, cells_in
from cinegauge.report.exports.canvas import LEADING, QUIET, SMALL, Canvas
from cinegauge.report.exports.frame import PAGE, Rows, above, scores_width, tick_label
from cinegauge.report.exports.text import score_columns, wrap

_SEAM = 0.4
_KEY_STEPS, _KEY_STEP = 10, 6


def heat(canvas: Canvas, exhibit: Exhibit) -> None:
    rows, scored = Rows(canvas, exhibit, pitch=12), score_columns(exhibit)
    entries = [row[column] for row in exhibit.rows for column in scored]
    low, high = _range([cell.value for cell in cells_in([entries])], exhibit.top)
    colours = _colours(low, high)
    names = [exhibit.columns[column] for column in scored]
    narrowest = scores_width(canvas, entries) + 7
    level = [wrap(name, 12) for name in names]
    even = max(narrowest, *(canvas.width(line) + 5 for lines in level for line in lines))
    turned = rows.width + even * len(scored) > PAGE and even > narrowest
    rows.draw(0)
    left = rows.width
    for column, name, lines in zip(scored, names, level, strict=True):
        if turned:
            lines = wrap(name, 24)
            width = max(narrowest, len(lines) * LEADING + 3)
            canvas.upright((left + width / 2, -3), lines)
        else:
            width = even
            canvas.block((left + width / 2, above(0, lines)), lines, "center")
        _column(canvas, rows, [row[column] for row in exhibit.rows], (left, left + width), colours)
        left += width
    _key(canvas, left, rows.height + 9, (low, high), colours)


def _range(values: Sequence[float], top: float) -> tuple[float, float]:
    """From the tenth of the scale that holds the lowest score, or evenly about zero."""
    if min(values) < 0:
        reach = max(map(abs, values))
        unit = 10.0 ** math.floor(math.log10(reach))
        return -math.ceil(reach / unit) * unit, math.ceil(reach / unit) * unit
    return min(math.floor(10 * min(values) / top), 9) * top / 10, top


def _colours(low: float, high: float) -> ScalarMappable:
    # Only the shades on which black type reads well.
    name, start, end = ("RdBu", 0.2, 0.8) if low < 0 else ("Blues", 0.02, 0.62)
    shades = ListedColormap(colormaps[name](np.linspace(start, end, 255)))
    return ScalarMappable(Normalize(low, high), shades)


def _fills(colours: ScalarMappable, values: Sequence[float]) -> list[str]:
    return [to_hex(shade) for shade in colours.to_rgba(np.array(values))]


def _column(
    canvas: Canvas,
    rows: Rows,
    entries: Sequence[Entry],
    sides: tuple[float, float],
    colours: ScalarMappable,
) -> None:
    shades = iter(_fills(colours, [cell.value for cell in cells_in([entries])]))
    fills = [next(shades) if isinstance(entry, Cell) else "white" for entry in entries]
    left, right = sides[0] + _SEAM, sides[1] - _SEAM
    canvas.boxes([(left, y0 + _SEAM, right, y1 - _SEAM) for y0, y1 in rows.spans(0)], fills)
    for entry, y in zip(entries, rows.middles(0), strict=True):
        canvas.score(((left + right) / 2, y), entry, "center")


def _key(
    canvas: Canvas, right: float, y: float, ends: tuple[float, float], colours: ScalarMappable
) -> None:
    canvas.text((right, y), tick_label(ends[1]), "right", SMALL, QUIET)
    left = right - canvas.width(tick_label(ends[1]), SMALL) - 3 - _KEY_STEPS * _KEY_STEP
    lefts = (left + i * _KEY_STEP for i in range(_KEY_STEPS))
    fills = _fills(colours, list(np.linspace(*ends, _KEY_STEPS)))
    canvas.boxes([(x, y - 2.5, x + _KEY_STEP, y + 2.5) for x in lefts], fills)
    canvas.text((left - 3, y), tick_label(ends[0]), "right", SMALL, QUIET)
