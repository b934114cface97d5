"""The public functions. Progress and warnings go to the `cinegauge` logger."""

from collections.abc import Iterable, Iterator, Sequence
from os import PathLike, fspath
from pathlib import Path

from pydantic import ValidationError

from cinegauge import script
from cinegauge.analysis.coverage import Coverage, coverage_of
from cinegauge.analysis.merging import merged
from cinegauge.analysis.standings import Standing, standings
from cinegauge.errors import InputError
from cinegauge.evaluation.check import Check, check_videos
from cinegauge.evaluation.description import Commission, Draft, draft_suite
from cinegauge.evaluation.evaluate import Request, run_evaluation
from cinegauge.evaluation.inputs import read_references
from cinegauge.evaluation.inspection import Inspection, inspect_each
from cinegauge.evaluation.record import Run, Settings, read_run
from cinegauge.models.hub import SMOLVLM, Precision
from cinegauge.operators.catalogue import load_operators
from cinegauge.protocols.filmbench.grading import SoundPolicy
from cinegauge.protocols.filmbench.taxonomy import read_taxonomy
from cinegauge.report import shot_list
from cinegauge.report.files import holds_report, write_outputs
from cinegauge.runner import DEFAULT_TIMEOUT_S, LocalRunner
from cinegauge.script import Language, Script
from cinegauge.store.cache import open_cache
from cinegauge.store.run import STORE, require_room
from cinegauge.synthetic.demo import DEMO_PREFACE, is_demo, write_demo

PathText = str | PathLike[str]


def read_suite(suite: PathText) -> list[Script]:
    """The scripts of a suite file, with their shots parsed."""
    return script.read_suite(Path(suite))


def coverage(suite: PathText, *, taxonomy: PathText | None = None) -> Coverage:
    """How many of a suite's scripts each sub-metric and each genre has."""
    return coverage_of(read_suite(suite), read_taxonomy(_optional(taxonomy)))


def inspect_videos(
    files: Sequence[PathText],
    *,
    only: Sequence[str] = (),
    pictures: bool = False,
    filmops: PathText | None = None,
    timeout_s: float = DEFAULT_TIMEOUT_S,
) -> Iterator[Inspection]:
    """The shots of each video or still, as it is done. An unreadable file has an `error`."""
    operators = load_operators(_names(only), _optional(filmops))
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
        clips, Path(out), language, genre, references, captioner, _optional(filmops), replace
    )
    with open_cache() as cache, LocalRunner(cache, timeout_s) as runner:
        return draft_suite(commission, runner)


def check(suite: PathText, videos: PathText, *, timeout_s: float = DEFAULT_TIMEOUT_S) -> Check:
    """The missing, extra and unreadable videos, and how the models differ. Loads no network."""
    scripts = read_suite(suite)
    with open_cache() as cache, LocalRunner(cache, timeout_s) as runner:
        found = check_videos(Path(videos), [script.id for script in scripts], runner)
    read_references(scripts, found, download=False)
    return found


def evaluate(
    suite: PathText,
    videos: PathText,
    out: PathText,
    *,
    protocols: Sequence[str] = (),
    metrics: Sequence[str] = (),
    judge: str = "local",
    precision: Precision = "float32",
    no_sound: SoundPolicy = "skip",
    taxonomy: PathText | None = None,
    filmops: PathText | None = None,
    download_references: bool = False,
    timeout_s: float = DEFAULT_TIMEOUT_S,
    replace: bool = False,
) -> Run:
    """Scores every video, and writes the run to `out`. A broken video is in `Run.failed`."""
    settings = _settings(protocols, metrics, judge, precision, no_sound)
    request = Request(
        Path(suite),
        Path(videos),
        Path(out),
        settings,
        taxonomy=_optional(taxonomy),
        filmops=_optional(filmops),
        download_references=download_references,
        timeout_s=timeout_s,
        replace=replace,
    )
    return _evaluate(request)


def run_demo(out: PathText = "cinegauge-demo") -> Run:
    """Renders a few stand-in films with known faults under `out`, and scores them there."""
    if (Path(out) / STORE).exists() and not is_demo(Path(out)):
        raise InputError(f"{out} holds a run. Give the demo its own folder.")
    suite, videos = write_demo(Path(out))
    settings = _settings((), (), "local", "float32", "skip")
    return _evaluate(
        Request(suite, videos, Path(out), settings, replace=True, preface=DEMO_PREFACE)
    )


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


def _evaluate(request: Request) -> Run:
    run = run_evaluation(request)
    write_outputs(run, run.folder)
    return run


def _settings(
    protocols: Sequence[str],
    metrics: Sequence[str],
    judge: str,
    precision: Precision,
    no_sound: SoundPolicy,
) -> Settings:
    try:
        return Settings(
            protocols=_names(protocols),
            metrics=sorted(_names(metrics)),
            judge=judge,
            precision=precision,
            no_sound=no_sound,
        )
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{first['loc'][0]} is {first['input']!r}: {first['msg']}.") from None


def _optional(path: PathText | None) -> Path | None:
    return Path(path) if path else None


def _many(paths: Sequence[PathText]) -> Sequence[PathText]:
    """A lone string is a sequence too, of letters."""
    return [paths] if isinstance(paths, str | PathLike) else paths


def _names(names: Sequence[str]) -> list[str]:
    """Takes a list, or one comma-separated string."""
    listed = names.split(",") if isinstance(names, str) else names
    return list(dict.fromkeys(filter(None, map(str.strip, listed))))
