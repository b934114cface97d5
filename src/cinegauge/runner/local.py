"""Running jobs on this machine: from the cache when it has everything, else in a worker."""

import time
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from multiprocessing.connection import wait
from typing import Any, Self, TypeVar

import cloudpickle

from cinegauge.errors import CinegaugeError
from cinegauge.runner.interface import DEFAULT_TIMEOUT_S, Failure, Job, Runner, timed_out
from cinegauge.runner.machine import cores
from cinegauge.runner.process import Process
from cinegauge.store.cache import Cache
from cinegauge.store.memo import Record

_AHEAD = 32  # Behind a slow video the other workers go on, until this many wait to be read.
_WAIT_S = 0.2
_KILLED = -9  # As Linux ends a process when memory runs out.

_Result = TypeVar("_Result")


class LocalRunner(Runner):
    """`timeout_s` is the longest a worker may go without finishing a measurement."""

    def __init__(
        self, cache: Cache, timeout_s: float = DEFAULT_TIMEOUT_S, workers: int = 1
    ) -> None:
        super().__init__(cache)
        self._timeout_s, self._most = timeout_s, workers
        self._workers: list[Process] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_all()

    def map(self, jobs: Iterable[Job[_Result]]) -> Iterator[_Result | Failure]:
        rest = iter(jobs)
        line: deque[Future[Any]] = deque()
        while True:
            has_room = len(self._busy) < self._most and len(line) < _AHEAD
            if line and line[0].done():
                yield line.popleft().result()
            elif has_room and (job := next(rest, None)) is not None:
                recalled = self.recall(job)
                line.append(self._compute(job) if recalled is None else settled(recalled))
            elif has_room and not line:
                return
            else:
                self._attend()

    @property
    def _busy(self) -> list[Process]:
        return [worker for worker in self._workers if worker.outcome]

    def _compute(self, job: Job[_Result]) -> Future[_Result | Failure]:
        order = cloudpickle.dumps((job, self._cache.records(job.shelves)))
        for dead in [w for w in self._workers if not (w.outcome or w.is_alive)]:
            self._stop(dead)  # While idle, which is no video's fault.
        if (worker := next((w for w in self._workers if not w.outcome), None)) is None:
            self._workers.append(worker := Process())
        worker.unsent, worker.outcome = order, Future()
        return worker.outcome

    def _attend(self) -> None:
        try:
            busy = self._busy
            if not any(worker.has_started and worker.unsent for worker in busy):
                wait([worker.pipe for worker in busy], _WAIT_S)
            for worker in busy:
                self._attend_to(worker, len(busy))
        except BaseException:
            self._stop_all()  # At once: one may be writing to a folder that is to be let go.
            raise

    def _attend_to(self, worker: Process, sharing: int) -> None:
        # Taken before looking, so that time which the driver spent elsewhere fails no video.
        now_s = time.monotonic()
        try:
            if worker.has_started and worker.unsent:
                worker.send(threads=max(1, cores() // sharing))
            self._listen_to(worker)
        except (EOFError, ConnectionError):
            code = self._stop(worker)
            if not worker.has_started:
                raise CinegaugeError(
                    "The worker process did not start. Memory may have run out."
                ) from None
            if code == _KILLED:  # A container may have less memory than its machine shows.
                self._most = max(1, self._most - 1)
            worker.finish(Failure(f"the worker crashed or ran out of memory (exit {code})"))
        # Starting up does not count against the first video's time.
        if worker.outcome and not worker.unsent and now_s - worker.heard_s > self._timeout_s:
            self._stop(worker)
            worker.finish(timed_out(self._timeout_s))

    def _listen_to(self, worker: Process) -> None:
        records = []
        try:
            for message in worker.messages():
                if isinstance(message, Record):
                    records.append(message)
                elif isinstance(message, CinegaugeError):
                    raise message
                elif not worker.has_started:
                    worker.has_started = True
                else:
                    worker.finish(message)
                    return
        finally:
            self._cache.keep(*records)  # In one commit, since each waits for the disk.

    def _stop(self, worker: Process) -> int:
        self._workers.remove(worker)
        return worker.stop()

    def _stop_all(self) -> None:
        for worker in list(self._workers):
            self._stop(worker)
            worker.finish(Failure("the worker was stopped"))


def settled(outcome: _Result) -> Future[_Result]:
    future: Future[_Result] = Future()
    future.set_result(outcome)
    return future
