"""The measures that a taxonomy can name."""

from cinegauge.protocols.filmbench import (
    blocking,
    cinematography,
    content,
    craft,
    cutting,
    lighting,
    likeness,
    sound,
)

_FAMILIES = (blocking, cinematography, content, craft, cutting, lighting, likeness, sound)

MEASURES = {name: measure for family in _FAMILIES for name, measure in family.MEASURES.items()}
