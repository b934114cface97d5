"""What `controls` did to a run's videos, and how each score took it. It is stored with the run."""

from typing import Literal

from pydantic import BaseModel

Kind = Literal["fault", "harmless"]


class Mark(BaseModel):
    value: float
    raw: float


class Case(BaseModel):
    """One metric on one video, before and after. A mark is None where there is no score."""

    video: str
    protocol: str
    metric: str
    before: Mark | None
    after: Mark | None


class Trial(BaseModel):
    """One control. All but its `videos`, `failed` and `cases` is settled before any scoring."""

    control: str
    kind: Kind
    change: str
    applies: str
    aims: list[str]
    """As `protocol.metric`. A harmless change is held against every metric."""
    videos: list[str] = []
    """Those to which it applied."""
    failed: dict[str, str] = {}
    """The cause, for each that could not be altered or scored."""
    cases: list[Case] = []
    done: bool = False
