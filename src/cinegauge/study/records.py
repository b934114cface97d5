"""Raters and their answers as they are stored. As in the design, fields are only ever added."""

import secrets

from pydantic import BaseModel, Field

from cinegauge.script import Language

WEB = "web"

Answer = list[int] | int | None
"""Places on the sheet from 0, best first; events from 1, earliest first; a grade; 1 for yes and 0
for no; or None for N/A."""


def new_secret() -> str:
    """In hexadecimal, which spells no model's name by chance."""
    return secrets.token_hex(16)


class Rater(BaseModel):
    number: int = 0
    """From 1. The register gives it."""
    secret: str = Field(default_factory=new_secret)
    handle: str | None = None
    """What the same person brings each time: an invitation, a Prolific id, a response's digest."""
    source: str = WEB
    """Or the survey tool."""
    prolific: dict[str, str] = {}
    language: Language | None = None
    consented_at: float | None = None
    duration_s: float | None = None
    """Of a whole survey, as its tool timed it."""

    @property
    def name(self) -> str:
        return name_of(self.number)

    @property
    def invitation(self) -> str:
        kind, _, code = (self.handle or "").partition(":")
        return code if kind == "invitation" else ""


def name_of(rater: int) -> str:
    return f"r{rater:03}"


class Sheet(BaseModel):
    """One page for one rater: videos of one story, and the answers about them."""

    id: str = Field(default_factory=new_secret)
    rater: int
    story: str
    """Or the piece that is annotated."""
    check: int | None = None
    """Which attention check, if it is one."""
    turn: int = 0
    """Which of the story's lineups it comes from. In annotation, how many answered before it."""
    clips: list[str]
    """In the order shown."""
    first: int = 0
    """The place of the first of them in the lineup, which may be spread over several sheets."""
    dealt_at: float = 0.0
    fetched_at: dict[int, float] = {}
    """When the video at each place on the sheet was first asked for."""
    watched_at: dict[int, float] = {}
    answered_at: float | None = None
    answers: dict[str, Answer] | None = None
    """By each question's key. Empty on an answered sheet of annotation."""
    marks_s: list[float] = []
    """The time of the first frame of each event but the first."""
    corrections: dict[str, str | bool] = {}
    """By each line's key. A line that is not here was let stand."""


class Version(BaseModel):
    """One questionnaire of a kit for another survey tool."""

    number: int
    """From 1."""
    lineups: dict[str, list[str]]
    """For each of its stories in order, the clips from A on."""
