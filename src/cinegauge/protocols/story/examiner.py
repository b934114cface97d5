"""One film's verdicts on the five dimensions, shot by shot or event by event."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from cinegauge.judges import Answer, Question
from cinegauge.operators.breakdown import Breakdown
from cinegauge.operators.resemblance import NETWORKS
from cinegauge.operators.wavering import WAVERING
from cinegauge.protocols.absences import absence, is_stalled
from cinegauge.protocols.briefing import ask_of_film
from cinegauge.protocols.examiner import FlatExaminer, Needs
from cinegauge.protocols.filmbench.reading import Reading, UndecidedError, by_rubric
from cinegauge.protocols.filmbench.rules import RULES, Ask
from cinegauge.protocols.mev.examiner import Mev
from cinegauge.protocols.scorecard import Scorecard
from cinegauge.protocols.screening import Screening
from cinegauge.protocols.story import aesthetics, characters, look, takes, telling
from cinegauge.protocols.verdict import UnansweredError, Verdict, unscored, with_whole
from cinegauge.script import Script
from cinegauge.script.parse import in_shots


@dataclass(frozen=True)
class _Dimension:
    asks: Callable[[Script], Sequence[Ask]]
    """At most one for each part."""
    read: Callable[[Screening, Ask], Reading]
    why_none: str = ""


def _every_shot(script: Script) -> list[Ask]:
    return list(RULES["shot"]["always"](script))


_DIMENSIONS = {
    "prompt_alignment": _Dimension(_every_shot, telling.read_alignment),
    "narrative": _Dimension(
        lambda script: list(RULES["pair"]["follows"](script)),
        telling.read_narrative,
        "the script has one shot or one event, so nothing follows anything",
    ),
    "character_consistency": _Dimension(
        characters.asks, characters.read_characters, "no character recurs in the script"
    ),
    "style_consistency": _Dimension(look.style_asks, look.read_style),
    "aesthetics": _Dimension(_every_shot, aesthetics.read_aesthetics),
}
_BY_EVENT = {"prompt_alignment": ("eea",), "narrative": ("eoa", "btc")}


class Story(FlatExaminer):
    card = Scorecard.beside(__file__)

    def __init__(self, chosen: Sequence[str] = (), equal_shares: bool = False) -> None:
        super().__init__(chosen)
        # With MEV-Eval's own setting, so that a hosted judge is asked the same call only once.
        self._equal_shares = equal_shares

    def why_na(self, metric: str, script: Script) -> str | None:
        dimension = _DIMENSIONS[metric]
        if metric == "narrative" and len(script.events) > 1:
            return None
        return None if dimension.asks(in_shots(script)) else dimension.why_none

    def needs(self, script: Script) -> Needs:
        steadied = "aesthetics" in self.metrics
        return Needs(NETWORKS, watches=(WAVERING,) * steadied, aligns=True)

    def times_s(self, script: Script, breakdown: Breakdown) -> list[float]:
        return Mev().times_s(script, breakdown)

    def score(self, screening: Screening) -> list[Verdict]:
        answers = self._grades(screening) if screening.has_grading_judge else {}
        return self.each(screening.written, partial(self._verdicts, screening, answers))

    def _asks(self, screening: Screening, metric: str) -> Sequence[Ask]:
        """None where the events of a long take answer instead of its one shot."""
        by_event = screening.written.events and metric in _BY_EVENT
        return () if by_event else _DIMENSIONS[metric].asks(screening.script)

    def _grades(self, screening: Screening) -> dict[tuple[str, Ask], Answer]:
        asked = [(metric, ask) for metric in self.metrics for ask in self._asks(screening, metric)]
        asked = [(metric, ask) for metric, ask in asked if not _left_out(screening, metric, ask)]
        answers = ask_of_film(screening, [self._question(*item) for item in asked])
        return dict(zip(asked, answers, strict=True))

    def _question(self, metric: str, ask: Ask) -> Question:
        form, shots = self.card.metric(metric), " and ".join(str(i + 1) for i in ask.shots)
        about = f" About: {'; '.join(ask.items)}" if ask.items else ""
        return Question(f"Shot {shots}. {form.question}{about}", form.anchors)

    def _verdicts(
        self, screening: Screening, answers: dict[tuple[str, Ask], Answer], metric: str
    ) -> list[Verdict]:
        if not (asks := self._asks(screening, metric)):
            readings = Mev(_BY_EVENT[metric], self._equal_shares)
            return takes.from_events(screening, self.card, metric, readings)
        return with_whole(
            [self._part(screening, metric, a, answers.get((metric, a))) for a in asks]
        )

    def _part(self, screening: Screening, metric: str, ask: Ask, answer: Answer | None) -> Verdict:
        try:
            if lacking := _left_out(screening, metric, ask):
                reading = Reading(0.0, lacking, source="shot alignment")
            elif answer:
                reading = by_rubric(self._question(metric, ask), answer)
            else:
                reading = _DIMENSIONS[metric].read(screening, ask)
        except UnansweredError as error:
            return error.verdict(self.card.protocol, metric, ask.part)
        except UndecidedError as error:
            verdict = unscored(self.card.protocol, metric, "unmeasured", str(error), ask.part)
            verdict.evidence = screening.evidence(ask.shots, str(ask), str(error))
            return verdict
        evidence = screening.evidence(ask.shots, str(ask), reading.seen, reading.exchanges)
        value, source = self.card.top * reading.raw, reading.source or ""
        return Verdict.scored(
            self.card.protocol, metric, value, reading.raw, source, evidence, ask.part
        )


def _left_out(screening: Screening, metric: str, ask: Ask) -> str | None:
    if lacking := absence(screening, ask.shots):
        return lacking
    if metric == "narrative" and all(is_stalled(screening, index) for index in ask.shots):
        return "nothing moves"
    return None
