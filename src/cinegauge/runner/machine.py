"""How many workers this machine holds, and how they share its cores."""

import os
import sys
from functools import cache

import psutil

from cinegauge.errors import InputError
from cinegauge.models.arithmetic import HAS_GPU

WORKERS = "CINEGAUGE_WORKERS"
WORKER_BYTES = 5e9  # With the local judge and every operator's network loaded.
_SMALL_JUDGES = ("local", "none", "toy", "gemini", "openai")
_MOST_UNASKED = 2  # A container or a batch job may have far less memory than its machine shows.


def count_in(variable: str) -> int | None:
    if not (text := os.environ.get(variable, "").strip()):
        return None
    if not text.isdecimal() or int(text) < 1:
        raise InputError(f"{variable} must be a whole number from 1, not {text!r}.")
    return int(text)


def usual_workers(judge: str = "none") -> int:
    """Each loads its own networks, so one only where a GPU's memory or a judge's is unknown."""
    if asked := count_in(WORKERS):
        return asked
    if HAS_GPU or judge.partition(":")[0] not in _SMALL_JUDGES:
        return 1
    return max(1, min(_MOST_UNASKED, cores(), int(psutil.virtual_memory().total // WORKER_BYTES)))


@cache
def _physical_cores() -> int:
    from loky import cpu_count

    return int(cpu_count(only_physical_cores=True))


def cores() -> int:
    asked = os.environ.get("OMP_NUM_THREADS", "")
    return max(1, int(asked) if asked.isdecimal() else _physical_cores())


def keep_to(threads: int) -> None:
    """For this process's libraries, whether or not they are loaded yet."""
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENCV_FOR_THREADS_NUM"] = str(threads)
    if "torch" in sys.modules:
        sys.modules["torch"].set_num_threads(threads)
    if "cv2" in sys.modules:
        sys.modules["cv2"].setNumThreads(threads)
