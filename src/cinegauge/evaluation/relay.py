"""Between the worker and a hosted judge: the next videos are measured while replies are awaited."""

import logging
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial

from cinegauge.evaluation.scoring import Scored, ScoringJob
from cinegauge.judges import Answer, HostedJudge, HostedOptions, Judge, Switchboard, Usage
from cinegauge.protocols.consulting import Call, answer_records
from cinegauge.runner import Failure, LocalRunner
from cinegauge.store.cache import open_cache

log = logging.getLogger(__name__)

Outcome = Scored | Failure
_Sent = tuple[tuple[str, ...], Future[list[Answer]]]


@dataclass
class Relay:
    board: Switchboard | None
    ahead: int
    """The most videos that may wait for replies, since each holds its frames."""
    _sent: dict[tuple[str, ...], Future[list[Answer]]] = field(default_factory=dict)

    @property
    def spent(self) -> Usage | None:
        return self.board.spent if self.board else None

    @property
    def stopped(self) -> bool:
        return bool(self.board and self.board.stopped)

    def outcomes(self, runner: LocalRunner, jobs: Iterable[ScoringJob]) -> Iterator[Outcome]:
        """In the order of the jobs."""
        waiting: deque[tuple[ScoringJob, Outcome, list[_Sent]]] = deque()
        for job in jobs:
            outcome = runner.run(job)
            waiting.append((job, outcome, list(map(self._send, calls_of(outcome)))))
            while waiting and (len(waiting) > self.ahead or _are_in(waiting[0][2])):
                yield _finished(runner, *waiting.popleft())
        yield from (_finished(runner, *rest) for rest in waiting)

    def _send(self, call: Call) -> _Sent:
        assert self.board, "only a hosted judge leaves calls"
        # Two models may hand in the very same video.
        if call.keys not in self._sent:
            self._sent[call.keys] = self.board.submit(call.footage, call.questions)
            self._sent[call.keys].add_done_callback(partial(_keep, call.shelf, call.keys))
        return call.keys, self._sent[call.keys]


@contextmanager
def open_relay(judge: Judge | None, options: HostedOptions) -> Iterator[Relay]:
    if not isinstance(judge, HostedJudge):
        yield Relay(None, ahead=0)
        return
    with Switchboard(judge, options) as board:
        yield Relay(board, ahead=2 * options.concurrency)
    if board.stopped:
        log.warning("The judge was asked no more: %s", board.stopped)


def calls_of(outcome: Outcome) -> list[Call]:
    return outcome.calls if isinstance(outcome, Scored) else []


def _are_in(sent: list[_Sent]) -> bool:
    return all(future.done() for _, future in sent)


def _finished(runner: LocalRunner, job: ScoringJob, outcome: Outcome, sent: list[_Sent]) -> Outcome:
    replies = {k: a for keys, future in sent for k, a in zip(keys, future.result(), strict=True)}
    return runner.run(replace(job, replies=replies)) if sent else outcome


def _keep(shelf: str, keys: tuple[str, ...], future: Future[list[Answer]]) -> None:
    """As soon as it comes, on the caller's own thread, so that a killed run loses no paid reply."""
    if future.exception() is None:
        with open_cache() as cache:
            for record in answer_records(shelf, keys, future.result()):
                cache.keep(record)
