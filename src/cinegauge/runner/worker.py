"""The worker process: runs jobs, and sends every new record to the driver as it is made."""

import os
import signal
import threading
import time
from multiprocessing.connection import Connection

import cloudpickle

from cinegauge.errors import CinegaugeError, ModelError
from cinegauge.runner.interface import Failure
from cinegauge.store.memo import Memo


def serve(driver: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the driver's to handle.
    os.dup2(2, 1)  # A library's chatter must not reach `--json` output.
    threading.Thread(target=_die_with, args=[os.getppid()], daemon=True).start()
    try:
        driver.send("ready")
        while True:
            driver.send(_run(driver.recv_bytes(), driver))
    except (EOFError, ConnectionError):
        return


def _run(order: bytes, driver: Connection) -> object:
    try:
        job, records = cloudpickle.loads(order)
        return job(Memo(records, driver.send))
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
