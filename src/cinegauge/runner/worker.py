"""The worker process: runs jobs, and sends every new record to the driver as it is made."""

import os
import signal
import threading
import time
from collections.abc import Callable
from multiprocessing.connection import Connection

import cloudpickle

from cinegauge.errors import CinegaugeError, ModelError
from cinegauge.runner.interface import Failure
from cinegauge.store.memo import Memo, Record


def serve(driver: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the driver's to handle.
    os.dup2(2, 1)  # A library's chatter must not reach `--json` output.
    threading.Thread(target=_die_with, args=[os.getppid()], daemon=True).start()
    try:
        driver.send("ready")
        while True:
            driver.send(perform(driver.recv_bytes(), driver.send))
    except (EOFError, ConnectionError):
        return


def perform(order: bytes, emit: Callable[[Record], None]) -> object:
    """The job's result, its `Failure`, or a `ModelError` for the driver to raise."""
    try:
        job, records = cloudpickle.loads(order)
        return job(Memo(records, emit))
    except ModelError as error:
        return error
    except CinegaugeError as error:
        return Failure(str(error))
    except Exception as error:  # One video's surprise must not end a run of thousands.
        return Failure(f"unexpected {type(error).__name__}: {error}")


def _die_with(parent_pid: int) -> None:
    # A hung decoder would otherwise outlive a driver that was killed.
    while os.getppid() == parent_pid:
        time.sleep(1)
    os._exit(1)
