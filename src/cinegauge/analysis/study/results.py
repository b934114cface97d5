"""A study's results, with all of its raters and without those that are flagged."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from cinegauge.analysis.agreement.ratings import Rating
from cinegauge.analysis.study.accord import agreements
from cinegauge.analysis.study.conduct import flagged
from cinegauge.analysis.study.outcomes import outcome_of
from cinegauge.analysis.study.polls import polls_of
from cinegauge.analysis.study.records import Outcome, Panelist, Placing
from cinegauge.analysis.study.returns import Conduct, Returns
from cinegauge.errors import InputError


@dataclass(frozen=True)
class StudyResults:
    """What people made of the models."""

    returns: Returns = field(repr=False)
    """Without the raters who were excluded."""
    outcomes: list[Outcome]
    """One for each dimension."""
    without_flagged: list[Outcome]
    """Empty if nobody is flagged, or everybody."""
    raters: list[Panelist]
    folder: Path | None = None
    """Where the page and the tables were written, if they were."""

    def unflagged(self, outcome: Outcome) -> Outcome | None:
        return next((other for other in self.without_flagged if other.key == outcome.key), None)

    def lines(self) -> Iterator[dict[str, object]]:
        """Those of `study analyze --json`: one for each dimension and model."""
        for outcome in self.outcomes:
            name = {"metric": outcome.metric, "protocol": outcome.protocol}
            other = self.unflagged(outcome)
            for placing in outcome.placings:
                own = other.of(placing.model) if other else None
                without = _line(other, own) if other and own else None
                yield name | _line(outcome, placing) | {"without_flagged": without}


def _line(outcome: Outcome, placing: Placing) -> dict[str, object]:
    return asdict(placing) | {"dimension": asdict(outcome.survey)}


def study_results(returns: Returns, exclude: Collection[str] = (), seed: int = 0) -> StudyResults:
    by_rater = defaultdict[str, list[Rating]](list, {name: [] for name in returns.conduct})
    for rating in returns.ratings:
        by_rater[rating.rater].append(rating)
    for name in (name for name in exclude if name not in by_rater):
        known = ", ".join(sorted(filter(None, by_rater))[:8]) or "not named"
        raise InputError(f"--exclude names {name!r}, who gave no answer. Raters: {known}.")
    flags, asked = flagged(returns), list(returns.names)
    kept = _without(returns.ratings, exclude)
    polls = polls_of(sorted(kept, key=lambda r: _place(asked, r.item.metric)))
    doubted, accord = set(flags) - set(exclude), agreements(polls)
    return StudyResults(
        replace(returns, ratings=kept),
        [outcome_of(poll, seed) for poll in polls],
        [outcome_of(poll, seed) for poll in polls_of(_without(kept, doubted) if doubted else [])],
        [
            Panelist(
                name=name,
                stories=len({rating.item.script for rating in own}),
                ratings=len(own),
                conduct=returns.conduct.get(name, Conduct()),
                agreement=accord.get(name),
                flags=flags.get(name, []),
                excluded=name in exclude,
            )
            for name, own in sorted(by_rater.items())
        ],
    )


def _without(ratings: Sequence[Rating], raters: Collection[str]) -> list[Rating]:
    return [rating for rating in ratings if rating.rater not in raters]


def _place(asked: list[str], metric: str) -> int:
    return asked.index(metric) if metric in asked else len(asked)
