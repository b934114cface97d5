"""What a judge is: shown some footage, it answers a batch of questions about it.

A small model gets a shot's frames and yes/no questions, and answers with probabilities. A large
one gets the whole film and every rubric question in one call, and answers with grades.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from pydantic import BaseModel, Field

from cinegauge.script import Language


@dataclass(frozen=True)
class JudgeProfile:
    identity: str
    """All that the answers depend on besides footage and question: model, revision, precision."""
    languages: tuple[Language, ...]
    grades: bool = False
    """Can grade a rubric question from 1 to 5. Otherwise it answers yes/no questions."""
    hears: bool = False
    writes: bool = False
    """Can answer a `Writing` in words."""


@dataclass(frozen=True)
class Footage:
    frames: tuple[bytes, ...]
    """JPEG pictures, in order."""
    times_s: tuple[float, ...] = ()
    files: tuple[Path, ...] = ()
    """The film itself, for a judge that takes video. The names give the generator away."""
    references: tuple[tuple[str, bytes], ...] = ()
    """Each reference's slot and JPEG picture."""
    briefing: str = ""
    """The script, and what the operators found."""


@dataclass(frozen=True)
class Question:
    text: str
    anchors: tuple[str, ...] = ()
    """What grades 1 to 5 look like. Empty for a yes/no question."""


@dataclass(frozen=True, kw_only=True)
class Writing(Question):
    """A question that is answered in English prose, such as a caption."""

    words: int = 20
    """About how many."""
    opening: str = ""
    """Words from which a small model is made to go on. They are no part of the answer."""


class Answer(BaseModel):
    """One with no probability, grade or text is a failure, and `reply` says what came back."""

    probability: float | None = Field(default=None, ge=0, le=1)
    grade: int | None = Field(default=None, ge=1, le=5)
    text: str | None = None
    reply: str
    start_s: float | None = None
    """When in the film it is seen, if the judge says."""
    end_s: float | None = None

    @property
    def usable(self) -> bool:
        return self.probability is not None or self.grade is not None or self.text is not None


class Judge(Protocol):
    """A judge is sent to the worker, so it holds settings and loads its model on first use."""

    @property
    def profile(self) -> JudgeProfile: ...

    def answer(self, footage: Footage, questions: Sequence[Question]) -> list[Answer]: ...
