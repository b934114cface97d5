"""A study as it is stored. Every later release must open it, so fields are only ever added."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from pydantic import BaseModel

from cinegauge.script import Language, Script

Task = Literal["ranking", "rating", "checklist", "boundaries", "corrections"]
Kind = Literal["rank", "grade", "yes-no", "order"]
Text = dict[Language, str]
"""In every language."""

LETTERS = "ABCDEFGHIJ"
PEOPLE_PER_PIECE = {"boundaries": 3, "corrections": 1}
"""By each task of annotation."""


class Dimension(BaseModel):
    """One thing that people are asked about."""

    id: str
    protocol: str = ""
    kind: Kind = "rank"
    name: Text
    question: Text
    anchors: list[Text] = []
    """Of a grade, from 1 to 5."""
    optional: bool = False
    """N/A is an answer."""
    names_characters: bool = False
    sound: bool = False
    """It is asked only of a model that has sound."""


class Question(BaseModel):
    """A dimension, as it is asked of one story."""

    dimension: str
    part: int | None = None
    """The event or boundary, from 1."""
    shots: list[int] = []
    """Those that it concerns, from 1. Empty for all."""
    references: list[str] = []
    """The slots of the pictures that it needs."""
    span: tuple[float, float] | None = None
    """The stretch that it concerns, as shares of the video."""
    given: list[str] = []
    """The keys of the questions on its events. It is not asked of an event that did not happen."""

    @property
    def key(self) -> str:
        return f"{self.dimension}/{self.part}" if self.part else self.dimension


class Clip(BaseModel):
    """A video as raters get it."""

    id: str
    """A hash, which raters never see. Its files are `media/<id>.mp4` and a poster beside it."""
    model: str
    sample: int = 0
    duration_s: float
    sha256: list[str] = []
    """Of the files that it was made from."""


class Story(BaseModel):
    script: Script
    characters: list[str] = []
    """In words that a rater can find on the screen."""
    directions: dict[int, list[str]] = {}
    """What each shot, from 1, asks for in fields of its own, which its text does not say."""
    references: dict[str, str] = {}
    """Each slot's file in `media`."""
    clips: list[Clip]
    questions: list[Question]

    @property
    def models(self) -> list[str]:
        return list(dict.fromkeys(clip.model for clip in self.clips))

    @property
    def text(self) -> str:
        parts = self.script.shots or self.script.events
        return " ".join([self.script.story, *(part.text for part in parts)])


class AttentionCheck(BaseModel):
    """A video, and copies of it with planted faults. A rater passes who ranks the video first."""

    story: str
    clips: list[Clip]
    """The intact one comes first. A copy's `model` is the control that altered it."""
    dimension: Dimension


class Origin(BaseModel):
    """What people annotate. Its pieces may be thousands, so they are stored apart."""

    kind: Literal["dataset", "suite"]
    path: str
    """Absolute. The results are written back to it, or from it."""
    pieces: int
    mean_duration_s: float
    mean_lines: float = 0.0
    labels: dict[str, list[str]] = {}
    """The choices for each field of labels."""


class Design(BaseModel):
    id: str
    """Random. It seeds the assignments, and tells one study's cookies from another's."""
    package_version: str
    title: str
    task: Task
    language: Language
    models: list[str]
    sounding: list[str] = []
    """The models whose videos are heard."""
    dimensions: list[Dimension]
    stories: list[Story]
    stories_per_rater: int
    """In annotation, 0 for as many pieces as a person likes."""
    checks: list[AttentionCheck] = []
    consent: str = ""
    """The owner's own text, in place of ours."""
    by_invitation: bool = False
    completion_url: str = ""
    unreadable: list[str] = []
    """Why each video that was left out could not be converted."""
    findings: list[str] = []
    """What was missing or uneven in the videos."""
    origin: Origin | None = None
    """Of a study of annotation, which has no models, dimensions or stories."""

    def asked(self, story: Story, clips: Sequence[Clip]) -> list[Question]:
        """The story's questions that suit these of its videos."""
        heard = any(clip.model in self.sounding for clip in clips)
        return [q for q in story.questions if heard or not self.dimension[q.dimension].sound]

    @cached_property
    def story(self) -> dict[str, Story]:
        return {story.script.id: story for story in self.stories}

    @cached_property
    def dimension(self) -> dict[str, Dimension]:
        return {dimension.id: dimension for dimension in self.dimensions}

    @cached_property
    def clip(self) -> dict[str, Clip]:
        owners: list[Story | AttentionCheck] = [*self.stories, *self.checks]
        return {clip.id: clip for owner in owners for clip in owner.clips}
