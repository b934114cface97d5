"""When each event of a long take was asked for, and when it was seen."""

from collections.abc import Sequence
from itertools import pairwise

from pydantic import BaseModel

from cinegauge.script import Event

Span = tuple[float, float]
_DECIMALS = 4  # As in the official scorer.


class Glimpse(BaseModel):
    """One window of the take, and the judge's probability that it shows an event."""

    start_s: float
    end_s: float
    probability: float


class Sighting(BaseModel):
    asked: Span | None = None
    """In the video's seconds. None when the script gives no times."""
    seen: Span | None = None
    probability: float | None = None
    """That it takes place. None when nothing could tell."""
    glimpses: list[Glimpse] = []


def regions(events: Sequence[Event]) -> list[Span]:
    """Each event's stretch, as shares of the take. Events without times get equal ones."""
    spans = [
        (float(index), index + 1.0)
        if e.start_s is None or e.end_s is None
        else (e.start_s, e.end_s)
        for index, e in enumerate(events)
    ]
    whole = max(end for _, end in spans)
    return [
        (round(start / whole, _DECIMALS), round(end / whole, _DECIMALS)) for start, end in spans
    ]


def asked_spans(events: Sequence[Event], duration_s: float) -> list[Span]:
    return [(round(a * duration_s, 3), round(b * duration_s, 3)) for a, b in regions(events)]


def passages(spans: Sequence[Span], duration_s: float) -> list[Span]:
    """From the middle of each event to the middle of the next, stretched to tile the take."""
    middles_s = sorted(round((start_s + end_s) / 2, 3) for start_s, end_s in spans)
    return list(pairwise([0.0, *middles_s[1:-1], round(duration_s, 3)]))


def overlap_s(first: Span, second: Span) -> float:
    return max(min(first[1], second[1]) - max(first[0], second[0]), 0.0)
