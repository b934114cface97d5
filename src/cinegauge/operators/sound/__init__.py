"""What a film's sound says, how clean it is, and how it sits with the picture."""

from cinegauge.operators.sound.finding import OPERATOR
from cinegauge.operators.sound.speech import Line, lines_spoken

__all__ = ["OPERATOR", "Line", "lines_spoken"]
