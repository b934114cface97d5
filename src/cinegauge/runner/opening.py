"""Choosing where jobs run."""

from contextlib import AbstractContextManager
from importlib.util import find_spec

from cinegauge.errors import InputError
from cinegauge.extras import install_line
from cinegauge.runner.interface import DEFAULT_TIMEOUT_S, Runner
from cinegauge.runner.local import LocalRunner
from cinegauge.store.cache import Cache


def open_runner(
    cache: Cache, timeout_s: float = DEFAULT_TIMEOUT_S, ray: str | None = None, workers: int = 1
) -> AbstractContextManager[Runner]:
    """`ray` is a cluster's address, or `local`. With none, `workers` do the work here."""
    if ray is None:
        return LocalRunner(cache, timeout_s, workers)
    if find_spec("ray") is None:
        raise InputError(f"--ray needs Ray: {install_line('ray')}")
    from cinegauge.runner.cluster.runner import open_cluster

    return open_cluster(ray, cache, timeout_s)
