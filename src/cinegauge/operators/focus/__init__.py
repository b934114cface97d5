"""Depth of field and rack focus, from the blur of a picture's edges."""

from cinegauge.operators.focus.depth import OPERATOR

__all__ = ["OPERATOR"]
