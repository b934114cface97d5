"""All that a study, or a table of ratings, hands over for analysis."""

from dataclasses import dataclass, field

from cinegauge.analysis.agreement.ratings import Rating
from cinegauge.script import Language


@dataclass(frozen=True)
class Conduct:
    """How one rater went about it."""

    pace_s: float | None = None
    """Seconds for each judgement of one video, beyond the time that the videos take to play.

    Below 0 for a survey that was handed in sooner than they could be played. None if untimed.
    """
    checks: int = 0
    """Attention checks answered."""
    checks_failed: int = 0


@dataclass(frozen=True)
class Returns:
    title: str
    ratings: list[Rating]
    conduct: dict[str, Conduct] = field(default_factory=dict)
    names: dict[str, dict[Language, str]] = field(default_factory=dict)
    """Each metric's name as the raters saw it, in the order in which they were asked."""
    language: Language = "en"
    findings: list[str] = field(default_factory=list)
    """What was missing or uneven in the videos."""
