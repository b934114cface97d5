"""Mapping a function over many videos, in a process that can be killed."""

from cinegauge.runner.local import DEFAULT_TIMEOUT_S, Failure, Job, LocalRunner

__all__ = ["DEFAULT_TIMEOUT_S", "Failure", "Job", "LocalRunner"]
