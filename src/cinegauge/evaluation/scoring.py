"""The work on one video: screen it against its script, and put it to each protocol."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cinegauge.judges import Answer, Judge
from cinegauge.models.arithmetic import Arithmetic
from cinegauge.operators.breakdown import Breakdown, Reel
from cinegauge.operators.catalogue import watches_of
from cinegauge.operators.interface import Operator
from cinegauge.operators.keyframes import Keyframe, spread
from cinegauge.operators.picture import Picture
from cinegauge.operators.viewing import FRAMES_EXAMINED
from cinegauge.protocols.consulting import Call
from cinegauge.protocols.editing import Edit, edit_of
from cinegauge.protocols.examiner import Examiner
from cinegauge.protocols.mev.examiner import Mev
from cinegauge.protocols.mev.timeline import Sighting
from cinegauge.protocols.screening import Screening, shelves
from cinegauge.protocols.verdict import Verdict
from cinegauge.script import Script
from cinegauge.store.memo import Memo


@dataclass(frozen=True)
class Scored:
    verdicts: list[Verdict]
    breakdown: Breakdown
    edit: Edit | None
    """None when no protocol lines the shots up with the script."""
    events: list[Sighting]
    frames: list[Keyframe]
    """Those that the verdicts cite, and a few of each shot found."""
    calls: list[Call]
    """While there are any, the verdicts that wait for them are `failed`."""


@dataclass(frozen=True)
class ScoringJob:
    reel: Reel
    script: Script
    references: dict[str, Picture]
    examiners: list[Examiner]
    judge: Judge | None
    operators: dict[str, Operator]
    arithmetic: Arithmetic = "float32"
    replies: Mapping[str, Answer] = field(default_factory=dict)

    @property
    def shelves(self) -> tuple[str, ...]:
        return shelves(self.reel, self.script)

    def __call__(self, memo: Memo) -> Scored:
        screening = self._screening(memo.using(self.arithmetic))
        verdicts = [verdict for each in self.examiners for verdict in each.score(screening)]
        aligns = any(examiner.needs(self.script).aligns for examiner in self.examiners)
        edit = edit_of(screening) if aligns else None
        events = [s for e in self.examiners if isinstance(e, Mev) for s in e.timeline(screening)]
        shown = {f.time_s for shot in screening.keyframes for f in spread(shot, FRAMES_EXAMINED)}
        shown.update(
            time_s for placed in (edit.shots if edit else ()) for time_s in placed.frames_s
        )
        shown.update(time_s for v in verdicts if v.evidence for time_s in v.evidence.frames_s)
        frames = screening.viewing.frames_at(sorted(shown))
        calls = screening.consultation.calls if screening.consultation else []
        return Scored(verdicts, screening.breakdown, edit, events, frames, calls)

    def _screening(self, memo: Memo) -> Screening:
        watches = watches_of(self.operators.values())
        watches += [watch for each in self.examiners for watch in each.needs(self.script).watches]
        return Screening(
            *(memo, self.reel, self.script, self.judge, self.references, self.operators, watches),
            also_s=lambda found: [t for e in self.examiners for t in e.times_s(self.script, found)],
            replies=self.replies,
        )
