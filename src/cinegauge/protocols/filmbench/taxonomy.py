"""The axes, components and sub-metrics that are scored, read from a data file."""

from collections.abc import Container, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from cinegauge.errors import InputError, first_fault
from cinegauge.protocols.filmbench.measures import MEASURES
from cinegauge.protocols.filmbench.rules import RULES, Scope
from cinegauge.protocols.scorecard import Metric, Scorecard

PROTOCOL: Literal["filmbench"] = "filmbench"
OVERALL = "overall"
_SHIPPED = Path(__file__).with_name("taxonomy.yaml")


class _Node(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    attested: bool = False


class SubMetric(_Node):
    id: str
    scope: Scope
    applies: str
    question: str
    anchors: tuple[str, str, str, str, str]
    measure: str | None = None
    sound: bool = False
    moving: bool = False
    """A frozen picture scores lowest on it."""
    needs: str = ""
    """Why it takes a larger judge, if it has no measure."""


class Component(_Node):
    metrics: list[SubMetric] = Field(min_length=1)


class Axis(_Node):
    id: str
    components: list[Component] = Field(min_length=1)

    @property
    def metrics(self) -> list[SubMetric]:
        return [metric for component in self.components for metric in component.metrics]


class Taxonomy(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    notice: str = "Scored on a user's own taxonomy, not on FilmBench's published rubric."
    axes: list[Axis] = Field(min_length=1)

    @property
    def metrics(self) -> list[SubMetric]:
        return [metric for axis in self.axes for metric in axis.metrics]

    @property
    def components(self) -> dict[str, Component]:
        """By an id made from the name, such as `cinematic_language`, that no metric has."""
        found: dict[str, Component] = {}
        for component in (component for axis in self.axes for component in axis.components):
            id = "_".join(component.name.lower().split())
            while id in self.ids or id in found:
                id += "_component"
            found[id] = component
        return found

    @property
    def members(self) -> dict[str, list[str]]:
        """The sub-metrics of each component, then of each axis, which skips its components."""
        groups = self.components | {axis.id: axis for axis in self.axes}
        return {id: [metric.id for metric in group.metrics] for id, group in groups.items()}

    @property
    def headline(self) -> list[str]:
        return [OVERALL, *(axis.id for axis in self.axes)]

    @property
    def ids(self) -> list[str]:
        return [*self.headline, *(m.id for m in self.metrics)]

    @property
    def names(self) -> dict[str, str]:
        axes = {axis.id: axis.name for axis in self.axes}
        return {OVERALL: "Overall", **axes, **{metric.id: metric.name for metric in self.metrics}}

    @property
    def is_shipped(self) -> bool:
        return self == _shipped()

    @property
    def card(self) -> Scorecard:
        metrics = [Metric(id=id, name=name) for id, name in self.names.items()]
        return Scorecard(
            protocol=PROTOCOL, name="FilmBench", notice=self.notice, top=100, metrics=metrics
        )

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        if repeated := sorted({id for id in self.ids if self.ids.count(id) > 1}):
            raise ValueError(f"the id {repeated[0]!r} is used twice")
        return self

    def means_over(self, ids: Container[str]) -> list[str]:
        """`overall` and the axes that rest on any of these sub-metrics."""
        return [id for id in self.headline if any(m.id in ids for m in self.select([id]))]

    def select(self, ids: Sequence[str]) -> list[SubMetric]:
        """The sub-metrics that `ids` name. An axis stands for all of its own."""
        chosen = set(ids) or {OVERALL}
        return [m for axis in self.axes for m in axis.metrics if chosen & {OVERALL, axis.id, m.id}]


def read_taxonomy(path: Path | None = None) -> Taxonomy:
    return _read(path) if path else _shipped()


@cache
def _shipped() -> Taxonomy:
    return _read(_SHIPPED)


def _read(path: Path) -> Taxonomy:
    try:
        taxonomy = Taxonomy.model_validate(yaml.safe_load(path.read_text(encoding="utf-8-sig")))
    except ValidationError as error:
        raise InputError(f"{path}: {first_fault(error)}") from error
    except (OSError, UnicodeDecodeError, yaml.YAMLError) as error:
        raise InputError(f"{path}: {error}") from error
    for metric in taxonomy.metrics:
        if fault := _fault(metric):
            raise InputError(f"{path}: {metric.id}: {fault}")
    return taxonomy


def _fault(metric: SubMetric) -> str | None:
    rules = RULES[metric.scope]
    if metric.applies not in rules:
        return f"{metric.applies!r} is no rule of scope {metric.scope}. Use {', '.join(rules)}."
    fitting = [
        name
        for name, measure in MEASURES.items()
        if measure.scope == metric.scope and metric.applies.startswith(measure.rules)
    ]
    if metric.measure is not None and metric.measure not in fitting:
        choices = ", ".join(fitting) or "none"
        return f"the measure {metric.measure!r} does not fit its scope and rule. Use {choices}."
    return None
