"""The patterns on which a frame is arranged, from its subjects, long lines, masses and focus."""

from cinegauge.operators.composition.finding import OPERATOR

__all__ = ["OPERATOR"]
