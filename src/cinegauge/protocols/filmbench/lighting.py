"""How well a shot is exposed and modelled."""

from cinegauge.protocols.filmbench.reading import Measure

MEASURES: dict[str, Measure] = {}
