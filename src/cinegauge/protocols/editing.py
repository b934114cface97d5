"""How a film's cutting departs from its script, in numbers and in words."""

from pydantic import BaseModel

from cinegauge.operators.alignment import Alignment, Status
from cinegauge.protocols.screening import Screening


class Placed(BaseModel):
    """Where one scripted shot was found."""

    status: Status
    found: list[int]
    """Shots of the breakdown, from 1."""
    start_s: float | None = None
    end_s: float | None = None
    frames_s: list[float] = []

    @property
    def fault(self) -> str | None:
        return _FAULTS.get(self.status)


class Edit(BaseModel):
    shots: list[Placed]
    extra: list[int]
    """Shots of the breakdown, from 1, that answer no scripted shot."""
    cuts_asked: int
    """Between scripted shots, and in their prose."""
    cuts_missing: int
    cuts_unasked: int

    @property
    def faults(self) -> list[str]:
        faults = [
            f"shot {number} {placed.fault}"
            for number, placed in enumerate(self.shots, start=1)
            if placed.fault
        ]
        if self.extra:
            faults.append(f"{len(self.extra)} extra {_plural(len(self.extra), 'shot')}")
        if self.cuts_missing:
            cuts = _plural(self.cuts_asked, "cut")
            faults.insert(0, f"missing {self.cuts_missing} of {self.cuts_asked} {cuts}")
        return faults

    @property
    def summary(self) -> str:
        return "; ".join(self.faults) or "cut as scripted"


_FAULTS = {
    "missing": "missing",
    "merged": "merged",
    "moved": "out of order",
    "split": "split by an unasked cut",
}


def _plural(count: int, noun: str) -> str:
    return noun if count == 1 else f"{noun}s"


def edit_of(screening: Screening) -> Edit:
    alignment = screening.alignment
    prose_cuts = [shot.cuts for shot in screening.script.shots]
    asked = len(prose_cuts) - 1 + sum(prose_cuts)
    made = _cuts_made(alignment, prose_cuts)
    return Edit(
        shots=[_placed(screening, index) for index in range(len(prose_cuts))],
        extra=[found + 1 for found in alignment.extra],
        cuts_asked=asked,
        cuts_missing=asked - made,
        cuts_unasked=len(screening.breakdown.shots) - 1 - made,
    )


def _cuts_made(alignment: Alignment, prose_cuts: list[int]) -> int:
    """The cuts found that the script asked for."""
    present = [
        (match, cuts)
        for match, cuts in zip(alignment.matches, prose_cuts, strict=True)
        if match.found
    ]
    between = max(len({match.found for match, _ in present}) - 1, 0)
    return between + sum(min(len(match.found) - 1, cuts) for match, cuts in present)


def _placed(screening: Screening, index: int) -> Placed:
    match = screening.alignment.matches[index]
    if match.status == "missing":
        return Placed(status="missing", found=[])
    stretch = screening.stretch(index)
    return Placed(
        status=match.status,
        found=[found + 1 for found in match.found],
        start_s=stretch.start_s,
        end_s=stretch.end_s,
        frames_s=[frame.time_s for frame in stretch.frames],
    )
