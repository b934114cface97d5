"""A dataset as it is stored. Every later release must open it, so fields are only ever added."""

from typing import Literal, get_args

from pydantic import BaseModel, Field, JsonValue

from cinegauge.judges import Usage
from cinegauge.media.info import VideoInfo
from cinegauge.models.hub import Precision
from cinegauge.script.benchmarks.mev_annotations import AnnotatedEvent

Stage = Literal["statistics", "cuts", "motion", "content", "events", "annotate"]
STAGES: tuple[Stage, ...] = get_args(Stage)
Status = Literal["kept", "rejected", "failed"]
Span = tuple[float, float]

ATTRIBUTES = (
    *("background", "theme", "style", "shot_type"),
    *("camera_movement", "lighting", "atmosphere", "subject_profile"),
)
CAPTIONS = ("short_caption", "middle_caption", "long_caption")
FLAGS = tuple(name for name in AnnotatedEvent.model_fields if name.startswith(("has_", "is_")))
EVENT_FIELDS = ("caption", "camera_motion_label", "camera_motion_desc", "focus_shift", *FLAGS)
QUALITY = "vbench_scores"
BOUNDARIES = "boundaries"


class Entry(BaseModel):
    """What one field says, and who says so."""

    value: JsonValue
    author: Literal["model", "person"] = "model"
    source: str = ""
    """The judge or operator, or the people."""
    checked: bool = False
    """A person wrote it, or read it and let it stand."""
    probability: float | None = None
    """Of a flag that the judge answered."""


class Event(BaseModel):
    """Its times count from the start of its take."""

    start_s: float
    end_s: float
    entries: dict[str, Entry] = {}
    """By MEV's name for each field. One that nobody has written is absent."""

    @property
    def span(self) -> Span:
        return self.start_s, self.end_s


class Proposal(BaseModel):
    """A proposed boundary, and what became of it."""

    time_s: float
    strength: float
    merged_by: str = ""
    """The rule under which the judge joined its two sides. Empty for a boundary that stands."""
    chances: dict[str, float] = {}
    replies: dict[str, str] = {}
    """The judge's, by rule."""


class Reading(BaseModel):
    value: float
    at_s: float | None = None
    """Where in the file it shows best."""
    note: str = ""


class Rejection(BaseModel):
    stage: Stage
    measure: str
    reason: str
    value: float
    limit: float


class Take(BaseModel):
    """A whole video, or one long shot of it. Its own times are the file's."""

    id: str
    """From the file's content and the span, so it outlasts a move and a re-run."""
    start_s: float
    end_s: float
    readings: dict[str, Reading] = {}
    """By measure."""
    rejection: Rejection | None = None
    entries: dict[str, Entry] = {}
    """The attributes, captions and quality scores, and `boundaries`."""
    events: list[Event] = []
    proposals: list[Proposal] = []

    @property
    def duration_s(self) -> float:
        return round(self.end_s - self.start_s, 3)


class Candidate(BaseModel):
    """One input file, and how far it got."""

    file: str
    """From the videos folder, with forward slashes."""
    sha256: str | None = None
    info: VideoInfo | None = None
    takes: list[Take] = []
    stage: Stage = "statistics"
    """The last that it entered."""
    error: str | None = None

    @property
    def kept(self) -> list[Take]:
        return [] if self.error else [take for take in self.takes if take.rejection is None]

    @property
    def status(self) -> Status:
        return "failed" if self.error else "kept" if self.kept else "rejected"

    @property
    def furthest(self) -> Take | None:
        """Of a rejected file, the take that passed most stages."""
        reached = {STAGES.index(t.rejection.stage): t for t in self.takes if t.rejection}
        return reached[max(reached)] if reached and self.status == "rejected" else None

    @property
    def rejection(self) -> Rejection | None:
        return self.furthest.rejection if self.furthest else None


class Edit(BaseModel):
    """A person's word on one field. One that equals `was` only confirms it."""

    take: str
    field: str
    """One of `ATTRIBUTES`, `CAPTIONS` or `EVENT_FIELDS`, or `BOUNDARIES`: a list of seconds."""
    value: JsonValue
    was: JsonValue = None
    """What the person was shown."""
    by: str
    span: Span | None = None
    """The event as the person saw it. None for a field of the whole take."""
    boundaries_s: list[float] = []
    """With `span`, all the take's boundaries then. A re-run keeps them, so that the edit fits."""

    @property
    def corrects(self) -> bool:
        return self.value != self.was


class Settings(BaseModel):
    """All that decides what a dataset holds, besides the videos and people's edits."""

    until: Stage = "annotate"
    preset: str = "default"
    limits: dict[str, float] = {}
    """Every threshold in force, by name."""
    split_shots: bool = False
    judge: str = "local"
    precision: Precision = "float32"
    clips: bool = False
    test_share: float = Field(default=0.2, ge=0, le=1)
    seed: int = 0
    segmenter: str | None = None
    """The name and hash of a trained one, which proposes boundaries in place of change points."""

    @property
    def depth(self) -> int:
        """How many stages are run."""
        return STAGES.index(self.until) + 1

    def runs(self, stage: Stage) -> bool:
        return stage in STAGES[: self.depth]


class Header(BaseModel):
    format: int
    package_version: str
    videos: str
    """The folder, as an absolute path."""
    settings: Settings
    instruments: dict[str, str] = {}
    """The judge, the networks and the measures, with their revisions."""
    spent: Usage | None = None
    """On a hosted judge, by the last run alone."""
