"""The measures that a taxonomy can name."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from cinegauge.protocols.filmbench import asking, content, craft, likeness
from cinegauge.protocols.filmbench.reading import Reading
from cinegauge.protocols.filmbench.rules import Ask, Scope
from cinegauge.protocols.screening import Screening


@dataclass(frozen=True)
class Measure:
    read: Callable[[Screening, Ask], Reading]
    scope: Scope
    rules: tuple[str, ...] = ("",)
    """How the names of the rules begin whose asks it can read."""
    needs_judge: bool = False
    blind_spot: Callable[[Screening, str, Ask], str | None] = lambda screening, rule, ask: None
    """Gives the reason when an ask of this rule is beyond the measure."""


_CHARACTERS = ("shares:character", "shares:costume")
_CLAIMS = Measure(
    content.read_claims, "shot", ("claims:",), needs_judge=True, blind_spot=asking.claims_blind_spot
)

MEASURES = {
    "claims": _CLAIMS,
    "expression": replace(_CLAIMS, read=content.read_expression),
    "scale": Measure(content.read_scale, "shot", ("asks:scale",)),
    "headcount": Measure(content.read_headcount, "shot", ("headcount",)),
    "identity": Measure(likeness.read_identity, "pair", _CHARACTERS),
    "costume": Measure(likeness.read_costume, "pair", _CHARACTERS),
    "place": Measure(likeness.read_place, "pair"),
    "presence": Measure(likeness.read_presence, "pair", ("shares:prop",), needs_judge=True),
    "place_reference": Measure(likeness.read_place_reference, "shot", ("reference:",)),
    "character_reference": Measure(likeness.read_character_reference, "shot", ("reference:",)),
    "prop_reference": Measure(likeness.read_prop_reference, "shot", ("reference:",)),
    "cutting": Measure(craft.read_cutting, "video"),
    "order": Measure(craft.read_order, "pair"),
    "grade": Measure(craft.read_grade, "pair"),
    "sharpness": Measure(craft.read_sharpness, "shot"),
}
