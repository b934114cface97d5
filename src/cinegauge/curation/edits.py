"""Laying people's edits over what the models wrote. The two are stored apart."""

from collections.abc import Sequence
from itertools import pairwise

from pydantic import TypeAdapter

from cinegauge.curation.records import BOUNDARIES, Edit, Entry, Event, Span, Take

_SAME_EVENT = 0.5  # Intersection over union. Above a half, only one event can match.
_SECONDS = TypeAdapter(list[float])


def fixed_boundaries_s(edits: Sequence[Edit]) -> list[float] | None:
    """People's own, or else those under which they corrected an event. None leaves them free."""
    marked = [_SECONDS.validate_python(e.value) for e in edits if e.field == BOUNDARIES]
    of_events = sorted((edit for edit in edits if edit.span), key=lambda e: e.corrects)
    seen = [edit.boundaries_s for edit in of_events]
    return sorted((marked or seen)[-1]) if marked or seen else None


def spans_between(boundaries_s: Sequence[float], duration_s: float) -> list[Span]:
    inside = {round(time_s, 3) for time_s in boundaries_s}
    return list(pairwise([0.0, *sorted(t for t in inside if 0 < t < duration_s), duration_s]))


def edited(take: Take, edits: Sequence[Edit]) -> Take:
    """`edits` are this take's, oldest first. An event that they create waits for a re-run."""
    take = take.model_copy(deep=True) if edits else take
    if (boundaries_s := fixed_boundaries_s(edits)) is not None:
        written = {event.span: event for event in take.events}
        take.events = [
            written.get(span) or Event(start_s=span[0], end_s=span[1])
            for span in spans_between(boundaries_s, take.duration_s)
        ]
    for edit in edits:
        if owner := _event_of(take, edit.span) if edit.span else take:
            owner.entries[edit.field] = _entry(edit, owner.entries.get(edit.field))
    return take


def unplaced(take: Take, edits: Sequence[Edit]) -> list[Edit]:
    """Edits of events that people's later boundaries did away with. They stay in the store."""
    take = edited(take, edits)
    return [edit for edit in edits if edit.span and not _event_of(take, edit.span)]


def _entry(edit: Edit, before: Entry | None) -> Entry:
    if edit.corrects:
        return Entry(value=edit.value, author="person", source=edit.by, checked=True)
    # Letting a draft stand says nothing against a correction that this person never saw.
    if before and (before.value == edit.value or before.author == "person"):
        return before.model_copy(update={"checked": True})
    return Entry(value=edit.value, source=f"an earlier draft, checked by {edit.by}", checked=True)


def _event_of(take: Take, span: Span) -> Event | None:
    def overlap(event: Event) -> float:
        shared_s = min(event.end_s, span[1]) - max(event.start_s, span[0])
        return shared_s / (max(event.end_s, span[1]) - min(event.start_s, span[0]))

    return next((event for event in take.events if overlap(event) > _SAME_EVENT), None)
