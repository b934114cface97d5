"""What the charts share: rows with their names at the left, and a scale along the foot."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from matplotlib.ticker import MaxNLocator

from cinegauge.report.exhibit import Cell, Entry, Exhibit
from cinegauge.report.exports.canvas import FAINT, LEADING, QUIET, SMALL, Canvas, Segment, shown
from cinegauge.report.exports.text import score_columns, wrap

PAGE = 505  # The text of a two-column paper.
GAP = 8
_NAME_LETTERS = 32
_STRIPE = "#f4f5f7"


class Rows:
    """The columns of text, from x = 0 to `width`. A long name makes its row taller."""

    def __init__(self, canvas: Canvas, exhibit: Exhibit, pitch: float) -> None:
        scored = score_columns(exhibit)
        self._canvas = canvas
        self._columns = [
            [wrap(name, 14), *(wrap(shown(row[i]), _NAME_LETTERS) for row in exhibit.rows)]
            for i, name in enumerate(exhibit.columns)
            if i not in scored
        ]
        widths = (max(canvas.width(line) for e in c for line in e) for c in self._columns)
        *self._lefts, self.width = accumulate((width + GAP for width in widths), initial=0.0)
        tallest = [max(map(len, row)) for row in zip(*self._columns, strict=True)]
        self.heading_lines = tallest[0]
        heights = (max(pitch, count * LEADING + 3) for count in tallest[1:])
        self._edges = list(accumulate(heights, initial=0.0))
        self.height = self._edges[-1]

    def spans(self, top: float) -> list[tuple[float, float]]:
        return list(pairwise(top + edge for edge in self._edges))

    def middles(self, top: float) -> list[float]:
        return [(upper + lower) / 2 for upper, lower in self.spans(top)]

    def draw(self, top: float) -> None:
        for left, (heading, *names) in zip(self._lefts, self._columns, strict=True):
            self._canvas.block((left, above(top, heading)), heading)
            for y, name in zip(self.middles(top), names, strict=True):
                self._canvas.block((left, y), name)

    def rule(self, top: float, right: float) -> None:
        """A line under the headings, and stripes that lead the eye along a row."""
        stripes = [(-2, upper, right, lower) for upper, lower in self.spans(top)[1::2]]
        self._canvas.boxes(stripes, [_STRIPE])
        self._canvas.lines([((-2, top), (right, top))], QUIET, 0.5)


class Scale:
    """Spreads some scores and their intervals from `left` to `right`."""

    def __init__(self, cells: Sequence[Cell], left: float, right: float) -> None:
        ends = [end for c in cells for end in (c.value, c.low, c.high) if end is not None]
        # Scores that print alike are not drawn far apart.
        least = 10.0 ** (1 - min(cell.decimals for cell in cells))
        slack = max(0.06 * (max(ends) - min(ends)), (least - max(ends) + min(ends)) / 2)
        self._low, self._high = min(ends) - slack, max(ends) + slack
        self._left, self._right = left, right

    def x(self, value: float) -> float:
        share = (value - self._low) / (self._high - self._low)
        return self._left + share * (self._right - self._left)

    def bars(self, placed: Iterable[tuple[Cell, float]]) -> list[Segment]:
        return [
            ((self.x(cell.low), y), (self.x(cell.high), y))
            for cell, y in placed
            if cell.low is not None and cell.high is not None
        ]

    def draw(self, canvas: Canvas, top: float, bottom: float) -> None:
        bins = max(3, int((self._right - self._left) / 22))
        ticks = MaxNLocator(bins, steps=[1, 2, 5, 10]).tick_values(self._low, self._high)
        for tick in (round(t, 10) + 0.0 for t in ticks if self._low <= t <= self._high):
            x = self.x(tick)
            canvas.lines([((x, top), (x, bottom + 2))], FAINT if tick else QUIET, 0.4)
            canvas.text((x, bottom + 6.5), tick_label(tick), "center", SMALL, QUIET)
        canvas.lines([((self._left, bottom), (self._right, bottom))], QUIET, 0.5)


def tick_label(value: float) -> str:
    return f"{value:g}".replace("-", "−")


def above(top: float, lines: Sequence[str]) -> float:
    """The middle of a heading that stands on `top`."""
    return top - 2.5 - len(lines) * LEADING / 2


def scores_width(canvas: Canvas, entries: Iterable[Entry]) -> float:
    return canvas.width(max(map(shown, entries), key=len), bold=True)
