"""One worker process, as its driver sees it."""

import time
from collections.abc import Iterator
from concurrent.futures import Future
from typing import Any

from cinegauge.runner.worker import serve, shielded

_MOST_AT_ONCE = 256


class Process:
    def __init__(self) -> None:
        # Unlike multiprocessing's, loky's processes do not run the caller's script again.
        from loky.backend import get_context

        context = get_context("loky")
        self.pipe, theirs = context.Pipe()
        # NumPy's idle threads spin, and would take the cores from torch's.
        quiet = {"OPENBLAS_NUM_THREADS": "1"}
        self._process = context.Process(target=serve, args=[theirs], daemon=True, env=quiet)
        with shielded():
            self._process.start()
        theirs.close()
        self.has_started = False
        self.unsent: bytes | None = None
        self.outcome: Future[Any] | None = None
        """Of the job that it has been given. None while it is idle."""
        self.heard_s = time.monotonic()

    @property
    def is_alive(self) -> bool:
        return bool(self._process.is_alive())

    def send(self, threads: int) -> None:
        order, self.unsent = self.unsent, None
        self.pipe.send((threads, order))
        self.heard_s = time.monotonic()

    def messages(self) -> Iterator[object]:
        """Those that have come. Raises EOFError or ConnectionError if it has died."""
        for _ in range(_MOST_AT_ONCE):
            if not self.pipe.poll():
                return
            self.heard_s = time.monotonic()
            try:
                message = self.pipe.recv()
            except OSError as error:  # It died in the middle of one.
                raise EOFError from error
            yield message

    def finish(self, outcome: object) -> None:
        future, self.outcome = self.outcome, None
        if future:
            future.set_result(outcome)

    def stop(self) -> int:
        self._process.terminate()
        self._process.join()
        self.pipe.close()
        return int(self._process.exitcode)
