"""Exhibits as files for a paper: LaTeX, Markdown, CSV, and figures as PDF and SVG."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cinegauge.media.writing import write_whole
from cinegauge.report.exhibit import Cell, Entry, Exhibit
from cinegauge.report.exports.markdown import markdown
from cinegauge.report.exports.spreadsheet import spreadsheet


def write_exports(exhibits: Sequence[Exhibit], out: Path) -> list[str]:
    """Fills the folder `out`, and returns warnings for the user."""
    # Both are slow to import, and most runs export nothing.
    from cinegauge.report.exports.figures import write_figures
    from cinegauge.report.exports.latex import engine_warnings, latex

    exhibits = [replace(e, rows=[list(map(_finite, row)) for row in e.rows]) for e in exhibits]
    out.mkdir(parents=True, exist_ok=True)
    for exhibit in exhibits:
        for suffix, render in {"tex": latex, "md": markdown, "csv": spreadsheet}.items():
            write_whole(out / f"{exhibit.name}.{suffix}", render(exhibit))
    return engine_warnings(exhibits) + write_figures(exhibits, out)


def _finite(entry: Entry) -> Entry:
    """A statistic that is undefined, as a constant's correlation is, counts as missing."""
    if not isinstance(entry, Cell):
        return entry
    if not math.isfinite(entry.value):
        return None
    bounded = all(end is not None and math.isfinite(end) for end in (entry.low, entry.high))
    return entry if bounded else replace(entry, low=None, high=None)
