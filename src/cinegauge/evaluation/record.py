"""A run as it is stored. Every later release must open it, so fields are only ever added."""

from collections import Counter

from pydantic import BaseModel

from cinegauge.evaluation.curves import RatingCurve
from cinegauge.evaluation.trial import Trial
from cinegauge.judges import Usage
from cinegauge.models.arithmetic import Arithmetic
from cinegauge.operators.breakdown import Breakdown
from cinegauge.operators.trained.head import HeadCard
from cinegauge.protocols.editing import Edit
from cinegauge.protocols.filmbench.bands import Bands
from cinegauge.protocols.filmbench.grading import SoundPolicy
from cinegauge.protocols.filmbench.taxonomy import PROTOCOL, Taxonomy
from cinegauge.protocols.mev.timeline import Sighting
from cinegauge.protocols.scorecard import Scorecard
from cinegauge.protocols.trust import Trust
from cinegauge.protocols.verdict import Verdict
from cinegauge.script import Script
from cinegauge.store.run import FilmKey

# Changing these only picks or averages differently, so the earlier scores are one command away.
FREE_TO_CHANGE = {"protocols", "metrics", "no_sound", "equal_shares", "calibration"}


class Settings(BaseModel):
    protocols: list[str]
    metrics: list[str]
    """Those chosen. Empty means all."""
    judge: str
    precision: Arithmetic
    no_sound: SoundPolicy
    filmops: list[str] = []
    """The operators for which FilmOps' stood in."""
    equal_shares: bool = False
    """Events without times are given equal ones."""
    backbones: dict[str, str] = {}
    """Those that stood in for the quality protocol's own, by role."""
    calibration: str = ""
    """A hash of the curves, fitted to a user's ratings, that gave the values."""
    heads: dict[str, str] = {}
    """The hash of each trained head that stood in for an operator, by field."""


class Setup(BaseModel):
    """All that a score depends on, apart from the script and the video."""

    package_version: str
    settings: Settings
    networks: dict[str, str]
    """Each network's and each operator's name and revision, by its role."""
    rubric_hash: str

    def differences(self, other: "Setup") -> dict[str, str]:
        # A run of silent videos, or of a few sub-metrics, has no use for some networks.
        roles = self.networks.keys() & other.networks.keys()
        ours, theirs = self._flat(roles), other._flat(roles)
        return {
            name: f"{name} {ours.get(name) or 'unset'} against {theirs.get(name) or 'unset'}"
            for name in ours | theirs
            if ours.get(name) != theirs.get(name)
        }

    def _flat(self, roles: set[str]) -> dict[str, object]:
        networks = {f"{role} network": self.networks[role] for role in sorted(roles)}
        rest = self.model_dump(exclude={"settings", "networks"})
        return self.settings.model_dump() | networks | rest


class VideoFile(BaseModel):
    path: str
    sha256: str | None


class CitedFrame(BaseModel):
    time_s: float
    name: str
    """The picture's name in the run's `frames` folder."""


class FilmResult(BaseModel):
    """One video's verdicts, with what was found in it."""

    model: str
    script: str
    sample: int
    files: list[VideoFile]
    verdicts: list[Verdict]
    breakdown: Breakdown | None = None
    edit: Edit | None = None
    frames: list[CitedFrame] = []
    events: list[Sighting] = []
    """Under `mev`, when each event was asked for and when it was seen."""

    @property
    def key(self) -> FilmKey:
        return self.model, self.script, self.sample

    @property
    def name(self) -> str:
        return f"{self.model}/{self.script}" + (f"-{self.sample}" if self.sample else "")

    def verdict(self, protocol: str, metric: str, part: int | None = None) -> Verdict | None:
        wanted = protocol, metric, part
        return next((v for v in self.verdicts if (v.protocol, v.metric, v.part) == wanted), None)

    @property
    def error(self) -> str | None:
        """Why the video, or any verdict on it, failed."""
        return next((v.source for v in self.verdicts if v.status == "failed"), None)


class Header(BaseModel):
    setup: Setup
    taxonomy: Taxonomy
    bands: dict[str, Bands]
    scripts: list[Script]
    applies: dict[str, list[str]]
    """For each script, FilmBench's metrics that are not `na`. Coverage counts against these."""
    also_applies: dict[str, dict[str, list[str]]] = {}
    """The same for each other protocol."""
    scorecards: list[Scorecard] = []
    """Those of the other protocols."""
    references: dict[str, dict[str, str]]
    """For each script, its reference pictures' names in the `frames` folder, by slot."""
    models: list[str]
    planned: list[FilmKey]
    missing: list[tuple[str, str]]
    findings: list[str]
    """What the check found, and any other warning."""
    preface: str = ""
    """What a reader must know about the videos before any score."""

    trust: list[Trust] = []
    """The evidence that this release had for each metric."""
    trials: list[Trial] = []
    """What planted faults and harmless changes did to these very videos, under this judge."""
    spent: Usage | None = None
    """What the last `eval` asked of a hosted judge."""
    curves: list[RatingCurve] = []
    """Those of the calibration that the settings name."""
    heads: list[HeadCard] = []
    """Those that the settings name, with their labels and their held-out figures."""

    @property
    def cards(self) -> list[Scorecard]:
        """One for each protocol that was scored."""
        filmbench = [self.taxonomy.card] if PROTOCOL in self.setup.settings.protocols else []
        return [*filmbench, *self.scorecards]

    def applies_under(self, protocol: str) -> dict[str, list[str]]:
        return self.applies if protocol == PROTOCOL else self.also_applies.get(protocol, {})

    def applying(self, protocol: str) -> Counter[str]:
        """For each metric, the number of scripts to which it applies."""
        return Counter(id for ids in self.applies_under(protocol).values() for id in ids)
