"""Does a shot show what its text says: its claims and its head count."""

from dataclasses import replace
from statistics import median_low

from cinegauge.models import hub
from cinegauge.operators.subjects import leads, subjects
from cinegauge.protocols.filmbench.asking import claims_blind_spot, shows
from cinegauge.protocols.filmbench.figures import figures_of
from cinegauge.protocols.filmbench.reading import Measure, Reading
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.screening import Screening


def read_claims(screening: Screening, ask: Ask) -> Reading:
    """The expected share of the claims that the shot shows."""
    return shows(screening, ask.shots[0], ask.items)


def read_expression(screening: Screening, ask: Ask) -> Reading:
    """A small judge will say that someone smiles in an empty room, so someone must be there."""
    index = ask.shots[0]
    cast = screening.script.shots[index].characters
    if cast and not any(figures_of(screening, index, name) for name in cast):
        return Reading(0.0, "none of the shot's characters is there", source="DETR")
    return read_claims(screening, ask)


def read_headcount(screening: Screening, ask: Ask) -> Reading:
    index, asked = ask.shots[0], int(ask.items[0])
    counts = []
    for picture in screening.stretch(index).pictures:
        found = subjects(screening.memo, picture)
        people = [subject for subject in found if subject.label == "person"]
        counts.append(len(leads(people, asked)))
    count = median_low(counts)
    seen = f"{count} (people in each frame: {', '.join(map(str, counts))})"
    return Reading(min(count, asked) / max(count, asked), seen)


_CLAIMS = Measure(read_claims, "shot", ("claims:",), needs_judge=True, blind_spot=claims_blind_spot)

MEASURES = {
    "claims": _CLAIMS,
    "expression": replace(_CLAIMS, read=read_expression, networks=(hub.DETR,)),
    "headcount": Measure(read_headcount, "shot", ("headcount",), networks=(hub.DETR,)),
}
