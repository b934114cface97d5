"""The operators that come with the package."""

from cinegauge.operators.interface import Operator

BUILT_IN: dict[str, Operator] = {}
