"""How well a shot is exposed and modelled."""

from cinegauge.protocols.filmbench.reading import Measure, Reading
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.screening import Screening

# Tones cannot show that light leads the eye or sets a mood, so no shot gets the top grade.
_WELL_EXPOSED, _FLAT = 0.75, 0.5


def read_lighting(screening: Screening, ask: Ask) -> Reading:
    found = screening.finding("lighting", ask.shots[0])
    exposed = 1 - max(found.support["underexposed"], found.support["overexposed"])
    modelled = _WELL_EXPOSED - (_WELL_EXPOSED - _FLAT) * found.support["flat"]
    return Reading(exposed * modelled, str(found))


MEASURES = {"lighting": Measure(read_lighting, "shot", stands_in=True, operator="lighting")}
