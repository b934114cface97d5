"""A Verdict compares a script with a video on one metric, and carries its evidence."""

from typing import Literal

from pydantic import BaseModel

Status = Literal["ok", "na", "unmeasured", "failed"]


class Exchange(BaseModel):
    """One question put to the judge or the embeddings, and what came back."""

    question: str
    reply: str


class Evidence(BaseModel):
    asked: str = ""
    seen: str = ""
    start_s: float | None = None
    end_s: float | None = None
    frames_s: list[float] = []
    """The times of the keyframes that were looked at."""
    exchanges: list[Exchange] = []


class Verdict(BaseModel):
    protocol: str
    metric: str
    part: int | None = None
    """The scripted shot, from 1. None for the whole video."""
    status: Status
    value: float | None = None
    raw: float | None = None
    """The continuous reading behind `value`. Higher is better."""
    source: str = ""
    """What measured it or, when the status is not `ok`, why nothing did."""
    partial: bool = False
    """True for an `overall` that lacks an axis, or a mean over chosen sub-metrics only."""
    evidence: Evidence | None = None
