"""Choosing where jobs run."""

from collections.abc import Iterator
from contextlib import contextmanager

from cinegauge.runner.interface import DEFAULT_TIMEOUT_S, Runner
from cinegauge.runner.local import LocalRunner
from cinegauge.store.cache import Cache


@contextmanager
def open_runner(
    cache: Cache, timeout_s: float = DEFAULT_TIMEOUT_S, ray: str | None = None
) -> Iterator[Runner]:
    """`ray` is a cluster's address, or `local`. With none, one process does all the work."""
    with LocalRunner(cache, timeout_s) as runner:
        yield runner
