"""A study's ratings and raters, as CSV."""

from collections.abc import Sequence
from dataclasses import asdict, astuple

from cinegauge.analysis.agreement.ratings import Rating
from cinegauge.analysis.study.records import Panelist
from cinegauge.analysis.study.returns import Conduct
from cinegauge.report.tables import csv_text

_ITEM = ("model", "script", "sample", "protocol", "metric", "part")


def ratings_csv(ratings: Sequence[Rating]) -> str:
    """In the form that `agree` and `study analyze` read."""
    kinds = sorted({rating.is_rank for rating in ratings}) or [False]
    columns = ["rater", *_ITEM, *("rank" if kind else "value" for kind in kinds), "position"]
    # A table that named no raters gets no column for them, since an empty name is refused.
    first = int(bool(ratings) and not any(rating.rater for rating in ratings))
    rows = (
        [
            rating.rater,
            *(getattr(rating.item, name) for name in _ITEM),
            *(_in_full(rating.value) if kind == rating.is_rank else None for kind in kinds),
            rating.position,
        ][first:]
        for rating in ratings
    )
    return csv_text(columns[first:], rows)


def raters_csv(raters: Sequence[Panelist]) -> str:
    columns = ["rater", "stories", "ratings", "agreement", *asdict(Conduct()), "flags", "excluded"]
    rows = (
        [
            *(rater.name, rater.stories, rater.ratings, rater.agreement, *astuple(rater.conduct)),
            *("; ".join(rater.flags), rater.excluded),
        ]
        for rater in raters
    )
    return csv_text(columns, rows)


def _in_full(value: float) -> float | str:
    """`csv_text` rounds a float, and a third must read back as a third."""
    if value == int(value):
        return int(value)
    return value if value == round(value, 4) else str(value)
