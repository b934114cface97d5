"""The work on one video: screen it against its script, and grade it."""

from dataclasses import dataclass

from cinegauge.judges import Judge
from cinegauge.operators.breakdown import Breakdown, Reel
from cinegauge.operators.catalogue import watches_of
from cinegauge.operators.interface import Operator
from cinegauge.operators.keyframes import Keyframe, spread
from cinegauge.operators.picture import Picture
from cinegauge.operators.viewing import FRAMES_EXAMINED
from cinegauge.protocols.editing import Edit, edit_of
from cinegauge.protocols.filmbench.grading import SoundCheck, grade_film, measures_of
from cinegauge.protocols.filmbench.taxonomy import SubMetric
from cinegauge.protocols.screening import Screening, shelves
from cinegauge.protocols.verdict import Verdict
from cinegauge.script import Script
from cinegauge.store.memo import Memo


@dataclass(frozen=True)
class Scored:
    verdicts: list[Verdict]
    breakdown: Breakdown
    edit: Edit
    frames: list[Keyframe]
    """Those that the verdicts cite, and a few of each shot found."""


@dataclass(frozen=True)
class ScoringJob:
    reel: Reel
    script: Script
    references: dict[str, Picture]
    metrics: list[SubMetric]
    sound: SoundCheck
    judge: Judge | None
    operators: dict[str, Operator]

    @property
    def shelves(self) -> tuple[str, ...]:
        return shelves(self.reel, self.script)

    def __call__(self, memo: Memo) -> Scored:
        watches = [*watches_of(self.operators.values())]
        watches += [watch for measure in measures_of(self.metrics) for watch in measure.watches]
        screening = Screening(
            memo, self.reel, self.script, self.judge, self.references, self.operators, watches
        )
        verdicts = grade_film(screening, self.metrics, self.sound)
        edit = edit_of(screening)
        shown = {f.time_s for shot in screening.keyframes for f in spread(shot, FRAMES_EXAMINED)}
        shown.update(time_s for placed in edit.shots for time_s in placed.frames_s)
        shown.update(time_s for v in verdicts if v.evidence for time_s in v.evidence.frames_s)
        frames = [f for shot in screening.keyframes for f in shot if f.time_s in shown]
        return Scored(verdicts, screening.breakdown, edit, frames)
