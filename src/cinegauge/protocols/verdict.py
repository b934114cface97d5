"""A Verdict compares a script with a video on one metric, and carries its evidence."""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from pydantic import BaseModel

from cinegauge.judges import Answer, Question

Status = Literal["ok", "na", "unmeasured", "failed"]


class Exchange(BaseModel):
    """One question put to the judge or the embeddings, and what came back."""

    question: str
    reply: str

    @classmethod
    def of(cls, question: Question, answer: Answer) -> "Exchange":
        timed = answer.start_s is not None and answer.end_s is not None
        when = f" ({answer.start_s:g} to {answer.end_s:g} s)" if timed else ""
        return cls(question=question.text, reply=answer.reply + when)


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
    """The scripted shot, event or boundary, from 1. None for the whole video."""
    status: Status
    value: float | None = None
    raw: float | None = None
    """The continuous reading behind `value`. Higher is better."""
    source: str = ""
    """What measured it or, when the status is not `ok`, why nothing did."""
    partial: bool = False
    """True for an `overall` that lacks an axis, or a mean over chosen sub-metrics only."""
    evidence: Evidence | None = None

    @classmethod
    def scored(
        cls,
        protocol: str,
        metric: str,
        value: float,
        raw: float,
        source: str,
        evidence: Evidence,
        part: int | None = None,
    ) -> "Verdict":
        return cls(
            protocol=protocol,
            metric=metric,
            part=part,
            status="ok",
            value=value,
            raw=raw,
            source=source,
            evidence=evidence,
        )


class UnansweredError(Exception):
    """The judge's reply was no answer. That is our failure, never a score."""

    def __init__(self, exchange: Exchange) -> None:
        super().__init__(f"the judge gave no usable answer: {exchange.reply}")
        self.exchange = exchange

    def verdict(self, protocol: str, metric: str, part: int | None = None) -> Verdict:
        verdict = unscored(protocol, metric, "failed", str(self), part)
        verdict.evidence = Evidence(exchanges=[self.exchange])
        return verdict


def unscored(
    protocol: str, metric: str, status: Status, why: str, part: int | None = None
) -> Verdict:
    return Verdict(protocol=protocol, metric=metric, part=part, status=status, source=why)


def mean_of(protocol: str, metric: str, verdicts: Sequence[Verdict]) -> Verdict:
    """A failure fails the mean: leaving it out would move the score without a word."""
    for verdict in verdicts:
        if verdict.status == "failed":
            return unscored(protocol, metric, "failed", verdict.source)
    if scored := [verdict for verdict in verdicts if verdict.status == "ok"]:
        value = fmean(verdict.value or 0.0 for verdict in scored)
        raw = fmean(verdict.raw or 0.0 for verdict in scored)
        return Verdict(protocol=protocol, metric=metric, status="ok", value=value, raw=raw)
    if all(verdict.status == "na" for verdict in verdicts):
        return unscored(protocol, metric, "na", "the script does not ask for it")
    return unscored(protocol, metric, "unmeasured", "nothing under it was measured")


def with_whole(parts: Sequence[Verdict]) -> list[Verdict]:
    """The whole video's verdict, as the mean of its parts', and then those."""
    whole = mean_of(parts[0].protocol, parts[0].metric, parts)
    if whole.status != "failed":
        behind = [part for part in parts if part.status == whole.status]
        whole.source = " + ".join(dict.fromkeys(part.source for part in behind))
        if len(behind) < len(parts):
            whole.source += f"; {len(behind)} of {len(parts)} parts measured"
    return [whole, *parts]
