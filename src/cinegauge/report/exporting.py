"""The `exports` folder: every analysis in the forms that a paper or a notebook takes."""

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from cinegauge.analysis.agreement.records import Agreement
from cinegauge.analysis.results import results_of
from cinegauge.evaluation.run import Run
from cinegauge.report.analyses import exhibits_of
from cinegauge.report.analyses.agreement import with_people
from cinegauge.report.analyses.cells import Desk
from cinegauge.report.exports import write_exports
from cinegauge.report.exports.parquet import parquet_file, table_of
from cinegauge.report.spreadsheets import Columns, Spreadsheet
from cinegauge.report.words import Words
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


def export(
    run: Run, out: Path, t: Words, sheets: Mapping[str, Spreadsheet], people: Sequence[Agreement]
) -> None:
    folder = out / EXPORTS
    manifest = folder / _MANIFEST
    earlier = set(manifest.read_text("utf-8").split()) if manifest.exists() else set()
    for path in folder.iterdir():
        if path.stem in earlier and path.suffix in _SUFFIXES:
            path.unlink()
    for name in _DATA:
        if name not in sheets:
            (folder / f"{name}.parquet").unlink(missing_ok=True)
            continue
        with parquet(out, name, sheets[name].columns) as add_table:
            add_table(table_of(sheets[name].columns, sheets[name].rows))
    desks = [Desk(results, t) for results in results_of(run)]
    exhibits = [exhibit for desk in desks for exhibit in exhibits_of(desk)]
    exhibits += [table for desk in desks if (table := with_people(desk, people)).rows]
    manifest.write_text("\n".join(exhibit.name for exhibit in exhibits), "utf-8")
    if not people and any(stem.endswith("-people") for stem in earlier):
        log.warning("The agreement with people is left out. `report --ratings` adds it again.")
    for warning in write_exports(exhibits, folder):
        log.warning("%s", warning)
