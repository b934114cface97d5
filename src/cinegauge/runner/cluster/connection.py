"""Starting a Ray cluster on this machine, or joining one."""

import logging
import os
import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch
from urllib.parse import urlsplit

import ray
from ray._private import ray_constants
from ray._private.node import Node
from ray.exceptions import RayError

from cinegauge.errors import InputError

log = logging.getLogger(__name__)

_ANSWER_WITHIN_S = 10
_OFFLINE = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # On any system, this keeps a node to loopback.
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_enable_metrics_collection": "0",
    "RAY_enable_worker_prestart": "0",  # No actor could use one, having its own environment.
    "RAY_prestart_worker_first_driver": "0",
    "RAY_worker_niceness": "0",  # At Ray's 15, an actor starves on a busy machine, and times out.
}
_OWN_CLUSTER: dict[str, Any] = {
    "include_dashboard": False,
    "resources": {"TPU": 0},  # Of a TPU, Ray would ask the cloud's metadata server.
    "object_store_memory": 2**29,  # Only jobs and records pass through. The default takes 30%.
}


@contextmanager
def connected(address: str) -> Iterator[None]:
    """A Ray that the calling program started is used as it is, and left running."""
    if ray.is_initialized():
        log.info("This program is already connected to Ray, so that cluster is used.")
        yield
        return
    if address not in ("local", "auto"):
        _knock(address)
    on_term = signal.getsignal(signal.SIGTERM)
    try:
        _init(address)
        # Ray's own handler aborts with a stack dump, and with none its helpers are left behind.
        _handle_term(signal.default_int_handler if on_term == signal.SIG_DFL else on_term)
        yield
    finally:
        ray.shutdown(wait_for_processes=True)
        _handle_term(on_term)


def _handle_term(handler: Any) -> None:
    if handler is not None and threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, handler)


@contextmanager
def offline() -> Iterator[None]:
    """Nodes that start in here listen on 127.0.0.1, and contact nothing else."""
    with (
        patch.dict(os.environ, _OFFLINE),
        # Else Ray finds its own address by the route to a public DNS server, and listens on that.
        patch.object(ray_constants, "ENABLE_RAY_CLUSTER", False),
        # Else, under `uv run`, it uploads the working directory, videos and all.
        patch.object(ray_constants, "RAY_ENABLE_UV_RUN_RUNTIME_ENV", False),
        # With the dashboard and usage statistics both off, this process still starts and asks
        # three clouds' metadata servers where it is. No setting stops that.
        patch.object(Node, "start_api_server"),
    ):
        yield


def _init(address: str) -> None:
    own = _OWN_CLUSTER if address == "local" else {}
    # By default Ray tries 20 times to reach a head, which it needs only for one that is starting.
    tries = ray_constants.NUM_REDIS_GET_RETRIES if own else 1
    try:
        with offline(), patch.object(ray_constants, "NUM_REDIS_GET_RETRIES", tries):
            ray.init(address, log_to_driver=False, logging_level=logging.ERROR, **own)
    except (RayError, OSError, RuntimeError, ValueError) as error:
        raise InputError(f"--ray {address}: {_explained(error)}") from error


def _explained(error: Exception) -> str:
    told = " ".join(str(error).split())
    if isinstance(error, ConnectionError) and error.__cause__:
        return f"{told}. Give the address of the head, and run this on one of the cluster's nodes."
    return told


def _knock(address: str) -> None:
    """Ray itself would take minutes to give up."""
    try:
        place = urlsplit(f"//{address}")
        host, port = place.hostname, place.port
    except ValueError:
        host = port = None
    if not host or not port or place.netloc != address:
        raise InputError(
            f"--ray must be `local`, `auto` or the HOST:PORT of a cluster's head, not {address!r}."
        )
    try:
        socket.create_connection((host, port), _ANSWER_WITHIN_S).close()
    except OSError as error:
        raise InputError(
            f"--ray {address}: no cluster answers there ({error.strerror or error}). "
            "Check the address, or give `local` to start one."
        ) from error
