"""Jobs on their way, and the line in which their outcomes wait to be read."""

from collections import deque
from dataclasses import dataclass
from typing import Any

import cloudpickle

from cinegauge.runner.interface import Job


@dataclass
class Ticket:
    job: Job[object]
    line: "Line"
    outcome: bytes | None = None
    """Pickled, so that its size is known."""
    losses: int = 0

    def finish(self, outcome: object) -> None:
        self.finish_pickled(cloudpickle.dumps(outcome))

    def finish_pickled(self, outcome: bytes) -> None:
        self.outcome = outcome
        self.line.held_bytes += len(outcome)


class Line:
    """The tickets of one `map`, in the order of their jobs."""

    def __init__(self) -> None:
        self._tickets: deque[Ticket] = deque()
        self.held_bytes = 0

    def __len__(self) -> int:
        return len(self._tickets)

    @property
    def is_ready(self) -> bool:
        return self._tickets[0].outcome is not None

    def add(self, job: Job[object]) -> Ticket:
        self._tickets.append(Ticket(job, self))
        return self._tickets[-1]

    def pop(self) -> Any:
        outcome = self._tickets.popleft().outcome
        assert outcome is not None
        self.held_bytes -= len(outcome)
        return cloudpickle.loads(outcome)
