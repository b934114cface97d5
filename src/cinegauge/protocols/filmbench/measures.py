"""The measures that a taxonomy can name."""

from cinegauge.protocols.filmbench import (
    blocking,
    content,
    craft,
    cutting,
    lighting,
    likeness,
    sound,
)

_FAMILIES = (blocking, content, craft, cutting, lighting, likeness, sound)

MEASURES = {name: measure for family in _FAMILIES for name, measure in family.MEASURES.items()}
