"""Reading suites and videos, with no score given."""

from collections.abc import Iterable, Iterator, Sequence
from os import fspath
from pathlib import Path
from typing import Unpack, get_args

from cinegauge.analysis.coverage import Coverage, coverage_of
from cinegauge.errors import InputError
from cinegauge.evaluation.check import Check, check_videos
from cinegauge.evaluation.description import Commission, Draft, draft_suite
from cinegauge.evaluation.inputs import read_references
from cinegauge.evaluation.inspection import Inspection, inspect_each
from cinegauge.evaluation.options import (
    PathText,
    SuiteOptions,
    listed,
    many,
    optional_path,
    paths_of,
    scripts_of,
)
from cinegauge.models.arithmetic import USUAL_ARITHMETIC, Arithmetic
from cinegauge.models.hub import SMOLVLM
from cinegauge.operators.catalogue import load_operators
from cinegauge.operators.trained.finding import open_heads
from cinegauge.protocols.filmbench.taxonomy import read_taxonomy
from cinegauge.report import shot_list
from cinegauge.runner import DEFAULT_TIMEOUT_S, LocalRunner, usual_workers
from cinegauge.script import Language, Script, mev_aliases
from cinegauge.store.cache import open_cache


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
    heads: Sequence[PathText] = (),
    precision: Arithmetic = USUAL_ARITHMETIC,
    timeout_s: float = DEFAULT_TIMEOUT_S,
) -> Iterator[Inspection]:
    """The shots of each video or still, as it is done. An unreadable file has an `error`."""
    trained = open_heads(paths_of(heads), any_field=True)
    operators = load_operators(listed(only), optional_path(filmops), trained)
    if precision not in get_args(Arithmetic):
        raise InputError(f"precision is {precision!r}: use {', '.join(get_args(Arithmetic))}.")
    names = [fspath(file) for file in many(files)]
    with open_cache() as cache, LocalRunner(cache, timeout_s, usual_workers()) as runner:
        yield from inspect_each(names, operators, pictures, precision, runner)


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
    heads: Sequence[PathText] = (),
    timeout_s: float = DEFAULT_TIMEOUT_S,
    replace: bool = False,
) -> Draft:
    """Drafts a script of each clip, and writes them as a suite. A broken one is in `failed`."""
    commission = Commission(
        *(paths_of(videos), Path(out), language, genre, references, captioner),
        filmops=optional_path(filmops),
        replace=replace,
        heads=paths_of(heads),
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
    with open_cache() as cache, LocalRunner(cache, timeout_s, usual_workers()) as runner:
        found = check_videos(
            Path(videos), [script.id for script in scripts], runner, mev_aliases(scripts)
        )
    read_references(scripts, found, download=False)
    return found
