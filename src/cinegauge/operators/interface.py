"""What an operator is: shown a stretch of film, it gives labels and what they rest on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, Field, JsonValue, field_validator
from pydantic_core import to_jsonable_python

from cinegauge.operators.viewing import Excerpt
from cinegauge.operators.watching import Watch

UNKNOWN = "unknown"


class Finding(BaseModel):
    labels: list[str] = Field(min_length=1)
    """The likeliest first. Just "unknown" when the operator cannot tell."""
    confidence: float = Field(ge=0, le=1)
    summary: str = ""
    """The measurement in a few words, or why there is none."""
    measured: dict[str, JsonValue] = {}
    """The numbers behind the labels, with units in their names."""
    support: dict[str, float] = {}
    """From 0 to 1, how well the footage bears out each label that was weighed."""
    alternatives: list[str] = []
    """Labels that the footage cannot tell from those given. Scoring accepts them too."""

    @field_validator("measured", mode="before")
    @classmethod
    def _plain(cls, measured: object) -> Any:
        """An operator's numbers mostly come from NumPy."""
        return to_jsonable_python(measured, fallback=lambda value: value.tolist())

    @classmethod
    def unknown(cls, why: str) -> "Finding":
        return cls(labels=[UNKNOWN], confidence=0.0, summary=why)

    @property
    def is_unknown(self) -> bool:
        return self.labels == [UNKNOWN]

    def __str__(self) -> str:
        said = ", ".join(self.labels)
        if self.alternatives:
            said += f", or else {', '.join(self.alternatives)}"
        if not self.is_unknown:
            said += f" (confidence {self.confidence:.2f})"
        return f"{said}: {self.summary}" if self.summary else said


@dataclass(frozen=True)
class Operator:
    name: str
    measure: Callable[[Excerpt], Finding]
    source: str = ""
    """The instrument, as a verdict names it."""
    version: str = "1"
    """Raised when the same footage would give another finding."""
    networks: tuple[str, ...] = ()
    """Hub names, fetched before the first video."""
    watches: tuple[Watch[Any], ...] = ()
    blind_spot: Callable[[Sequence[str]], str | None] | None = None
    """Gives the reason when it could not find these labels even in a shot that has them."""
