"""The driver's end of one actor."""

import time
from typing import Any

import ray
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from cinegauge.runner.cluster.actor import Worker
from cinegauge.runner.cluster.orders import Order
from cinegauge.runner.cluster.seats import Seat
from cinegauge.runner.cluster.tickets import Ticket

# Left alone, each library in each actor would start a thread for every core of the node.
_THREAD_COUNTS = (
    *("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"),
    "OPENCV_FOR_THREADS_NUM",
)
_RemoteWorker: Any = ray.remote(Worker)


class Hand:
    """An actor is first greeted. Once it has answered, it is idle or has one ticket."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self._actor = _RemoteWorker.options(
            num_cpus=seat.cpus,
            num_gpus=seat.gpus,
            scheduling_strategy=NodeAffinitySchedulingStrategy(seat.node_id, soft=False),
            runtime_env={"env_vars": dict.fromkeys(_THREAD_COUNTS, str(seat.threads))},
        ).remote()
        self.ticket: Ticket | None = None
        self.heard_s = time.monotonic()
        self.started = False
        self.greet()

    @property
    def idle(self) -> bool:
        return self.awaited is None

    def greet(self) -> None:
        self.awaited: Any = self._actor.version.remote()

    def take(self, ticket: Ticket, order: Order) -> None:
        self.ticket, self.awaited = ticket, self._actor.work.remote(order)
        self.heard_s = time.monotonic()

    def hear(self) -> object:
        """The message that has come. Raises a `RayError` if the actor is lost."""
        message = ray.get(next(self.awaited) if self.ticket else self.awaited)
        self.started, self.heard_s = True, time.monotonic()
        return message

    def rest(self) -> None:
        self.ticket = self.awaited = None

    def kill(self) -> None:
        ray.kill(self._actor)
