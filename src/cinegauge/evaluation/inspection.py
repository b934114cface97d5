"""The breakdown of a video or a still, with no script to hold it against."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pydantic import BaseModel, Field

from cinegauge.evaluation.each_file import run_each
from cinegauge.models.arithmetic import Arithmetic
from cinegauge.operators.breakdown import FoundShot, Reel
from cinegauge.operators.catalogue import BUILT_IN, fetch_networks, watches_of
from cinegauge.operators.editing import Editing, editing_of
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.picture import Picture
from cinegauge.operators.viewing import Excerpt, Viewing, shelves
from cinegauge.runner import Failure, Runner
from cinegauge.store.memo import Memo

_LISTED = ("camera", "angle", "composition", "color", "focus")


class InspectedShot(FoundShot, BaseModel):
    camera: list[str] = []
    scale: str | None = None
    angle: list[str] = []
    composition: list[str] = []
    color: list[str] = []
    focus: list[str] = []
    findings: dict[str, Finding] = {}
    """Each operator's labels, with its confidence and the measurement behind them."""
    picture: Picture | None = Field(default=None, exclude=True, repr=False)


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
    editing: Editing | None = None
    """The whole film's rhythm and slips. None for a still, or without the `editing` operator."""
    unmeasured: list[str] = []
    """The operators that were not run. Their fields are empty."""


@dataclass(frozen=True)
class _InspectionJob:
    file: str
    reel: Reel
    operators: dict[str, Operator]
    pictures: bool
    arithmetic: Arithmetic

    @property
    def shelves(self) -> tuple[str, ...]:
        return shelves(self.reel)

    def __call__(self, memo: Memo) -> Inspection:
        film = Viewing(memo.using(self.arithmetic), self.reel, watches_of(self.operators.values()))
        edited = "editing" in self.operators and not film.breakdown.is_still
        return Inspection(
            file=self.file,
            **film.breakdown.model_dump(exclude={"shots", "slips", "is_still"}),
            editing=film.once(editing_of) if edited else None,
            shots=list(map(self._inspected, film.breakdown.shots, film.shots)),
            unmeasured=[name for name in BUILT_IN if name not in self.operators],
        )

    def _inspected(self, shot: FoundShot, excerpt: Excerpt) -> InspectedShot:
        findings = {name: operator.measure(excerpt) for name, operator in self.operators.items()}
        return InspectedShot(
            **shot.model_dump(),
            **{name: findings[name].labels for name in _LISTED if name in findings},
            scale=findings["scale"].labels[0] if "scale" in findings else None,
            findings=findings,
            picture=excerpt.middle.picture if self.pictures else None,
        )


def inspect_each(
    files: Sequence[str],
    operators: dict[str, Operator],
    pictures: bool,
    arithmetic: Arithmetic,
    runner: Runner,
) -> Iterator[Inspection]:
    fetch_networks(operators.values())
    job_of = partial(_InspectionJob, operators=operators, pictures=pictures, arithmetic=arithmetic)
    for file, found in run_each(runner, files, job_of):
        yield Inspection(file=file, error=found.reason) if isinstance(found, Failure) else found
