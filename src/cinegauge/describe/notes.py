"""What a script supervisor would note of a film, before it is put into either language."""

from dataclasses import dataclass, field
from typing import Literal

from cinegauge.operators.interface import Finding
from cinegauge.operators.picture import Picture


@dataclass(frozen=True)
class Slot:
    """A role, a place or a prop, with its reference picture."""

    name: str
    noun: str
    """An English noun of the phrasebook. Empty for a place."""
    phrase: str
    """The captioner's words for it."""
    reference: Picture


@dataclass(frozen=True)
class Part:
    """A role in one shot."""

    role: Slot
    action: str = ""
    place: str = ""
    facing: str = ""


@dataclass(frozen=True)
class ShotNotes:
    findings: dict[str, Finding] = field(default_factory=dict)
    scene: Slot | None = None
    parts: list[Part] = field(default_factory=list)
    props: list[Slot] = field(default_factory=list)
    happening: str = ""
    """What the shot shows, when no role is in it."""
    lines: list[str] = field(default_factory=list)
    blank: Literal["black", "white"] | None = None

    @property
    def slots(self) -> list[Slot]:
        scene = [self.scene] if self.scene else []
        return [*scene, *(part.role for part in self.parts), *self.props]
