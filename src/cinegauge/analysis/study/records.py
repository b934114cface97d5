"""What the analysis of a study finds. A figure is None where the answers cannot give it."""

import math
from dataclasses import dataclass
from typing import Literal

from cinegauge.analysis.study.conduct import Reason
from cinegauge.analysis.study.returns import Conduct
from cinegauge.stats.bootstrap import ALPHA
from cinegauge.stats.friedman import Friedman

Interval = tuple[float, float]
OrderedBy = Literal["mean_rank", "log_worth", "mean", "matched_mean"]
FEWEST_STORIES = 6  # Five all go one way by chance more than once in 20.


def figure(value: float) -> float | None:
    return float(value) if math.isfinite(value) else None


@dataclass(frozen=True)
class Duel:
    """A model against a rival, wherever one rater judged both on one story."""

    wins: int
    ties: int
    losses: int
    share: float
    """Won, with a tie as a half."""
    gap: float
    """By how much it is ahead on average: in ranks, or in points where people graded."""
    p: float | None
    """For other raters on other stories, corrected for all the pairs."""
    p_these_stories: float | None
    """For other raters on the same stories, likewise."""

    @property
    def tested(self) -> bool:
        return self.p is not None or self.p_these_stories is not None

    @property
    def clear(self) -> bool:
        return self.p is not None and self.p < ALPHA

    @property
    def clear_on_these(self) -> bool:
        return self.clear or (self.p_these_stories is not None and self.p_these_stories < ALPHA)


@dataclass(frozen=True)
class Placing:
    """One model on one dimension."""

    model: str
    mean_rank: float | None
    log_worth: float | None
    first_share: float | None
    mean: float | None
    """Of the grades, if people did not rank."""
    intervals: dict[str, Interval]
    """At 95%, by the name of the figure."""
    n: int
    """The times that a rater judged it on a story."""
    raters: int
    stories: int
    coverage: float
    """Its share of the dimension's stories."""
    against: dict[str, Duel]
    matched_mean: float | None = None
    """Where some grades are missing: its mean, had it met the same raters and stories as all."""
    rank: int | None = None
    best_rank: int | None = None
    worst_rank: int | None = None
    ranks_these_stories: tuple[int, int] | None = None
    """The best and the worst, for other raters on the same stories."""


@dataclass(frozen=True)
class PositionBias:
    advantage: float
    """Of being shown first over being shown last, in ranks or in points of the scale."""
    interval: Interval | None
    p: float | None


@dataclass(frozen=True)
class Survey:
    """What holds of a dimension as a whole."""

    ranked: bool
    derived: bool
    """It is a mean of sub-metrics, and nobody was asked for it."""
    raters: int
    stories: int
    ordered_by: OrderedBy | None
    fit: Literal["mle", "ghost"] | None
    deviance: float | None
    groups: list[list[str]]
    """The models that were compared with each other, where some never were. Otherwise empty."""
    friedman_p: float | None
    """For other raters on other stories. It joins the next two, which have those as blocks."""
    friedman_raters: Friedman | None
    friedman_stories: Friedman | None
    kendall_w: float | None
    kendall_w_chance: float | None
    alpha: float | None
    alpha_interval: Interval | None
    position_bias: PositionBias | None

    @property
    def these_stories_only(self) -> bool:
        """No gap can be shown to hold on other stories, but one can on these."""
        return self.stories < FEWEST_STORIES and self.raters > 1


@dataclass(frozen=True)
class Outcome:
    """One dimension."""

    protocol: str
    metric: str
    placings: list[Placing]
    """Best first."""
    survey: Survey

    @property
    def key(self) -> tuple[str, str]:
        return self.protocol, self.metric

    @property
    def leaders(self) -> list[Placing]:
        return [placing for placing in self.placings if placing.rank == 1]

    def of(self, model: str) -> Placing | None:
        return next((placing for placing in self.placings if placing.model == model), None)


@dataclass(frozen=True)
class Panelist:
    """One rater."""

    name: str
    stories: int
    ratings: int
    conduct: Conduct
    agreement: float | None
    """The mean Spearman between their ranks and the others' mean ranks, within a story."""
    flags: list[Reason]
    excluded: bool
