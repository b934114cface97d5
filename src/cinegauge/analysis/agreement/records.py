"""What `agree` and `raters` find. A figure that cannot be taken is None, never NaN."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, model_serializer

from cinegauge.analysis.agreement.comparison import Comparison, Kind
from cinegauge.evaluation.curves import Unit
from cinegauge.stats.resampling import Estimate


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class _Figures(_Record):
    intervals: dict[str, tuple[float, float]] = {}
    """The 95% interval, over scripts, of each figure that has one, by the figure's name."""

    @model_serializer(mode="wrap")
    def _figures_first(self, dump: Callable[[Any], dict[str, Any]]) -> dict[str, Any]:
        return dict(
            sorted(dump(self).items(), key=lambda field: field[0] in ("intervals", "notes"))
        )

    def shown(self, figure: str) -> str:
        if (value := getattr(self, figure)) is None:
            return "-"
        interval = self.intervals.get(figure)
        return f"{value:z.3f}" + (" ({:z.2f} to {:z.2f})".format(*interval) if interval else "")


def fields_of(figures: Mapping[str, Estimate]) -> dict[str, Any]:
    intervals = {name: each.interval for name, each in figures.items() if each.interval}
    return {name: each.value for name, each in figures.items()} | {"intervals": intervals}


def facts_of(c: Comparison) -> dict[str, Any]:
    return {
        "metric": c.metric,
        "protocol": c.protocol,
        "unit": c.unit,
        "n": len(c.cases),
        "scripts": int(c.scripts.max()) + 1,
        "raters": len({rater for case in c.cases for rater in case.by_rater}),
        "ranked": c.ranked,
    }


class Gain(_Figures):
    """What a calibration does on scripts that it was not fitted to, in the ratings' own units."""

    scale: tuple[float, float]
    """The lowest and the highest rating that could be given."""
    error: float
    """The root mean square error of the curve."""
    error_before: float
    """That of the uncalibrated `value`, put on the ratings' scale."""
    error_constant: float
    """That of giving every clip the mean rating."""
    gain: float
    """`error_before` less `error`."""
    gain_over_constant: float
    spearman: float | None
    """Of the curve's values. A rising curve cannot better `clip_spearman`, except by chance."""
    saved: bool
    """Whether it beat both, and so is in the file."""


class _Rated(_Figures):
    metric: str
    protocol: str
    """Empty where neither side names one."""
    unit: Unit
    """Whether a clip is a whole video, or one shot, event or boundary."""
    n: int
    """The number of clips."""
    scripts: int
    raters: int
    ranked: bool
    alpha: float | None = None
    """Krippendorff's, among the raters, at the ordinal level."""
    alpha_nominal: float | None = None
    alpha_interval: float | None = None
    alpha_ratio: float | None = None
    rater_spearman: float | None = None
    """The ceiling: one rater against the mean of the others, averaged over the raters."""
    rater_pairs_in_order: float | None = None
    notes: list[str] = []

    @property
    def name(self) -> str:
        name = ".".join(filter(None, (self.protocol, self.metric)))
        return f"{name}, by part" if self.unit == "part" else name


class Agreement(_Rated):
    """One metric's scores against people's. docs/agreement.md defines each figure."""

    kind: Kind
    derived: bool
    """People rated what lies under it, and both sides are means of that."""
    reading: Literal["raw", "value"]
    models: int
    unmatched: dict[str, int]
    """The numbers of ratings that found no score, by the reason."""
    model_spearman: float | None = None
    model_kendall: float | None = None
    model_kendall_c: float | None = None
    clip_spearman: float | None = None
    clip_kendall: float | None = None
    clip_kendall_c: float | None = None
    blind_spearman: float | None = None
    """That of the script alone: each clip is given the mean rating of its script's other clips."""
    within_spearman: float | None = None
    within_kendall: float | None = None
    within_kendall_c: float | None = None
    pairs: int = 0
    """The pairs of clips of one script that people told apart."""
    pairs_in_order: float | None = None
    machine_spearman: float | None = None
    """The machine in each rater's place: what to hold against `rater_spearman`."""
    machine_pairs_in_order: float | None = None
    accuracy: float | None = None
    majority_accuracy: float | None = None
    balanced_accuracy: float | None = None
    auc: float | None = None
    blind_auc: float | None = None
    calibration: Gain | None = None

    @property
    def is_component(self) -> bool:
        return self.kind == "component"


class Opinion(_Record):
    """One clip's mean opinion score."""

    model: str
    script: str
    sample: int | None
    part: int | None
    raters: int
    mean: float
    standard_error: float | None


class RaterRecord(_Record):
    rater: str
    n: int
    spearman: float | None
    """Against the mean of the others."""
    bias: float | None
    """How far above the others the rater marks, on average."""


class Panel(_Rated):
    """How far the raters of one metric agree. For ranks, a mean is a position from 0 to 1."""

    mean: float
    """Of the clips' means."""
    mean_standard_error: float | None
    by_rater: list[RaterRecord]
    clips: list[Opinion]
