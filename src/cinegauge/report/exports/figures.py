"""Exhibits as figures, in PDF and SVG."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from matplotlib import style
from matplotlib.figure import Figure

from cinegauge.media.writing import in_one_piece
from cinegauge.report.exhibit import Exhibit, cells_in
from cinegauge.report.exports.canvas import Canvas
from cinegauge.report.exports.dots import panels, series
from cinegauge.report.exports.fonts import Fonts
from cinegauge.report.exports.heat import heat
from cinegauge.report.exports.latex_text import chinese
from cinegauge.report.exports.text import labels, named, plain, wrap

_CHARTS = {"panels": panels, "series": series, "heat": heat}
_STYLE = {
    "pdf.fonttype": 42,  # TrueType: publishers refuse Type 3.
    "svg.fonttype": "path",  # The reader needs no font.
    "svg.hashsalt": "cinegauge",
    "text.hinting": "none",
}
_TITLE = 9


def write_figures(exhibits: Sequence[Exhibit], out: Path) -> list[str]:
    """Skips a figure that has no scores, and one that would have boxes for letters."""
    charted = [e for e in map(_charted, exhibits) if e.chart and cells_in(e.rows)]
    if not charted:
        return []
    skipped = []
    # Windows cannot remove a font that Matplotlib holds open.
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        style.context(["default", _STYLE]),
    ):
        fonts = Fonts((label for exhibit in charted for label in labels(exhibit)), Path(folder))
        for exhibit in charted:
            if fonts.missing.isdisjoint("".join(labels(exhibit))):
                _save(_draw(exhibit, fonts), exhibit, out)
            else:
                skipped.append(exhibit.name)
    return [_font_warning(skipped, fonts.missing)] if skipped else []


def _charted(exhibit: Exhibit) -> Exhibit:
    taken = slice(exhibit.charted)
    return replace(exhibit, columns=exhibit.columns[taken], rows=[r[taken] for r in exhibit.rows])


def _draw(exhibit: Exhibit, fonts: Fonts) -> Figure:
    assert exhibit.chart
    canvas = Canvas(fonts)
    _CHARTS[exhibit.chart](canvas, exhibit)
    _, top, right, _ = canvas.extent
    for i, line in enumerate(reversed(wrap(exhibit.title, max(40, int(right / 5.2))))):
        canvas.text((0, top - 10 - i * 1.25 * _TITLE), line, size=_TITLE)
    return canvas.finish()


def _save(figure: Figure, exhibit: Exhibit, out: Path) -> None:
    for suffix, date in {"pdf": "CreationDate", "svg": "Date"}.items():
        metadata = {"Title": plain(exhibit.title), date: None}
        with in_one_piece(out / f"{exhibit.name}.{suffix}") as unfinished:
            figure.savefig(unfinished, format=suffix, metadata=metadata)


def _font_warning(skipped: Sequence[str], missing: set[str]) -> str:
    cjk = chinese("".join(missing))
    fonts = ["Noto Sans CJK SC (on Debian and Ubuntu, fonts-noto-cjk)"] if cjk else []
    if missing - cjk:
        fonts.append("an outline font that has them, such as Symbola (fonts-symbola) for emoji")
    return (
        f"No installed font has {named(missing)}, so these figures were not drawn: "
        f"{', '.join(skipped)}. Install {' and '.join(fonts)}, and run the command again."
    )
