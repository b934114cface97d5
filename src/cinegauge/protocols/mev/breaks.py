"""What breaks a long take, whoever judges it: a cut that was not asked for, or a frozen picture."""

from dataclasses import dataclass, replace
from itertools import pairwise

from cinegauge.operators.breakdown import Breakdown
from cinegauge.operators.keyframes import even_times_s
from cinegauge.operators.stillness import is_frozen
from cinegauge.operators.watching import CLOCK_SLACK_S
from cinegauge.protocols.intentions import asks_for
from cinegauge.protocols.mev.observer import TOP_GRADE, Ruling
from cinegauge.protocols.mev.timeline import Span
from cinegauge.protocols.screening import Screening
from cinegauge.script.markers import count_cuts

# A dissolve or a small jump still leaves the take, though more gently than a hard cut.
_BEST_GRADES = {"cut": 1, "dissolve": 2, "fade": 2, "jump cut": 2, "flash frame": 3}
_LOOKS = 4
_LEAST_PASSAGE_S = 1.0


@dataclass(frozen=True)
class Break:
    kind: str
    time_s: float

    def __str__(self) -> str:
        return f"a {self.kind} at {self.time_s:.2f} s"


def breaks_of(screening: Screening) -> list[Break]:
    return breaks_in(screening.viewing.as_cut)


def breaks_in(found: Breakdown) -> list[Break]:
    entries = [shot for shot in found.shots if shot.transition and not shot.seamless]
    breaks = [Break(shot.transition or "", shot.start_s) for shot in entries]
    breaks += [
        Break(slip.kind.replace("-", " "), slip.time_s)
        for slip in found.slips
        if all(abs(slip.time_s - shot.start_s) > CLOCK_SLACK_S for shot in entries)
    ]
    return sorted(breaks, key=lambda found: found.time_s)


def looks_s(passage: Span) -> list[float]:
    """Events that overlap can leave a passage too short for anything to move in."""
    lacking_s = max(_LEAST_PASSAGE_S - (passage[1] - passage[0]), 0.0)
    return even_times_s(max(passage[0] - lacking_s, 0.0), passage[1], _LOOKS)


def cuts_asked(screening: Screening, event: int) -> int:
    """In the passage after `event`."""
    return count_cuts("\n".join(e.text for e in screening.written.events[event : event + 2]))


def checked(screening: Screening, event: int, passage: Span, ruling: Ruling) -> Ruling:
    """The ruling on the passage after `event`, brought down to what the measurements allow."""
    texts = [e.text for e in screening.written.events[event : event + 2]]
    breaks = breaks_of(screening)
    inside = [found for found in breaks if passage[0] <= found.time_s < passage[1]]
    inside.sort(key=lambda found: _BEST_GRADES[found.kind])
    if _is_held(screening, passage, breaks) and not all(asks_for("still", text) for text in texts):
        return replace(_capped(ruling, 1, "nothing moves", "frame differences"), raw=0.0)
    if unasked := inside[cuts_asked(screening, event) :]:
        return _capped(ruling, _BEST_GRADES[unasked[0].kind], str(unasked[0]), "cut detector")
    return ruling


def _is_held(screening: Screening, passage: Span, breaks: list[Break]) -> bool:
    """A cut from one still to another is no movement."""
    steps = [
        [a.picture, b.picture]
        for a, b in pairwise(screening.viewing.frames_at(looks_s(passage)))
        if not any(a.time_s <= found.time_s <= b.time_s for found in breaks)
    ]
    return bool(steps) and all(is_frozen(screening.memo, step) for step in steps)


def _capped(ruling: Ruling, grade: int, why: str, source: str) -> Ruling:
    evidence = ruling.evidence.model_copy(update={"seen": f"{why}; else {ruling.evidence.seen}"})
    best = grade / TOP_GRADE
    return replace(
        ruling,
        value=min(ruling.value, best),
        raw=ruling.raw * best,
        evidence=evidence,
        source=source,
    )
