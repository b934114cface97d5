"""What a film's sound says and how clean it is."""

from cinegauge.protocols.filmbench.reading import Measure

MEASURES: dict[str, Measure] = {}
