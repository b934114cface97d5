"""Between the worker and a hosted judge: the next videos are measured while replies are awaited."""

import logging
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from dataclasses import Field, dataclass, field, replace
from functools import partial
from itertools import tee
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from cinegauge.judges import Answer, HostedJudge, HostedOptions, Judge, Switchboard, Usage
from cinegauge.protocols.consulting import Call, answer_records
from cinegauge.runner import Failure, Job, Runner
from cinegauge.store.cache import open_cache

log = logging.getLogger(__name__)

# A call is remembered for the jobs that were under way when its reply came. Later ones find it
# in the cache.
_CALLS_REMEMBERED = 4096


class Asking(Protocol):
    """A job's result, with the questions that wait for a hosted judge."""

    @property
    def calls(self) -> Sequence[Call]: ...


_Result = TypeVar("_Result", bound=Asking)
_Result_co = TypeVar("_Result_co", bound=Asking, covariant=True)
_Sent = dict[tuple[str, ...], Future[list[Answer]]]


class AskingJob(Job[_Result_co], Protocol[_Result_co]):
    """A frozen dataclass, which is run again with the judge's `replies`."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @property
    def replies(self) -> Mapping[str, Answer]: ...


@dataclass
class _Exchange(Generic[_Result]):
    job: AskingJob[_Result]
    outcome: _Result | Failure
    sent: _Sent

    @property
    def awaited(self) -> list[Future[list[Answer]]]:
        return [future for future in self.sent.values() if not future.done()]

    def answered(self) -> AskingJob[_Result]:
        replies = dict(self.job.replies)
        for keys, future in self.sent.items():
            replies.update(zip(keys, future.result(), strict=True))
        return replace(self.job, replies=replies)


@dataclass
class Relay:
    board: Switchboard | None
    ahead: int
    """The most videos that may wait for replies, since each holds its frames."""
    _sent: _Sent = field(default_factory=dict)

    @property
    def spent(self) -> Usage | None:
        return self.board.spent if self.board else None

    @property
    def stopped(self) -> bool:
        return bool(self.board and self.board.stopped)

    def outcomes(
        self, runner: Runner, jobs: Iterable[AskingJob[_Result]]
    ) -> Iterator[_Result | Failure]:
        """In the order of the jobs. One whose replies lead to more questions is run once more."""
        waiting: deque[_Exchange[_Result]] = deque()
        ours, theirs = tee(jobs)
        for job, outcome in zip(ours, runner.map(theirs), strict=True):
            waiting.append(_Exchange(job, outcome, self._send_all(outcome)))
            yield from self._finished(runner, waiting, self.ahead)
        yield from self._finished(runner, waiting, 0)

    def _finished(
        self, runner: Runner, waiting: deque[_Exchange[_Result]], most: int
    ) -> Iterator[_Result | Failure]:
        """Takes what is done off the front, and waits until no more than `most` are left."""
        while True:
            self._run_answered(runner, waiting)
            while waiting and not waiting[0].sent:
                yield waiting.popleft().outcome
            if len(waiting) <= most:
                return
            if first := waiting[0].awaited:
                others = [future for exchange in waiting for future in exchange.awaited]
                wait({*first, *others}, return_when=FIRST_COMPLETED)

    def _run_answered(self, runner: Runner, waiting: Iterable[_Exchange[_Result]]) -> None:
        ready = [exchange for exchange in waiting if exchange.sent and not exchange.awaited]
        jobs = [exchange.answered() for exchange in ready]
        for exchange, job, outcome in zip(ready, jobs, runner.map(jobs), strict=True):
            exchange.job, exchange.outcome, exchange.sent = job, outcome, self._send_all(outcome)

    def _send_all(self, outcome: Asking | Failure) -> _Sent:
        return {call.keys: self._send(call) for call in calls_of(outcome)}

    def _send(self, call: Call) -> Future[list[Answer]]:
        assert self.board, "only a hosted judge leaves calls"
        # Two models may hand in the very same video.
        if call.keys not in self._sent:
            if len(self._sent) >= _CALLS_REMEMBERED:
                del self._sent[next(iter(self._sent))]
            self._sent[call.keys] = self.board.submit(call.footage, call.questions)
            self._sent[call.keys].add_done_callback(partial(_keep, call.shelf, call.keys))
        return self._sent[call.keys]


@contextmanager
def open_relay(judge: Judge | None, options: HostedOptions) -> Iterator[Relay]:
    if not isinstance(judge, HostedJudge):
        yield Relay(None, ahead=0)
        return
    with Switchboard(judge, options) as board:
        yield Relay(board, ahead=2 * options.concurrency)
    if board.stopped:
        log.warning("The judge was asked no more: %s", board.stopped)


def calls_of(outcome: Asking | Failure) -> Sequence[Call]:
    return [] if isinstance(outcome, Failure) else outcome.calls


def _keep(shelf: str, keys: tuple[str, ...], future: Future[list[Answer]]) -> None:
    """As soon as it comes, on the caller's own thread, so that a killed run loses no paid reply."""
    if future.exception() is None:
        with open_cache() as cache:
            for record in answer_records(shelf, keys, future.result()):
                cache.keep(record)
