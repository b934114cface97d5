"""A real Ray cluster of two nodes on 127.0.0.1. Import `cluster`, and pass `cluster.address`."""

import secrets
import signal
from contextlib import contextmanager
from tempfile import TemporaryDirectory

import pytest
from ray._private.authentication_test_utils import reset_auth_token_state
from ray.cluster_utils import Cluster

from cinegauge.runner.cluster.connection import offline


class Nodes(Cluster):
    def add_node(self, **options):
        """With one CPU, and so one actor."""
        with offline():
            return super().add_node(include_dashboard=False, resources={"TPU": 0}, **options)


@contextmanager
def own_ray():
    """Ray's files and token are the test's own, in this process and in those that it starts."""
    # Not under pytest's folder, whose path is too long for a socket.
    scratch = TemporaryDirectory(ignore_cleanup_errors=True)
    with scratch as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("RAY_TMPDIR", folder)
        patch.setenv("RAY_AUTH_TOKEN", secrets.token_hex())
        patch.delenv("CINEGAUGE_ACTORS_PER_NODE", raising=False)
        reset_auth_token_state()
        yield
    reset_auth_token_state()


@pytest.fixture(scope="module")
def cluster():
    with own_ray():
        nodes, on_term = Nodes(), signal.getsignal(signal.SIGTERM)
        try:
            # The head misses a node after 5 s, where it would take about 20.
            checks = {"health_check_initial_delay_ms": 0, "health_check_period_ms": 1000}
            nodes.add_node(_system_config=checks)
            nodes.add_node()
            yield nodes
        finally:
            nodes.shutdown()
            signal.signal(signal.SIGTERM, on_term)
