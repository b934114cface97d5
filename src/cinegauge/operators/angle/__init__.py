"""The camera's angle: from below, level or from above, and whether the frame is canted."""

from cinegauge.operators.angle.finding import OPERATOR

__all__ = ["OPERATOR"]
