"""Mapping a function over many videos, in processes that can be killed: here, or on Ray."""

from cinegauge.runner.interface import DEFAULT_TIMEOUT_S, Failure, Job, Runner
from cinegauge.runner.local import LocalRunner
from cinegauge.runner.machine import usual_workers
from cinegauge.runner.opening import open_runner

__all__ = [
    "DEFAULT_TIMEOUT_S",
    "Failure",
    "Job",
    "LocalRunner",
    "Runner",
    "open_runner",
    "usual_workers",
]
