"""MEV-Eval's arithmetic: each metric is the plain mean of its events', pairs' or boundaries'."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations

from cinegauge.models import hub
from cinegauge.operators.breakdown import Breakdown
from cinegauge.protocols.examiner import FlatExaminer, Needs
from cinegauge.protocols.mev import breaks, windows
from cinegauge.protocols.mev.graded import GradedObserver
from cinegauge.protocols.mev.observer import CARD, Observer, Ruling
from cinegauge.protocols.mev.timeline import Sighting, asked_spans, passages
from cinegauge.protocols.screening import Screening
from cinegauge.protocols.verdict import UnansweredError, Verdict, mean_of, unscored, with_whole
from cinegauge.script import Script


class Mev(FlatExaminer):
    card = CARD

    def __init__(self, chosen: Sequence[str] = (), equal_shares: bool = False) -> None:
        super().__init__(chosen)
        self._equal_shares = equal_shares

    def why_na(self, metric: str, script: Script) -> str | None:
        if not script.events:
            return "the script has no events"
        if metric in ("eoa", "btc") and len(script.events) == 1:
            return "the script has one event"
        if metric == "tga" and not self._is_timed(script):
            return "the events have no times (see --equal-shares)"
        return None

    def needs(self, script: Script) -> Needs:
        return Needs(networks=(hub.SIGLIP, hub.DINO) if script.events else ())

    def times_s(self, script: Script, breakdown: Breakdown) -> list[float]:
        if not script.events:
            return []
        spans = asked_spans(script.events, breakdown.duration_s)
        looks_s = (breaks.looks_s(passage) for passage in passages(spans, breakdown.duration_s))
        glimpsed_s = windows.times_s(len(script.events), breakdown.duration_s)
        return [*glimpsed_s, *(time_s for each in looks_s for time_s in each)]

    def score(self, screening: Screening) -> list[Verdict]:
        return self.each(screening.written, partial(self._verdicts, screening))

    def timeline(self, screening: Screening) -> list[Sighting]:
        if not screening.written.events:
            return []
        observer, timed = self._observer(screening), self._is_timed(screening.written)
        return [
            observer.sighting(index).model_copy(update={"asked": span if timed else None})
            for index, span in enumerate(observer.asked)
        ]

    def _is_timed(self, script: Script) -> bool:
        return self._equal_shares or script.events[0].start_s is not None

    def _observer(self, screening: Screening) -> Observer:
        if screening.has_grading_judge:
            return screening.once(GradedObserver, self._is_timed(screening.written))
        return screening.once(windows.WindowObserver)

    def _verdicts(self, screening: Screening, metric: str) -> list[Verdict]:
        if screening.judge is None and metric != "btc":
            return [unscored(CARD.protocol, metric, "unmeasured", "needs a judge")]
        verdicts = verdicts_on(metric, self._observer(screening))
        if metric == "tga" and screening.written.events[0].start_s is None:
            verdicts[0].source += "; equal shares, which is not the paper's protocol"
        return verdicts


def verdicts_on(metric: str, observer: Observer) -> list[Verdict]:
    texts = [event.text for event in observer.events]
    if metric == "eoa":
        return [_order(observer)]
    if metric == "btc":
        asked = [f"event {number} into event {number + 1}" for number in range(1, len(texts))]
        rule: Callable[[int], Ruling] = partial(_bridged, observer)
    elif metric == "tga":
        spans = zip(observer.asked, texts, strict=True)
        asked = [f"from {start_s:g} to {end_s:g} s: {text}" for (start_s, end_s), text in spans]
        rule = observer.grounded
    else:
        asked, rule = texts, observer.executed
    return with_whole(
        [_part(metric, i + 1, text, partial(rule, i)) for i, text in enumerate(asked)]
    )


def _bridged(observer: Observer, event: int) -> Ruling:
    passage = passages(observer.asked, observer.duration_s)[event]
    return breaks.checked(observer.screening, event, passage, observer.bridged(event))


def _order(observer: Observer) -> Verdict:
    """A pair has no number of its own in `scores.csv`, so the whole holds all their evidence."""
    pairs = {
        f"{a + 1} before {b + 1}": _part("eoa", None, "", partial(observer.ordered, a, b))
        for a, b in combinations(range(len(observer.events)), 2)
    }
    whole = mean_of(CARD.protocol, "eoa", list(pairs.values()))
    found = [(name, pair, pair.evidence) for name, pair in pairs.items() if pair.evidence]
    seen = (f"{name}: {'yes' if pair.value else 'no'}, {e.seen}" for name, pair, e in found)
    exchanges = [exchange for *_, evidence in found for exchange in evidence.exchanges]
    whole.evidence = observer.screening.evidence((), "the events in order", "", exchanges)
    if whole.status == "ok":
        whole.source, whole.evidence.seen = found[0][1].source, "; ".join(seen)
    return whole


def _part(metric: str, part: int | None, asked: str, rule: Callable[[], Ruling]) -> Verdict:
    try:
        ruling = rule()
    except UnansweredError as error:
        return error.verdict(CARD.protocol, metric, part)
    evidence = ruling.evidence.model_copy(update={"asked": asked})
    return Verdict.scored(
        CARD.protocol, metric, ruling.value, ruling.raw, ruling.source, evidence, part
    )
