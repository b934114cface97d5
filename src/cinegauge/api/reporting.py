"""From stored runs to tables and pages."""

from collections.abc import Sequence
from pathlib import Path

from cinegauge.analysis import gate as gating
from cinegauge.analysis.controls.tallies import Tally, tallies
from cinegauge.analysis.gaps import Gap
from cinegauge.analysis.gate import Gate, entrant
from cinegauge.analysis.merging import merged
from cinegauge.analysis.narrowing import narrowed
from cinegauge.analysis.results import results_of
from cinegauge.analysis.standings import Standing
from cinegauge.api.agreeing import agree
from cinegauge.errors import InputError
from cinegauge.evaluation.options import PathText, listed, many
from cinegauge.evaluation.run import Run, read_run
from cinegauge.report import mev_files
from cinegauge.report.description import holds_report
from cinegauge.report.files import Presentation, write_outputs
from cinegauge.script import Language, require_language
from cinegauge.store.outputs import claimed
from cinegauge.store.run import STORE, require_room


def open_run(folder: PathText) -> Run:
    """A stored run. It needs neither the cache nor the videos."""
    return read_run(Path(folder))


def leaderboard(run: Run) -> list[Standing]:
    """The rows of `leaderboard.csv` and `ranks.csv`: metric by metric, best model first."""
    return [row for results in results_of(run) for row in results.standings]


def gaps(run: Run) -> list[Gap]:
    """The rows of `gaps.csv`: each pair of models on each metric."""
    return [gap for results in results_of(run) for gap in results.gaps]


def gate(
    run: PathText,
    new_run: PathText | None = None,
    *,
    baseline: str | None = None,
    candidate: str | None = None,
    metrics: Sequence[str] = (),
    margin: float = 0.0,
) -> Gate:
    """Holds a model of `new_run`, or of `run`, against one of `run`. A lone one needs no name."""
    old = new = read_run(Path(run))
    first = entrant(old, baseline, "baseline")
    if new_run is not None and Path(new_run).resolve() != Path(run).resolve():
        new = read_run(Path(new_run))
    return gating.gate(first, entrant(new, candidate, "candidate"), listed(metrics), margin)


def control_tallies(run: Run) -> list[Tally]:
    """The rows of `controls.csv`."""
    return tallies(run.header.trials, run.header.cards)


def write_report(
    runs: Sequence[PathText],
    out: PathText | None = None,
    *,
    language: Language | None = None,
    tags: Sequence[str] = (),
    ratings: PathText | None = None,
    previews: bool = True,
    exports: bool = True,
) -> Run:
    """Writes the page, tables and exports of one run, or of several scored alike, as one."""
    require_language(language)
    folders, tags = [Path(folder) for folder in many(runs)], listed(tags)
    if not folders or (out is None and len(folders) > 1):
        raise InputError("Give one run, or several with a folder for their joint report (--out).")
    run = merged([read_run(folder) for folder in folders])
    target = folders[0] if out is None else Path(out)
    if (target / STORE).exists() and (tags or not all(map(target.samefile, folders))):
        raise InputError(
            f"{target} is a run, and has its own report. Choose another folder (--out)."
        )
    if not (target / STORE).exists() and not holds_report(target):
        require_room(target)
    run = narrowed(run, tags) if tags else run
    people = [] if ratings is None else agree(run, ratings)
    how = Presentation(language, previews, exports, folders, people, tags)
    with claimed(target):
        write_outputs(run, target, how)
    return run


def write_mev_files(run: Run, out: PathText | None = None) -> None:
    """MEV-Eval's two summary files, in `mev/<model>/` under the run's folder or `out`."""
    mev_files.write_mev_files(run, Path(out or run.folder))
