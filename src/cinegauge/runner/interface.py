"""What a job is, and what runs it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypeVar

from cinegauge.store.cache import Cache
from cinegauge.store.memo import Memo

DEFAULT_TIMEOUT_S = 600.0

_Result_co = TypeVar("_Result_co", covariant=True)
_Result = TypeVar("_Result")


class Job(Protocol[_Result_co]):
    """The work on one video. It decodes and runs networks only inside `Memo.recall`."""

    @property
    def shelves(self) -> tuple[str, ...]: ...

    def __call__(self, memo: Memo) -> _Result_co: ...


@dataclass(frozen=True)
class Failure:
    """Why one job gave no result."""

    reason: str

    def about(self, paths: Sequence[Path]) -> str:
        """The reason, with the name of the file if it does not give that already."""
        if any(str(path) in self.reason for path in paths):
            return self.reason
        return f"{paths[0] if len(paths) == 1 else paths[0].parent}: {self.reason}"


def timed_out(timeout_s: float) -> Failure:
    return Failure(f"timed out: no progress in {timeout_s:g} s (see --timeout)")


class Runner(ABC):
    """Answers a job from the cache when that has everything, else in a worker."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache

    def recall(self, job: Job[_Result]) -> _Result | None:
        """The job's result if the cache holds all that it needs."""
        try:
            return job(Memo(self._cache.records(job.shelves), emit=None))
        except Exception:  # Usually a miss. The worker meets any other fault, and reports it.
            return None

    def run(self, job: Job[_Result]) -> _Result | Failure:
        return next(self.map([job]))

    @abstractmethod
    def map(self, jobs: Iterable[Job[_Result]]) -> Iterator[_Result | Failure]:
        """In the order of the jobs, of which only a bounded number are taken ahead.

        The runner may be used again while the results are being read.
        """
