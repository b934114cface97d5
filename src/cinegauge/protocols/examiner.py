"""What a protocol is to the pipeline: shown a film and its script, it gives verdicts."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from cinegauge.operators.breakdown import Breakdown
from cinegauge.operators.watching import Watch
from cinegauge.protocols.scorecard import Scorecard
from cinegauge.protocols.screening import Screening
from cinegauge.protocols.verdict import UnansweredError, Verdict, unscored
from cinegauge.script import Script


@dataclass(frozen=True)
class Needs:
    """Known beforehand, so that networks are fetched first and all protocols share two passes."""

    networks: tuple[str, ...] = ()
    operators: tuple[str, ...] = ()
    watches: tuple[Watch[Any], ...] = ()
    aligns: bool = False
    """It lines the shots up with the script, and a judge that grades is briefed shot by shot."""


class Examiner(ABC):
    card: Scorecard

    @abstractmethod
    def score(self, screening: Screening) -> list[Verdict]:
        """Each chosen metric's verdict on the whole video, followed by those on its parts."""

    @abstractmethod
    def failed(self, script: Script, reason: str) -> list[Verdict]:
        """The verdicts of a video that could not be scored. What is `na` stays so."""

    @abstractmethod
    def needs(self, script: Script) -> Needs: ...

    def times_s(self, script: Script, breakdown: Breakdown) -> list[float]:
        """The frames that it looks at, beyond the keyframes."""
        return []

    def applying(self, script: Script) -> list[str]:
        return [verdict.metric for verdict in self.failed(script, "") if verdict.status != "na"]


class FlatExaminer(Examiner):
    """For a protocol whose metrics stand side by side, with no mean over them."""

    def __init__(self, chosen: Sequence[str] = ()) -> None:
        self.metrics = [id for id in self.card.ids if id in chosen or not chosen]

    def why_na(self, metric: str, script: Script) -> str | None:
        return None

    def failed(self, script: Script, reason: str) -> list[Verdict]:
        protocol = self.card.protocol
        return self.each(script, lambda metric: [unscored(protocol, metric, "failed", reason)])

    def each(self, script: Script, verdicts_on: Callable[[str], list[Verdict]]) -> list[Verdict]:
        verdicts = []
        for metric in self.metrics:
            if why := self.why_na(metric, script):
                verdicts.append(unscored(self.card.protocol, metric, "na", why))
                continue
            try:
                verdicts += verdicts_on(metric)
            except UnansweredError as error:
                verdicts.append(error.verdict(self.card.protocol, metric))
        return verdicts
