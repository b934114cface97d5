"""The breakdown of a video or a still, with no script to hold it against."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from cinegauge.errors import InputError, VideoError
from cinegauge.models import hub
from cinegauge.operators import scale
from cinegauge.operators.breakdown import Reel, break_down
from cinegauge.operators.keyframes import keyframes
from cinegauge.runner import Failure, LocalRunner
from cinegauge.store.memo import Memo

OPERATORS = ("cuts", "scale")
_FIELDS = ("camera", "scale", "angle", "composition", "color")


class InspectedShot(BaseModel):
    start_s: float
    end_s: float
    transition: str | None
    camera: list[str] = []
    scale: str | None = None
    scale_confidence: float | None = None
    angle: list[str] = []
    composition: list[str] = []
    color: list[str] = []


class Inspection(BaseModel):
    """What is in one file, or the `error` that kept it from being read."""

    file: str
    error: str | None = None
    duration_s: float | None = None
    width: int | None = None
    height: int | None = None
    frame_rate: float | None = None
    has_sound: bool | None = None
    shots: list[InspectedShot] = []
    unmeasured: list[str] = []
    """The shots' fields that are empty because nothing measured them."""


@dataclass(frozen=True)
class _InspectionJob:
    file: str
    reel: Reel
    siglip: hub.Checkpoint | None

    @property
    def shelves(self) -> tuple[str, ...]:
        return *self.reel.shelves, "phrases"

    def __call__(self, memo: Memo) -> Inspection:
        memo = memo.on(self.reel.digest)
        breakdown = break_down(memo, self.reel)
        shots = [InspectedShot(**shot.model_dump()) for shot in breakdown.shots]
        if self.siglip:
            for shot, frames in zip(shots, keyframes(memo, self.reel, breakdown), strict=True):
                found = scale.shot_scale(memo, [frame.picture for frame in frames])
                shot.scale, shot.scale_confidence = found.label, round(found.confidence, 3)
        return Inspection(
            file=self.file,
            **breakdown.model_dump(exclude={"shots", "is_still"}),
            shots=shots,
            unmeasured=[field for field in _FIELDS if field != "scale" or not self.siglip],
        )


def inspect_each(
    files: Sequence[str], only: Sequence[str], runner: LocalRunner
) -> Iterator[Inspection]:
    for unknown in (name for name in only if name not in OPERATORS):
        raise InputError(f"The operator {unknown!r} is not available. Use {', '.join(OPERATORS)}.")
    siglip = hub.checkpoint(hub.SIGLIP) if "scale" in (only or OPERATORS) else None
    for file in files:
        try:
            found = runner.run(_InspectionJob(file, Reel.of([Path(file)]), siglip))
        except VideoError as error:
            found = Failure(str(error))
        if isinstance(found, Failure):
            found = Inspection(file=file, error=found.about([Path(file)]))
        yield found
