"""What people annotate, as it is stored. As in the design, fields are only ever added."""

from typing import Literal

from pydantic import BaseModel

from cinegauge.curation.records import Span

CAMERA_LABELS, CAMERA_TEXT = "camera_motion_label", "camera_motion_desc"
CAMERA_FLAG = "has_camera_motion"
SHOT_TEXT = "text"

Value = str | bool
"""Labels are one string, joined as in MEV."""


class Line(BaseModel):
    """One field, as the person who corrects it is shown it."""

    field: str
    kind: Literal["text", "labels", "flag"] = "text"
    was: Value | None = None
    """None where nothing was drafted."""
    by_person: bool = False
    """It was corrected before, so it is no longer the model's."""


class Part(BaseModel):
    """An event, a shot, or the whole take."""

    number: int = 0
    """From 1, or 0 for the whole."""
    span: Span | None = None
    """None for the whole, and for a shot that was not found in the clip."""
    lines: list[Line]

    def key(self, field: str) -> str:
        return f"{self.number}/{field}"


class Piece(BaseModel):
    """A take, or a drafted script with its clip."""

    id: str
    """The take's or the script's."""
    name: str
    """By which the owner knows it."""
    clip: str = ""
    """Its print in `media`."""
    duration_s: float = 0.0
    """Of the print."""
    boundaries_s: list[float] | None = None
    """For marking, the model's, if it gave any. For correcting, those between the parts."""
    parts: list[Part] = []
    references: dict[str, str] = {}
    """Each slot's file in `media`."""

    @property
    def lines(self) -> dict[str, Line]:
        return {part.key(line.field): line for part in self.parts for line in part.lines}


class Ruling(BaseModel):
    """The owner's word on all of a take's disputes."""

    kept_s: list[float]
    """The disputed marks that are boundaries. The rest are dismissed."""
    number: int = 1
    """It goes up with each change of mind."""
