"""One job for each of some loose files, where any of them may be unreadable."""

from collections.abc import Callable, Iterator, Sequence
from itertools import tee
from pathlib import Path
from typing import TypeVar

from cinegauge.errors import VideoError
from cinegauge.operators.breakdown import Reel
from cinegauge.runner import Failure, Job, Runner

_File = TypeVar("_File", str, Path)
_Result = TypeVar("_Result")


def run_each(
    runner: Runner, files: Sequence[_File], job_of: Callable[[_File, Reel], Job[_Result]]
) -> Iterator[tuple[_File, _Result | Failure]]:
    """In order. A failure's reason names its file."""
    ours, theirs = tee((file, _reel_of(Path(file))) for file in files)
    outcomes = runner.map(job_of(file, reel) for file, reel in theirs if isinstance(reel, Reel))
    for file, reel in ours:
        found = next(outcomes) if isinstance(reel, Reel) else reel
        yield file, Failure(found.about([Path(file)])) if isinstance(found, Failure) else found


def _reel_of(path: Path) -> Reel | Failure:
    try:
        return Reel.of([path])
    except VideoError as error:
        return Failure(str(error))
