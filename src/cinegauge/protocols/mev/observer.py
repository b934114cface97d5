"""The four questions of MEV-Eval, which a small judge and a large one answer in their own ways."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from cinegauge.protocols.mev.timeline import Sighting, asked_spans
from cinegauge.protocols.scorecard import Scorecard
from cinegauge.protocols.screening import Screening
from cinegauge.protocols.verdict import Evidence

CARD = Scorecard.beside(__file__)
TOP_GRADE = 5


@dataclass(frozen=True)
class Ruling:
    value: float
    """1 or 0 or, for a boundary, its grade over 5."""
    raw: float
    evidence: Evidence
    source: str


class Observer(ABC):
    """Events count from 0. A method raises UnansweredError where the judge failed."""

    def __init__(self, screening: Screening) -> None:
        self.screening, self.events = screening, screening.written.events
        self.duration_s = screening.breakdown.duration_s
        self.asked = asked_spans(self.events, self.duration_s)

    @abstractmethod
    def sighting(self, event: int) -> Sighting: ...

    @abstractmethod
    def executed(self, event: int) -> Ruling: ...

    @abstractmethod
    def ordered(self, first: int, second: int) -> Ruling: ...

    @abstractmethod
    def grounded(self, event: int) -> Ruling: ...

    @abstractmethod
    def bridged(self, event: int) -> Ruling:
        """The passage from this event to the next."""
