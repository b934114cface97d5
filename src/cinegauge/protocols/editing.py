"""How a film's cutting departs from its script, in numbers and in words."""

from itertools import pairwise

from pydantic import BaseModel

from cinegauge.operators.alignment import Alignment, Status
from cinegauge.operators.cuts import Slip
from cinegauge.protocols.intentions import is_intended, scripted_at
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
    slips: list[Slip] = []
    """Those that the script does not ask for."""

    @property
    def faults(self) -> list[str]:
        faults = [
            f"shot {number} {placed.fault}"
            for number, placed in enumerate(self.shots, start=1)
            if placed.fault and (placed.status != "split" or self.cuts_unasked)
        ]
        if self.extra and (self.cuts_unasked or self.cuts_missing):
            faults.append(f"{len(self.extra)} extra {_plural(len(self.extra), 'shot')}")
        if self.cuts_missing:
            cuts = _plural(self.cuts_asked, "cut")
            faults.insert(0, f"missing {self.cuts_missing} of {self.cuts_asked} {cuts}")
        return [*faults, *map(str, self.slips[:_SLIPS_NAMED]), *self._more_slips]

    @property
    def _more_slips(self) -> list[str]:
        more = len(self.slips) - _SLIPS_NAMED
        return [f"{more} more {_plural(more, 'slip')}"] if more > 0 else []

    @property
    def summary(self) -> str:
        return "; ".join(self.faults) or "cut as scripted"


_SLIPS_NAMED = 5
_FAULTS = {
    "missing": "missing",
    "merged": "merged",
    "moved": "out of order",
    "split": "split by an unasked cut",
}


def _plural(count: int, noun: str) -> str:
    return noun if count == 1 else f"{noun}s"


def edit_of(screening: Screening) -> Edit:
    """Its slips are jump cuts and flash frames. Screen direction needs a detector, and is apart."""
    alignment = screening.alignment
    prose_cuts = [shot.cuts for shot in screening.script.shots]
    asked = len(prose_cuts) - 1 + sum(prose_cuts)
    made = _cuts_made(alignment, prose_cuts)
    small, spare = _intended_jumps(screening)
    return Edit(
        shots=[_placed(screening, index) for index in range(len(prose_cuts))],
        extra=[found + 1 for found in alignment.extra],
        cuts_asked=asked,
        cuts_missing=max(asked - made - small, 0),
        cuts_unasked=max(len(screening.breakdown.shots) - 1 - made - spare, 0),
        slips=[slip for slip in screening.breakdown.slips if not is_intended(screening, slip)],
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


def _intended_jumps(screening: Screening) -> tuple[int, int]:
    """Of the jump cuts that the script asks for, two kinds that the alignment miscounts.

    Those too small to start a shot, where a cut is lacking, and those that start more shots than
    the script has counted, as in "a series of jump cuts".
    """
    jumps_s = {
        slip.time_s
        for slip in screening.breakdown.slips
        if slip.kind == "jump-cut" and is_intended(screening, slip)
    }
    owners = {
        shot.start_s: scripted_at(screening, shot.start_s) for shot in screening.breakdown.shots
    }
    small = spare = 0
    for scripted in set(owners.values()):
        inner_s = {b for a, b in pairwise(owners) if owners[a] == owners[b] == scripted}
        unseen = sum(scripted_at(screening, time_s) == scripted for time_s in jumps_s - set(owners))
        wanted = len(scripted) - 1 + sum(screening.script.shots[i].cuts for i in scripted)
        small += min(unseen, max(wanted - len(inner_s), 0))
        spare += min(len(jumps_s & inner_s), max(len(inner_s) - wanted, 0))
    return small, spare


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
