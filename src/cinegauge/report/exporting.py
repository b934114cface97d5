"""The `exports` folder: every analysis in the forms that a paper or a notebook takes."""

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from cinegauge.report.exhibit import Exhibit
from cinegauge.report.exports import write_exports
from cinegauge.report.exports.parquet import parquet_file, table_of
from cinegauge.report.spreadsheets import Columns, Spreadsheet
from cinegauge.store.run import EXPORTS

log = logging.getLogger(__name__)

_MANIFEST = ".tables"
"""The stems that were written last, so that no file of the user's is ever removed."""
_SUFFIXES = (".tex", ".md", ".csv", ".pdf", ".svg")
_DATA = ("leaderboard", "ranks", "gaps", "groups", "events")


def holds_exports(out: Path) -> bool:
    return (out / EXPORTS / "leaderboard.parquet").exists()


def parquet(
    out: Path, name: str, columns: Columns
) -> AbstractContextManager[Callable[[Any], None]]:
    return parquet_file(out / EXPORTS / f"{name}.parquet", columns)


def export(out: Path, exhibits: Sequence[Exhibit], sheets: Mapping[str, Spreadsheet]) -> None:
    for name in _DATA:
        if name not in sheets:
            (out / EXPORTS / f"{name}.parquet").unlink(missing_ok=True)
            continue
        with parquet(out, name, sheets[name].columns) as add_table:
            add_table(table_of(sheets[name].columns, sheets[name].rows))
    if any("-people" in stem for stem in replace_exhibits(out, exhibits)):
        log.warning("The agreement with people is left out. `report --ratings` adds it again.")


def replace_exhibits(out: Path, exhibits: Sequence[Exhibit]) -> set[str]:
    """Returns the stems of those that were there, and are no more."""
    folder = out / EXPORTS
    folder.mkdir(exist_ok=True)
    manifest = folder / _MANIFEST
    earlier = set(manifest.read_text("utf-8").split()) if manifest.exists() else set()
    for path in folder.iterdir():
        if path.stem in earlier and path.suffix in _SUFFIXES:
            path.unlink()
    manifest.write_text("\n".join(exhibit.name for exhibit in exhibits), "utf-8")
    for warning in write_exports(exhibits, folder):
        log.warning("%s", warning)
    return earlier - {exhibit.name for exhibit in exhibits}
