"""From stored runs to tables and pages."""

from collections.abc import Sequence
from pathlib import Path

from cinegauge.analysis.controls.tallies import Tally, tallies
from cinegauge.analysis.merging import merged
from cinegauge.analysis.standings import Standing, standings
from cinegauge.errors import InputError
from cinegauge.evaluation.options import (
    PathText,
    many,
)
from cinegauge.evaluation.run import Run, read_run
from cinegauge.report import mev_files
from cinegauge.report.files import holds_report, write_outputs
from cinegauge.store.run import STORE, require_room


def open_run(folder: PathText) -> Run:
    """A stored run. It needs neither the cache nor the videos."""
    return read_run(Path(folder))


def leaderboard(run: Run) -> list[Standing]:
    """The rows of `leaderboard.csv`: metric by metric, best model first."""
    return standings(run)


def control_tallies(run: Run) -> list[Tally]:
    """The rows of `controls.csv`."""
    return tallies(run.header.trials, run.header.cards)


def write_report(runs: Sequence[PathText], out: PathText | None = None) -> Run:
    """Writes the page and tables of one run, or of several that were scored alike, as one."""
    folders = [Path(folder) for folder in many(runs)]
    if not folders or (out is None and len(folders) > 1):
        raise InputError("Give one run, or several with a folder for their joint report (--out).")
    run = merged([read_run(folder) for folder in folders])
    target = folders[0] if out is None else Path(out)
    if (target / STORE).exists() and not all(map(target.samefile, folders)):
        raise InputError(f"{target} is a run, and has its own report. Choose another folder.")
    if not (target / STORE).exists() and not holds_report(target):
        require_room(target)
    write_outputs(run, target, frames_from=folders)
    return run


def write_mev_files(run: Run, out: PathText | None = None) -> None:
    """MEV-Eval's two summary files, in `mev/<model>/` under the run's folder or `out`."""
    mev_files.write_mev_files(run, Path(out or run.folder))
