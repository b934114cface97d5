"""A protocol's metrics as a reader meets them. A run keeps its own copy."""

from pathlib import Path

from pydantic import BaseModel

from cinegauge.shipped import read_shipped


class Metric(BaseModel):
    id: str
    name: str
    reads: str = ""
    """What measures it, and what that cannot see."""
    question: str = ""
    """What a judge that grades is asked."""
    anchors: tuple[str, ...] = ()


class Scorecard(BaseModel):
    protocol: str
    name: str
    notice: str
    top: float
    """The highest `value`."""
    metrics: list[Metric]

    @classmethod
    def beside(cls, module: str) -> "Scorecard":
        return cls.model_validate(read_shipped(Path(module).with_name("scorecard.yaml")))

    @property
    def ids(self) -> list[str]:
        return [metric.id for metric in self.metrics]

    @property
    def names(self) -> dict[str, str]:
        return {metric.id: metric.name for metric in self.metrics}

    def metric(self, id: str) -> Metric:
        return self.metrics[self.ids.index(id)]

    @property
    def decimals(self) -> int:
        return 1 if self.top > 1 else 3

    def shown(self, value: float) -> str:
        return f"{value:.{self.decimals}f}"
