"""The public functions. Progress and warnings go to the `cinegauge` logger."""

import dataclasses
from collections.abc import Iterable, Iterator, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Unpack

from cinegauge.analysis.controls import catalogue, trials
from cinegauge.analysis.controls.tallies import Tally, tallies
from cinegauge.analysis.coverage import Coverage, coverage_of
from cinegauge.analysis.merging import merged
from cinegauge.analysis.standings import Standing, standings
from cinegauge.errors import InputError
from cinegauge.evaluation.check import Check, check_videos
from cinegauge.evaluation.description import Commission, Draft, draft_suite
from cinegauge.evaluation.estimate import estimate_plans, hosted_judge
from cinegauge.evaluation.evaluate import planned, run_evaluation
from cinegauge.evaluation.inputs import read_references
from cinegauge.evaluation.inspection import Inspection, inspect_each
from cinegauge.evaluation.options import (
    Options,
    PathText,
    SuiteOptions,
    listed,
    optional_path,
    request_of,
    scripts_of,
)
from cinegauge.evaluation.record import Run, read_run
from cinegauge.evaluation.vouching import shipped_trust
from cinegauge.judges import Usage
from cinegauge.models.hub import SMOLVLM
from cinegauge.operators.catalogue import load_operators
from cinegauge.protocols.filmbench.taxonomy import read_taxonomy
from cinegauge.protocols.trust import Trust
from cinegauge.report import mev_files, shot_list
from cinegauge.report.files import holds_report, write_outputs
from cinegauge.runner import DEFAULT_TIMEOUT_S, LocalRunner
from cinegauge.script import Language, Script, mev_aliases
from cinegauge.store.cache import open_cache
from cinegauge.store.run import STORE, require_room
from cinegauge.synthetic.demo import DEMO_PREFACE, is_demo, write_demo


def read_suite(suite: PathText, **options: Unpack[SuiteOptions]) -> list[Script]:
    """The scripts of a suite, with their shots parsed."""
    return scripts_of(suite, options)


def coverage(
    suite: PathText, *, taxonomy: PathText | None = None, **options: Unpack[SuiteOptions]
) -> Coverage:
    """How many of a suite's scripts each sub-metric and each genre has."""
    return coverage_of(read_suite(suite, **options), read_taxonomy(optional_path(taxonomy)))


def inspect_videos(
    files: Sequence[PathText],
    *,
    only: Sequence[str] = (),
    pictures: bool = False,
    filmops: PathText | None = None,
    timeout_s: float = DEFAULT_TIMEOUT_S,
) -> Iterator[Inspection]:
    """The shots of each video or still, as it is done. An unreadable file has an `error`."""
    operators = load_operators(listed(only), optional_path(filmops))
    with open_cache() as cache, LocalRunner(cache, timeout_s) as runner:
        yield from inspect_each([fspath(f) for f in _many(files)], operators, pictures, runner)


def write_shot_list(inspections: Iterable[Inspection], out: PathText) -> None:
    """As .csv, as .otio or, from inspections made with `pictures`, as a .png or .jpg sheet."""
    shot_list.write_shot_list(list(inspections), Path(out))


def describe_videos(
    videos: Sequence[PathText],
    out: PathText,
    *,
    language: Language = "en",
    genre: str | None = None,
    references: bool = True,
    captioner: str = SMOLVLM,
    filmops: PathText | None = None,
    timeout_s: float = DEFAULT_TIMEOUT_S,
    replace: bool = False,
) -> Draft:
    """Drafts a script of each clip, and writes them as a suite. A broken one is in `failed`."""
    clips = list(map(Path, _many(videos)))
    commission = Commission(
        clips, Path(out), language, genre, references, captioner, optional_path(filmops), replace
    )
    with open_cache() as cache, LocalRunner(cache, timeout_s) as runner:
        return draft_suite(commission, runner)


def check(
    suite: PathText,
    videos: PathText,
    *,
    timeout_s: float = DEFAULT_TIMEOUT_S,
    **options: Unpack[SuiteOptions],
) -> Check:
    """The missing, extra and unreadable videos, and how the models differ. Loads no network."""
    scripts = read_suite(suite, **options)
    with open_cache() as cache, LocalRunner(cache, timeout_s) as runner:
        found = check_videos(
            Path(videos), [script.id for script in scripts], runner, mev_aliases(scripts)
        )
    read_references(scripts, found, download=False)
    return found


def evaluate(suite: PathText, videos: PathText, out: PathText, **options: Unpack[Options]) -> Run:
    """Scores every video, and writes the run to `out`. A broken video is in `Run.failed`."""
    return _written(run_evaluation(request_of(suite, videos, options), Path(out)))


def estimate(suite: PathText, videos: PathText, **options: Unpack[Options]) -> Usage:
    """The calls and tokens that `evaluate` would spend on a hosted judge. None is spent."""
    with planned(request_of(suite, videos, options)) as (plan, runner):
        return estimate_plans(hosted_judge(plan), [plan], runner)


def run_controls(
    suite: PathText,
    videos: PathText,
    out: PathText,
    *,
    only: Sequence[str] = (),
    limit: int = trials.DEFAULT_LIMIT,
    **options: Unpack[Options],
) -> Run:
    """Scores at most `limit` videos, then again with each fault and each harmless change."""
    commission = _commission(suite, videos, only, limit, options)
    return _written(trials.run_trials(commission, Path(out), _written))


def estimate_controls(
    suite: PathText,
    videos: PathText,
    *,
    only: Sequence[str] = (),
    limit: int = trials.DEFAULT_LIMIT,
    **options: Unpack[Options],
) -> Usage:
    """The calls and tokens that `run_controls` would spend on a hosted judge. None is spent."""
    return trials.estimate_trials(_commission(suite, videos, only, limit, options))


def control_tallies(run: Run) -> list[Tally]:
    """The rows of `controls.csv`."""
    return tallies(run.header.trials, run.header.cards)


def trust_table() -> list[Trust]:
    """For each metric, what measures it and what evidence there is that it works."""
    return shipped_trust()


def run_demo(out: PathText = "cinegauge-demo") -> Run:
    """Renders a few stand-in films with known faults under `out`, and scores them there."""
    if (Path(out) / STORE).exists() and not is_demo(Path(out)):
        raise InputError(f"{out} holds a run. Give the demo its own folder.")
    request = request_of(*write_demo(Path(out)), {"replace": True})
    return _written(run_evaluation(dataclasses.replace(request, preface=DEMO_PREFACE), Path(out)))


def open_run(folder: PathText) -> Run:
    """A stored run. It needs neither the cache nor the videos."""
    return read_run(Path(folder))


def leaderboard(run: Run) -> list[Standing]:
    """The rows of `leaderboard.csv`: metric by metric, best model first."""
    return standings(run)


def write_report(runs: Sequence[PathText], out: PathText | None = None) -> Run:
    """Writes the page and tables of one run, or of several that were scored alike, as one."""
    folders = [Path(folder) for folder in _many(runs)]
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


def _commission(
    suite: PathText, videos: PathText, only: Sequence[str], limit: int, options: Options
) -> trials.Commission:
    controls = catalogue.chosen(listed(only))
    request = request_of(suite, videos, options)
    return trials.Commission(request, controls, limit, options.get("seed", 0))


def _written(run: Run) -> Run:
    write_outputs(run, run.folder)
    return run


def _many(paths: Sequence[PathText]) -> Sequence[PathText]:
    """A lone string is a sequence too, of letters."""
    return [paths] if isinstance(paths, str | PathLike) else paths
