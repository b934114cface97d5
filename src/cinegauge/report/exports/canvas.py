"""A figure that grows to hold what is drawn on it. Units are points, and y runs downwards."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.text import Text
from matplotlib.textpath import TextToPath
from matplotlib.transforms import Affine2D
from matplotlib.typing import ColorType

from cinegauge.report.exhibit import Cell, Entry
from cinegauge.report.exports.fonts import Fonts
from cinegauge.report.exports.text import DAGGER, MISSING, number, plain

Point = tuple[float, float]
Segment = tuple[Point, Point]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""
Align = Literal["left", "center", "right"]

INK, QUIET, FAINT = "#1d2127", "#5d6672", "#dde1e6"
SIZE, SMALL, LEADING = 7.0, 6.0, 8.5
_SHIFT = {"left": 0.0, "center": 0.5, "right": 1.0}
_MIDDLE = 0.36  # Of a digit, above the baseline, in ems.
_MARGIN = 3


class Canvas:
    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self._figure = Figure()
        self._placing = Affine2D()  # To inches, once the extent is known.
        self._transform = self._placing + self._figure.dpi_scale_trans
        self._ruler = TextToPath()
        self._widths: dict[tuple[str, Path], float] = {}
        self._underlines: list[Segment] = []
        self.extent: Box = (0, 0, 0, 0)

    def width(self, text: str, size: float = SIZE, bold: bool = False) -> float:
        key = text, self._font(text, bold)
        if key not in self._widths:
            font = FontProperties(fname=key[1], size=1)
            measured = self._ruler.get_text_width_height_descent(text, font, ismath=False)
            self._widths[key] = measured[0]
        return self._widths[key] * size

    def text(
        self,
        at: Point,
        text: str,
        align: Align = "left",
        size: float = SIZE,
        colour: str = INK,
        bold: bool = False,
    ) -> None:
        """One line, with its middle at the height of `at`."""
        width = self.width(text, size, bold)
        left, y = at[0] - _SHIFT[align] * width, at[1]
        self._write((left, y + _MIDDLE * size), text, size, colour, bold)
        self._hold((left, y - 0.6 * size, left + width, y + 0.6 * size))

    def block(self, at: Point, lines: Sequence[str], align: Align = "left") -> None:
        for i, line in enumerate(lines):
            self.text((at[0], at[1] + (i - (len(lines) - 1) / 2) * LEADING), line, align)

    def upright(self, foot: Point, lines: Sequence[str]) -> None:
        """Lines that read upwards."""
        for i, line in enumerate(lines):
            x = foot[0] + (i - (len(lines) - 1) / 2) * LEADING
            self._write((x + _MIDDLE * SIZE, foot[1]), line, SIZE, INK, bold=False, angle=90)
            self._hold((x - SIZE / 2, foot[1] - self.width(line), x + SIZE / 2, foot[1]))

    def score(self, at: Point, entry: Entry, align: Align) -> None:
        """With the marks that it has in the tables."""
        if not isinstance(entry, Cell):
            self.text(at, shown(entry), align, colour=QUIET)
            return
        digits, bold = shown(entry), entry.mark == "best"
        self.text(at, digits, align, bold=bold)
        width = self.width(digits, bold=bold)
        right, y = at[0] + (1 - _SHIFT[align]) * width, at[1]
        if entry.mark == "tied":
            self._underlines.append(((right - width, y + 3.9), (right, y + 3.9)))
        if entry.short:
            self.text((right + 0.5, y - 1.5), DAGGER, size=5)

    def lines(self, segments: Sequence[Segment], colour: str, width: float) -> None:
        drawn = LineCollection(segments, colors=colour, linewidths=width, zorder=2)
        drawn.set_transform(self._transform)
        self._figure.add_artist(drawn)
        for start, end in segments:
            self._hold((*start, *end))

    def dots(self, points: Sequence[Point], shape: str, colour: str, hollow: bool = False) -> None:
        xs, ys = [x for x, _ in points], [y for _, y in points]
        drawn = Line2D(xs, ys, linestyle="", marker=shape, markersize=3.4, color=colour, zorder=3)
        drawn.set(mfc="white" if hollow else colour, mew=0.7, transform=self._transform)
        self._figure.add_artist(drawn)

    def boxes(self, boxes: Sequence[Box], colours: Sequence[ColorType]) -> None:
        corners = [[(x0, y0), (x1, y0), (x1, y1), (x0, y1)] for x0, y0, x1, y1 in boxes]
        drawn = PolyCollection(corners, facecolors=colours, linewidths=0, zorder=1)
        drawn.set_transform(self._transform)
        self._figure.add_artist(drawn)
        for box in boxes:
            self._hold(box)

    def finish(self) -> Figure:
        self.lines(self._underlines, INK, 0.5)
        left, top, right, bottom = self.extent
        self._placing.translate(_MARGIN - left, -bottom - _MARGIN).scale(1 / 72, -1 / 72)
        size = right - left + 2 * _MARGIN, bottom - top + 2 * _MARGIN
        self._figure.set_size_inches(size[0] / 72, size[1] / 72)
        return self._figure

    def _font(self, text: str, bold: bool) -> Path:
        return self._fonts.bold if bold else self._fonts.file(text)

    def _write(
        self, start: Point, text: str, size: float, colour: str, bold: bool, angle: float = 0
    ) -> None:
        font = FontProperties(fname=self._font(text, bold), size=size)
        drawn = Text(*start, text, color=colour, fontproperties=font, parse_math=False)
        drawn.set(rotation=angle, rotation_mode="anchor", transform=self._transform, zorder=4)
        self._figure.add_artist(drawn)

    def _hold(self, box: Box) -> None:
        xs, ys = (*self.extent[::2], *box[::2]), (*self.extent[1::2], *box[1::2])
        self.extent = min(xs), min(ys), max(xs), max(ys)


def shown(entry: Entry) -> str:
    if isinstance(entry, Cell):
        return number(entry, entry.value)
    return MISSING if entry is None else plain(entry)
