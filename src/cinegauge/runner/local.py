"""Running jobs on this machine: from the cache when it has everything, else in a worker."""

from collections.abc import Iterable, Iterator
from multiprocessing.connection import Connection
from typing import Any, Self, TypeVar

import cloudpickle

from cinegauge.errors import CinegaugeError
from cinegauge.runner.interface import DEFAULT_TIMEOUT_S, Failure, Job, Runner, timed_out
from cinegauge.runner.worker import serve, shielded
from cinegauge.store.cache import Cache
from cinegauge.store.memo import Record

_LONGEST_WAIT_S = 1e6  # The system call takes no infinity.

_Result = TypeVar("_Result")


class LocalRunner(Runner):
    """`timeout_s` is the longest a worker may go without finishing a measurement."""

    def __init__(self, cache: Cache, timeout_s: float = DEFAULT_TIMEOUT_S) -> None:
        super().__init__(cache)
        self._timeout_s = min(timeout_s, _LONGEST_WAIT_S)
        self._worker: tuple[Any, Connection] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_worker()

    def map(self, jobs: Iterable[Job[_Result]]) -> Iterator[_Result | Failure]:
        for job in jobs:
            recalled = self.recall(job)
            yield self._compute(job) if recalled is None else recalled

    def _compute(self, job: Job[_Result]) -> _Result | Failure:
        pipe = self._start_worker()
        try:
            pipe.send_bytes(cloudpickle.dumps((job, self._cache.records(job.shelves))))
            while pipe.poll(self._timeout_s):
                message = pipe.recv()
                if isinstance(message, CinegaugeError):
                    raise message
                if not isinstance(message, Record):
                    return message  # type: ignore[no-any-return]
                self._cache.keep(message)
        except (EOFError, ConnectionError):
            return Failure(f"the worker crashed or ran out of memory (exit {self._stop_worker()})")
        except BaseException:
            self._stop_worker()  # At once: it may be writing to a folder that is to be let go.
            raise
        self._stop_worker()
        return timed_out(self._timeout_s)

    def _start_worker(self) -> Connection:
        if self._worker is None:
            # Unlike multiprocessing's, loky's processes do not run the caller's script again.
            from loky.backend import get_context

            context = get_context("loky")
            ours, theirs = context.Pipe()
            process = context.Process(target=serve, args=[theirs], daemon=True)
            with shielded():
                process.start()
                self._worker = process, ours
            theirs.close()
            try:
                ours.recv()  # Starting up does not count against the first video's time.
            except EOFError:
                raise CinegaugeError(
                    "The worker process did not start. Memory may have run out."
                ) from None
        return self._worker[1]

    def _stop_worker(self) -> int | None:
        if self._worker is None:
            return None
        (process, pipe), self._worker = self._worker, None
        process.terminate()
        process.join()
        pipe.close()
        return int(process.exitcode)
