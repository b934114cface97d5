"""Do the characters stand and face where the script places them."""

from cinegauge.protocols.filmbench.reading import Measure

MEASURES: dict[str, Measure] = {}
