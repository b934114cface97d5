"""What a measure is, and what it returns before bands turn that into a grade."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cinegauge.judges import Answer, Question
from cinegauge.operators.watching import Watch
from cinegauge.protocols.filmbench.bands import score
from cinegauge.protocols.filmbench.rules import Ask, Scope
from cinegauge.protocols.screening import Screening
from cinegauge.protocols.verdict import Exchange, UnansweredError


@dataclass(frozen=True)
class Reading:
    raw: float
    """From 0 to 1, higher being better. What is asked for and absent reads 0."""
    seen: str
    exchanges: tuple[Exchange, ...] = ()
    source: str | None = None
    """Set when the instrument is not the measure's usual one."""


def by_rubric(question: Question, answer: Answer) -> Reading:
    """The judge's grade, with the anchor that it stands for."""
    exchange = Exchange.of(question, answer)
    if answer.grade is None:
        raise UnansweredError(exchange)
    anchor = question.anchors[answer.grade - 1]
    return Reading(score(answer.grade) / 100, anchor, (exchange,), "judge, rubric")


@dataclass(frozen=True)
class Measure:
    read: Callable[[Screening, Ask], Reading]
    scope: Scope
    rules: tuple[str, ...] = ("",)
    """How the names of the rules begin whose asks it can read."""
    needs_judge: bool = False
    stands_in: bool = False
    """It reads only part of the rubric's question, so a judge that can grade takes its place."""
    blind_spot: Callable[[Screening, str, Ask], str | None] = lambda screening, rule, ask: None
    """Gives the reason when an ask of this rule is beyond the measure."""
    operator: str | None = None
    """The operator whose finding it reads. That brings its own networks and watches."""
    networks: tuple[str, ...] = ()
    watches: tuple[Watch[Any], ...] = ()


class UndecidedError(Exception):
    """The operator cannot tell, and the message says why. That is no score either."""
