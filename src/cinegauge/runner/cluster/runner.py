"""Mapping jobs over a cluster's actors, with the results in order."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from cinegauge.runner.cluster.connection import connected
from cinegauge.runner.cluster.crew import Crew
from cinegauge.runner.cluster.tickets import Line, Ticket
from cinegauge.runner.interface import Failure, Job, Runner
from cinegauge.store.cache import Cache

# Behind a slow video the other actors go on, until this much waits to be read.
_AHEAD_PER_ACTOR = 1000
_AHEAD_BYTES = 2**29
_WAIT_S = 0.2

_Result = TypeVar("_Result")


class RayRunner(Runner):
    def __init__(self, cache: Cache, crew: Crew) -> None:
        super().__init__(cache)
        self._crew = crew

    def map(self, jobs: Iterable[Job[_Result]]) -> Iterator[_Result | Failure]:
        rest, line = iter(jobs), Line()
        try:
            while True:
                job = next(rest, None) if self._has_room(line) else None
                if job is not None:
                    self._start(line.add(job))
                elif not line:
                    return
                self._crew.step(_WAIT_S if job is None and not line.is_ready else 0)
                if line.is_ready:
                    yield line.pop()
        finally:
            self._crew.withdraw(line)

    def _has_room(self, line: Line) -> bool:
        actors = len(self._crew.seats)
        if len(self._crew.queue) >= actors:
            return not line
        return len(line) < _AHEAD_PER_ACTOR * actors and line.held_bytes < _AHEAD_BYTES

    def _start(self, ticket: Ticket) -> None:
        if (recalled := self.recall(ticket.job)) is None:
            self._crew.queue.append(ticket)
        else:
            ticket.finish(recalled)


@contextmanager
def open_cluster(address: str, cache: Cache, timeout_s: float) -> Iterator[RayRunner]:
    with connected(address):
        crew = Crew(cache, timeout_s)
        try:
            yield RayRunner(cache, crew)
        finally:
            crew.dismiss()
