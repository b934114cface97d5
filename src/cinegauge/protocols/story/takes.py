"""A long take tells its story in events, so MEV-Eval's readings of them stand for its shots'."""

from cinegauge.protocols.mev.examiner import Mev
from cinegauge.protocols.scorecard import Scorecard
from cinegauge.protocols.screening import Screening
from cinegauge.protocols.verdict import Verdict, mean_of


def from_events(screening: Screening, card: Scorecard, metric: str, readings: Mev) -> list[Verdict]:
    wholes = [verdict for verdict in readings.score(screening) if verdict.part is None]
    for lacking in (verdict for verdict in wholes if verdict.status != "ok"):
        return [lacking.model_copy(update={"protocol": card.protocol, "metric": metric})]
    raw = mean_of(card.protocol, metric, wholes).raw or 0.0
    seen = "; ".join(f"{Mev.card.names[v.metric].lower()} {v.raw:.2f}" for v in wholes)
    source = " + ".join(dict.fromkeys(verdict.source for verdict in wholes))
    evidence = screening.evidence((), "the events of the take", seen)
    return [Verdict.scored(card.protocol, metric, card.top * raw, raw, source, evidence)]
