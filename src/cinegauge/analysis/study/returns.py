"""All that a study, or a table of ratings, hands over for analysis."""

import logging
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cinegauge.analysis.agreement.ratings import NAMES, Rating, read_with_blanks
from cinegauge.errors import InputError
from cinegauge.script import Language
from cinegauge.script.tables import as_id

log = logging.getLogger(__name__)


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


class Blank(NamedTuple):
    """A table's row that holds no number."""

    rater: str
    model: str
    script: str
    metric: str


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
    blanks: list[Blank] = field(default_factory=list)

    def unanswered_models(self) -> list[str]:
        return sorted({b.model for b in self.blanks} - {r.item.model for r in self.ratings})

    def passed_over(self) -> int:
        """Blanks in a ranking, for videos that others did rank, as in a top three."""
        ranks = [rating for rating in self.ratings if rating.is_rank]
        rankings = {(r.rater, r.item.script, r.item.metric) for r in ranks}
        shown = {(r.item.script, r.item.model) for r in ranks}
        return sum(
            (b.rater, b.script, b.metric) in rankings and (b.script, b.model) in shown
            for b in self.blanks
        )


def read_returns(path: Path) -> Returns:
    ratings, unrated = read_with_blanks(path)
    blanks = [
        Blank(as_id(row["rater"]), row["model"], as_id(row["script"]), row["metric"])
        for row in unrated
        if all(row[name] for name in Blank._fields if name in row.cells)
    ]
    names = {(kind, getattr(rating.item, kind)) for rating in ratings for kind in NAMES}
    spelt: dict[tuple[str, str], str] = {}
    for kind, name in sorted(names | {("rater", rating.rater) for rating in ratings}):
        first = spelt.setdefault((kind, unicodedata.normalize("NFKC", name).casefold()), name)
        if first != name:
            raise InputError(
                f"{path} has the {kind}s {first!r} and {name!r}, which differ only in case or in "
                "how their letters are encoded. Spell them alike, or name them apart."
            )
    returns = Returns(path.stem, ratings, blanks=blanks)
    if returns.passed_over():
        log.warning("%s: a blank rank is read as a video not shown, and not as a last place.", path)
    return returns
