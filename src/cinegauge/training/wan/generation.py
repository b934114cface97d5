"""`generation.json`: how a model's folder of videos was made, so that two makes are never mixed."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from cinegauge.errors import InputError
from cinegauge.media.layout import is_shown
from cinegauge.models.cards import read_card, save_card
from cinegauge.models.hub import Precision
from cinegauge.version import __version__

RECORD = "generation.json"
_FORMAT = 1


class Sampling(BaseModel):
    """A size, length or rate of None is the one that the adapter was trained with, or Wan's."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    seed: int = Field(default=0, ge=0)
    steps: int = Field(default=50, ge=1, le=1000)
    guidance: float = Field(default=5.0, ge=1)
    negative: str = ""
    frames: int | None = Field(default=None, ge=1)
    height: int | None = Field(default=None, ge=16)
    width: int | None = Field(default=None, ge=16)
    frame_rate: float | None = Field(default=None, ge=0.1, le=240)
    precision: Precision = "float32"


class Made(BaseModel, frozen=True):
    script: str
    wording: str
    """A hash of the texts and times that the video was made from."""


class Generation(BaseModel):
    format: int = _FORMAT
    folder: Path = Field(default=Path(), exclude=True)
    version: str = __version__
    base: str
    base_identity: str
    adapter_sha256: str | None
    sampling: Sampling
    videos: dict[str, Made] = {}
    """By file name."""
    failed: dict[str, str] = {}
    """Each script that has no video, and why."""

    def differences(self, earlier: "Generation") -> list[str]:
        now, then = (
            {"the model": each.base_identity, "the adapter": (each.adapter_sha256 or "none")[:16]}
            | each.sampling.model_dump()
            for each in (self, earlier)
        )
        return [f"{name} was {then[name]!r}" for name in now if now[name] != then[name]]

    def save(self) -> None:
        save_card(self.folder / RECORD, self)


def earlier_generation(folder: Path) -> Generation | None:
    path = folder / RECORD
    if not path.exists():
        if any(is_shown(entry.name) for entry in folder.glob("*")):
            raise InputError(
                f"{folder} holds files that `generate` did not make. Give a new --name."
            )
        return None
    return read_card(path, Generation, _FORMAT)
