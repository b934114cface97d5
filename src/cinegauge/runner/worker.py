"""The worker process: runs jobs, and sends every new record to the driver as it is made."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection

import cloudpickle

from cinegauge.errors import CinegaugeError, ModelError, no_room
from cinegauge.runner.interface import Failure
from cinegauge.runner.machine import keep_to
from cinegauge.store.memo import Memo, Record


def serve(driver: Connection) -> None:
    follow(os.getppid())
    os.dup2(2, 1)  # A library's chatter must not reach `--json` output.
    try:
        driver.send("ready")
        while True:
            threads, order = driver.recv()
            keep_to(threads)
            driver.send(perform(order, driver.send))
    except (EOFError, ConnectionError):
        return


def perform(order: bytes, emit: Callable[[Record], None]) -> object:
    """The job's result, its `Failure`, or a `CinegaugeError` for the driver to raise."""
    try:
        job, records = cloudpickle.loads(order)
        return job(Memo(records, emit))
    except ModelError as error:
        return error
    except CinegaugeError as error:
        return no_room(error) or Failure(str(error))
    except Exception as error:  # One video's surprise must not end a run of thousands.
        return no_room(error) or Failure(f"unexpected {type(error).__name__}: {error}")


def follow(driver_pid: int) -> None:
    """Makes this process leave Ctrl-C to its driver, and end when that does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with, args=[driver_pid], daemon=True).start()


@contextmanager
def shielded() -> Iterator[None]:
    """Processes that start in the block never hear Ctrl-C, not even before they can `follow`."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Or loky would start it, which lifts the mask.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _die_with(parent_pid: int) -> None:
    # A hung decoder would otherwise outlive a driver that was killed.
    while os.getppid() == parent_pid:
        time.sleep(1)
    os._exit(1)
