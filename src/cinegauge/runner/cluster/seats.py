"""How many actors each node holds, and what each of them gets."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from cinegauge.runner.machine import WORKER_BYTES, count_in

ACTORS_PER_NODE = "CINEGAUGE_ACTORS_PER_NODE"


@dataclass(frozen=True)
class Seat:
    """Room for one actor."""

    node_id: str
    host: str
    number: int
    cpus: float
    gpus: float

    @property
    def threads(self) -> int:
        return max(1, int(self.cpus))


def actors_per_node() -> int | None:
    return count_in(ACTORS_PER_NODE)


def seats_on(nodes: Iterable[Mapping[str, Any]], per_node: int | None = None) -> list[Seat]:
    """For `ray.nodes()`. Every node's first seat comes before any second, to spread a small run."""
    living = [node for node in nodes if node["Alive"] and node["Resources"].get("CPU")]
    # Beside a GPU, a CPU's few videos would be what the whole run waits for.
    chosen = [node for node in living if node["Resources"].get("GPU")] or living
    seats = [seat for node in chosen for seat in _seats(node, per_node)]
    return sorted(seats, key=lambda seat: seat.number)


def _seats(node: Mapping[str, Any], count: int | None) -> list[Seat]:
    cpus, gpus, memory = (node["Resources"].get(name, 0) for name in ("CPU", "GPU", "memory"))
    count = count or max(1, int(min(gpus or cpus, cpus, memory // WORKER_BYTES)))
    shares = cpus // count or _part(cpus, count), _part(gpus, count) if gpus else 0
    return [Seat(node["NodeID"], node["NodeManagerHostname"], n, *shares) for n in range(count)]


def _part(units: float, count: int) -> float:
    """Of one unit, rounded down: Ray does not make up an actor's share from parts of two."""
    return 1000 // math.ceil(count / units) / 1000
