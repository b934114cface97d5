"""A judge that watches the whole take answers every question in one call, as in the paper."""

from itertools import combinations

from cinegauge.judges import Answer, Question
from cinegauge.protocols.briefing import ask_of_film, story_lines
from cinegauge.protocols.mev.breaks import breaks_of
from cinegauge.protocols.mev.observer import CARD, TOP_GRADE, Observer, Ruling
from cinegauge.protocols.mev.timeline import Sighting, Span
from cinegauge.protocols.screening import Screening
from cinegauge.protocols.verdict import Evidence, Exchange, UnansweredError

_SOURCE = "judge, whole take"


class GradedObserver(Observer):
    def __init__(self, screening: Screening, timed: bool) -> None:
        super().__init__(screening)
        self._timed = timed
        self._questions = self._all_questions()
        answers = ask_of_film(screening, list(self._questions.values()), self._briefing())
        self._answers = dict(zip(self._questions, answers, strict=True))

    def sighting(self, event: int) -> Sighting:
        answer = self._answers["eea", event]
        seen = _span(answer) if (answer.probability or 0.0) > 0.5 else None
        return Sighting(seen=seen, probability=answer.probability)

    def executed(self, event: int) -> Ruling:
        return self._yes_or_no(("eea", event))

    def ordered(self, first: int, second: int) -> Ruling:
        return self._yes_or_no(("eoa", first, second), first, second)

    def grounded(self, event: int) -> Ruling:
        return self._yes_or_no(("tga", event), event)

    def bridged(self, event: int) -> Ruling:
        answer, exchange = self._exchange(("btc", event))
        if answer.grade is None:
            raise UnansweredError(exchange)
        evidence = self._evidence(answer, exchange, CARD.metric("btc").anchors[answer.grade - 1])
        return Ruling(answer.grade / TOP_GRADE, answer.grade / TOP_GRADE, evidence, _SOURCE)

    def _yes_or_no(self, key: tuple[object, ...], *needed: int) -> Ruling:
        """No is the answer for an event that the judge did not see, whatever else it says of it."""
        answer, exchange = self._exchange(key)
        if answer.probability is None:
            raise UnansweredError(exchange)
        chances = {f"event {event + 1}": self.executed(event).raw for event in needed}
        raw = min([answer.probability, *chances.values()])
        absent = [name for name, chance in chances.items() if chance <= 0.5]
        seen = f"{absent[0]} does not take place" if absent else f"probability {raw:.2f}"
        return Ruling(float(raw > 0.5), raw, self._evidence(answer, exchange, seen), _SOURCE)

    def _exchange(self, key: tuple[object, ...]) -> tuple[Answer, Exchange]:
        return self._answers[key], Exchange.of(self._questions[key], self._answers[key])

    def _evidence(self, answer: Answer, exchange: Exchange, seen: str) -> Evidence:
        span = _span(answer) or (0.0, self.duration_s)
        return self.screening.evidence_in(*span, seen, [exchange])

    def _all_questions(self) -> dict[tuple[object, ...], Question]:
        def question(metric: str, **blanks: object) -> Question:
            form = CARD.metric(metric)
            return Question(form.question.format(**blanks), form.anchors)

        count, questions = len(self.events), dict[tuple[object, ...], Question]()
        for index, event in enumerate(self.events):
            questions["eea", index] = question("eea", number=index + 1, text=event.text)
        for first, second in combinations(range(count), 2):
            questions["eoa", first, second] = question("eoa", first=first + 1, second=second + 1)
        for index, (start_s, end_s) in enumerate(self.asked if self._timed else ()):
            questions["tga", index] = question(
                "tga", number=index + 1, start_s=start_s, end_s=end_s
            )
        for index in range(count - 1):
            questions["btc", index] = question("btc", first=index + 1, second=index + 2)
        return questions

    def _briefing(self) -> str:
        lines = [*story_lines(self.screening), f"One unbroken take of {self.duration_s:g} s:"]
        for number, (event, span) in enumerate(zip(self.events, self.asked, strict=True), start=1):
            when = " (asked for {:g} to {:g} s)".format(*span) if self._timed else ""
            lines.append(f"Event {number}{when}: {event.text}")
        found = "; ".join(map(str, breaks_of(self.screening)))
        return "\n".join([*lines, f"Cutting, as measured: {found or 'none'}"])


def _span(answer: Answer) -> Span | None:
    start_s, end_s = answer.start_s, answer.end_s
    return None if start_s is None or end_s is None else (start_s, end_s)
