"""The time and the memory of one command, with its workers."""

import compileall
import os
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import psutil

import cinegauge


@dataclass(frozen=True)
class Cost:
    seconds: float
    gigabytes: float
    """At the peak, summed over its processes."""


def cost_of(*arguments: object, cache_folder: Path) -> Cost:
    """Start-up and loading the networks count."""
    _compile()
    command = [sys.executable, "-m", "cinegauge", *map(str, arguments)]
    environment = os.environ | {"CINEGAUGE_CACHE": str(cache_folder)}
    started, peak = time.perf_counter(), 0
    process = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
        with suppress(psutil.TimeoutExpired):
            process.wait(0.25)
    if process.returncode:
        sys.exit(f"This failed: {' '.join(command)}")
    return Cost(time.perf_counter() - started, peak / 1e9)


@cache
def _compile() -> None:
    """As pip does on installing. A checkout may lack the bytecode."""
    compileall.compile_dir(Path(cinegauge.__file__).parent, quiet=1)
