"""Putting a run's calls through to a hosted judge: a few at a time, and within one cap."""

import logging
import queue
import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from typing import Self

from cinegauge.errors import ModelError
from cinegauge.judges.hosted import faults, sampling
from cinegauge.judges.hosted.access import Access
from cinegauge.judges.hosted.budget import Budget
from cinegauge.judges.hosted.judge import HostedJudge
from cinegauge.judges.hosted.line import Line, Send, Terms
from cinegauge.judges.hosted.options import HostedOptions
from cinegauge.judges.hosted.patience import Sleep, persist
from cinegauge.judges.hosted.replies import Reply, answers_in, failures
from cinegauge.judges.hosted.services import GEMINI
from cinegauge.judges.hosted.usage import Usage
from cinegauge.judges.interface import Answer, Footage, Question

log = logging.getLogger(__name__)

_Call = tuple[Future[list[Answer]], Footage, Sequence[Question]]
_HTTP_LOGGERS = ("httpx2", "openai._base_client")
_GRACE_S = 2  # After an interrupt: time to delete uploads, and too short to seem stuck.
_LONGEST_REPLY, _LONGEST_TEXT = 1000, 4000


class Switchboard:
    """Leaving the context waits for every call. Leaving it by an exception abandons them."""

    def __init__(
        self, judge: HostedJudge, options: HostedOptions, *, sleep: Sleep | None = None
    ) -> None:
        self.stopped: str | None = None
        """Why nothing more is sent."""
        self._judge, self._options = judge, options
        self._access = Access.to(judge, options.base_url)
        self._budget = Budget(options)
        self._calls: queue.SimpleQueue[_Call | None] = queue.SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._vacancies = threading.Semaphore(options.concurrency)
        self._lock = threading.Lock()
        self._line: Line | None = None
        self._conceded: set[str] = set()
        self._unusable = self._closed = False
        self._stopping = threading.Event()
        self._wait = sleep or self._stopping.wait

    @property
    def spent(self) -> Usage:
        return self._budget.spent

    def __enter__(self) -> Self:
        for name in _HTTP_LOGGERS:
            logging.getLogger(name).addFilter(self._access)
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self._closed = True
        for _thread in self._threads:
            self._calls.put(None)
        try:
            for thread in self._threads if kind is None else ():
                thread.join()
        finally:
            self._hang_up()

    def submit(self, footage: Footage, questions: Sequence[Question]) -> Future[list[Answer]]:
        """The answers, failed ones included. Only a ModelError is raised through the future."""
        future: Future[list[Answer]] = Future()
        if self._closed:
            raise RuntimeError("A switchboard takes no calls once its context is left.")
        self._calls.put((future, footage, questions))
        if self._vacancies.acquire(blocking=False):
            # An executor's threads would hold the process until the slowest reply had come.
            thread = threading.Thread(target=self._serve, daemon=True)
            thread.start()
            self._threads.append(thread)
        return future

    def _hang_up(self) -> None:
        if any(thread.is_alive() for thread in self._threads):
            self._stop(faults.Halt("the run was interrupted"))
        deadline = time.monotonic() + _GRACE_S
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))
        if any(thread.is_alive() for thread in self._threads):
            return  # A call still in flight needs its line and the filters.
        if self._line is not None:
            self._line.close()
        for name in _HTTP_LOGGERS:
            logging.getLogger(name).removeFilter(self._access)

    def _serve(self) -> None:
        for future, footage, questions in iter(self._calls.get, None):
            if future.set_running_or_notify_cancel():
                answers = self._answers(footage, questions)
                if answers is None:
                    future.set_exception(ModelError(self.stopped))
                else:
                    future.set_result([self._presentable(answer) for answer in answers])

    def _answers(self, footage: Footage, questions: Sequence[Question]) -> list[Answer] | None:
        """None if the judge cannot be used at all."""
        try:
            return self._ask(footage, questions) if questions else []
        except (faults.Halt, faults.Throttled, faults.Unusable, faults.Unreachable) as fault:
            self._stop(fault)
            return None if self._unusable else failures(f"not asked: {self.stopped}", questions)
        except faults.Fault as fault:
            return failures(str(fault), questions)
        except Exception as error:  # It fails this film's questions, and the run goes on.
            return failures(f"{type(error).__name__}: {error}", questions)

    def _ask(self, footage: Footage, questions: Sequence[Question]) -> list[Answer]:
        self._check_running()
        line = self._connect()
        estimate = self._judge.estimate(footage, questions)
        length_s = sampling.length_s(footage)
        terms = Terms.opening(len(questions), self._options.reply_tokens)
        self._budget.require_room(estimate, terms.reply_tokens)  # Before anything is uploaded.
        with line.call(footage, questions) as send:
            return answers_in(self._negotiate(send, estimate, terms), questions, length_s)

    def _negotiate(self, send: Send, estimate: Usage, terms: Terms) -> Reply:
        try:
            return persist(partial(self._attempt, send, estimate, terms), self._sleep)
        except faults.Rejected as complaint:
            if (concession := terms.concede(str(complaint))) is None:
                raise
        terms, given_up = concession
        with self._lock:
            if given_up not in self._conceded:
                self._conceded.add(given_up)
                log.warning(f"The judge's server does not take {given_up}.")
        return self._negotiate(send, estimate, terms)

    def _attempt(self, send: Send, estimate: Usage, terms: Terms) -> Reply:
        reserved, used = self._budget.reserve(estimate, terms.reply_tokens), Usage()
        try:
            self._check_running()
            used = estimate  # Unless it turns out otherwise.
            reply = send(terms)
            used = reply.usage(estimate)
            return reply
        except faults.Fault as fault:
            used = used if fault.billed else Usage()
            raise
        finally:
            self._budget.settle(reserved, estimate, used)

    def _connect(self) -> Line:
        with self._lock:
            if self._line is None:
                self._line = _line_to(self._judge, self._access, self._sleep)
            return self._line

    def _sleep(self, seconds: float) -> None:
        self._wait(seconds)
        self._check_running()

    def _check_running(self) -> None:
        if self._stopping.is_set():
            raise faults.Halt(self.stopped)

    def _stop(self, fault: faults.Fault) -> None:
        """The first cause stands."""
        judge, why = self._judge, self._shortened(str(fault), _LONGEST_REPLY // 2)
        with self._lock:
            if self._stopping.is_set():
                return
            self._unusable = isinstance(fault, faults.Unusable | faults.Unreachable)
            self.stopped = f"{why}. The same command resumes from here."
            if self._unusable:
                name = f"{judge.service.name}:{judge.model}"
                self.stopped = f"Cannot use the judge {name} at {judge.server}: {why}."
            self._stopping.set()

    def _presentable(self, answer: Answer) -> Answer:
        text = answer.text and self._shortened(answer.text, _LONGEST_TEXT)
        reply = self._shortened(answer.reply, _LONGEST_REPLY)
        return answer.model_copy(update={"text": text, "reply": reply})

    def _shortened(self, text: str, length: int) -> str:
        # Scrubbed first, since a cut could leave half a key. JSON can also spell half an emoji.
        text = self._access.scrub(text).encode(errors="replace").decode()
        return text if len(text) <= length else f"{text[:length]}…"


def _line_to(judge: HostedJudge, access: Access, sleep: Sleep) -> Line:
    try:
        if judge.service == GEMINI:
            from cinegauge.judges.hosted.gemini_line import GeminiLine

            return GeminiLine(judge, access, sleep)
        from cinegauge.judges.hosted.openai_line import OpenAILine

        return OpenAILine(judge, access)
    except faults.Fault:
        raise
    except Exception as error:  # A broken install, or a proxy setting that it cannot use.
        raise faults.Unusable(f"its SDK does not start ({error})") from None
