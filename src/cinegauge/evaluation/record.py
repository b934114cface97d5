"""A run as it is stored. Every later release must open it, so fields are only ever added."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from cinegauge.errors import InputError
from cinegauge.models.hub import Precision
from cinegauge.operators.breakdown import Breakdown
from cinegauge.protocols.editing import Edit
from cinegauge.protocols.filmbench.bands import Bands
from cinegauge.protocols.filmbench.grading import SoundPolicy
from cinegauge.protocols.filmbench.taxonomy import OVERALL, Taxonomy
from cinegauge.protocols.verdict import Verdict
from cinegauge.script import Script
from cinegauge.store.run import STORE, FilmKey, RunStore, read_run_store


class Settings(BaseModel):
    protocols: list[str]
    metrics: list[str]
    """Those chosen. Empty means all."""
    judge: str
    precision: Precision
    no_sound: SoundPolicy
    filmops: list[str] = []
    """The operators for which FilmOps' stood in."""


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

    @property
    def key(self) -> FilmKey:
        return self.model, self.script, self.sample

    @property
    def name(self) -> str:
        return f"{self.model}/{self.script}" + (f"-{self.sample}" if self.sample else "")

    @property
    def overall(self) -> Verdict:
        return next(verdict for verdict in self.verdicts if verdict.metric == OVERALL)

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
    """For each script, the metrics that are not `na`. Coverage is counted against these."""
    references: dict[str, dict[str, str]]
    """For each script, its reference pictures' names in the `frames` folder, by slot."""
    models: list[str]
    planned: list[FilmKey]
    missing: list[tuple[str, str]]
    findings: list[str]
    """What the check found, and any other warning."""
    preface: str = ""
    """What a reader must know about the videos before any score."""

    @property
    def applying(self) -> set[str]:
        return {metric for metrics in self.applies.values() for metric in metrics}


class Run(BaseModel):
    """The results of one `eval`."""

    folder: Path
    header: Header
    films: list[FilmResult]

    @property
    def failed(self) -> list[FilmResult]:
        return [film for film in self.films if film.error]

    @property
    def pending(self) -> list[FilmKey]:
        """The videos that a stopped run did not reach."""
        done = {film.key for film in self.films}
        return [key for key in self.header.planned if key not in done]


def stored_header(store: RunStore) -> Header | None:
    try:
        text = store.header()
        return None if text is None else Header.model_validate_json(text)
    except ValidationError as error:
        raise _damaged(store, error) from error


def stored_run(store: RunStore) -> Run:
    header = stored_header(store)
    if header is None:
        raise InputError(f"{store.folder} holds no results: its `eval` stopped before scoring.")
    try:
        films = {film.key: film for film in map(FilmResult.model_validate_json, store.films())}
    except ValidationError as error:
        raise _damaged(store, error) from error
    ordered = [films[key] for key in header.planned if key in films]
    return Run(folder=store.folder, header=header, films=ordered)


def read_run(folder: Path) -> Run:
    with read_run_store(folder) as store:
        return stored_run(store)


def _damaged(store: RunStore, error: ValidationError) -> InputError:
    return InputError(f"{store.folder / STORE} is damaged: {error.errors()[0]['msg']}")
