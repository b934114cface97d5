"""The sound measures on a film whose shots are given, so that no picture has to be understood."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from cinegauge.operators.alignment import Alignment, Match
from cinegauge.operators.breakdown import Reel
from cinegauge.operators.sound import OPERATOR
from cinegauge.operators.viewing import Excerpt, Viewing
from cinegauge.protocols.filmbench.bands import CALIBRATION
from cinegauge.protocols.filmbench.measures import MEASURES
from cinegauge.protocols.filmbench.reading import Reading, UndecidedError
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.script import Script, Shot
from cinegauge.store.memo import Memo

MEMO = Memo({}, lambda record: None)


class Listening:
    """Stands for a screening. By default, the scripted shots share the film equally."""

    def __init__(
        self,
        path: Path,
        lines: Sequence[Sequence[str]] = ((),),
        cuts_s: Sequence[float] | None = None,
    ) -> None:
        self.viewing = Viewing(MEMO, Reel.of([path]), OPERATOR.watches)
        self.breakdown = self.viewing.breakdown
        shots = [Shot(text="A shot.", characters=["Ann"], dialogue=list(own)) for own in lines]
        self.script = Script(id="s", shots=shots)
        self.alignment = Alignment(tuple(Match("found", (i,)) for i in range(len(shots))), ())
        end_s = self.breakdown.duration_s
        cuts_s = cuts_s or [end_s * i / len(shots) for i in range(1, len(shots))]
        self._spans = list(pairwise([0.0, *cuts_s, end_s]))

    def stretch(self, index: int) -> Excerpt:
        return Excerpt(self.viewing, *self._spans[index])

    def read(self, measure: str, *shots: int) -> Reading:
        return MEASURES[measure].read(self, Ask(shots, ("Ann",)))

    def raw(self, measure: str, *shots: int) -> float | None:
        """None when it is undecided."""
        try:
            return self.read(measure, *shots).raw
        except UndecidedError:
            return None


def grade(measure: str, raw: float) -> int:
    return CALIBRATION.measures[measure].grade(raw)
