"""How a film is edited: the rhythm of its shots, and the slips that a viewer would feel."""

from statistics import fmean, median, pstdev

from pydantic import BaseModel, JsonValue

from cinegauge.operators.breakdown import Breakdown, FoundShot
from cinegauge.operators.camera.tracking import TRACKS
from cinegauge.operators.cuts import Slip
from cinegauge.operators.cuts.span import NEARBY_S
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.resemblance import NETWORKS
from cinegauge.operators.screen_direction import direction_breaks
from cinegauge.operators.viewing import Excerpt, Viewing


class Rhythm(BaseModel):
    """The lengths of the shots. No rhythm is right or wrong, so none of this is scored."""

    shots: int
    mean_s: float
    median_s: float
    shortest_s: float
    longest_s: float
    cuts_per_minute: float
    variation: float | None
    """The standard deviation over the mean: 0 for shots of one length. None for one shot."""
    quickening: float | None
    """The mean length in the first half of the shots over that in the second. None under four."""

    def __str__(self) -> str:
        if self.shots == 1:
            return f"one shot of {self.mean_s:.1f} s"
        lengths = f"{self.shortest_s:.1f} to {self.longest_s:.1f} s"
        return f"{self.shots} shots of {lengths}, {self.mean_s:.1f} s on average"


class Editing(BaseModel):
    rhythm: Rhythm
    jump_cuts: list[Slip]
    flash_frames: list[Slip]
    direction_breaks: list[Slip]

    @property
    def slips(self) -> list[Slip]:
        slips = [*self.jump_cuts, *self.flash_frames, *self.direction_breaks]
        return sorted(slips, key=lambda slip: slip.time_s)

    def __str__(self) -> str:
        return "; ".join(map(str, [self.rhythm, *self.slips]))


def editing_of(viewing: Viewing) -> Editing:
    """Screen direction needs the networks of `OPERATOR`, unless the film has no hard cut."""
    slips = viewing.breakdown.slips
    return Editing(
        rhythm=rhythm_of(viewing.breakdown),
        jump_cuts=[slip for slip in slips if slip.kind == "jump-cut"],
        flash_frames=[slip for slip in slips if slip.kind == "flash-frame"],
        direction_breaks=viewing.once(direction_breaks),
    )


def rhythm_of(breakdown: Breakdown) -> Rhythm:
    lengths_s = [shot.end_s - shot.start_s for shot in breakdown.shots]
    cuts, half, mean_s = len(lengths_s) - 1, len(lengths_s) // 2, fmean(lengths_s)
    early_s, late_s = sum(lengths_s[:half]), sum(lengths_s[-half:])
    return Rhythm(
        shots=len(lengths_s),
        mean_s=round(mean_s, 3),
        median_s=round(median(lengths_s), 3),
        shortest_s=round(min(lengths_s), 3),
        longest_s=round(max(lengths_s), 3),
        cuts_per_minute=round(60 * cuts / sum(lengths_s), 1) if cuts else 0.0,
        variation=round(pstdev(lengths_s) / mean_s, 3) if cuts else None,
        quickening=round(early_s / late_s, 3) if half > 1 else None,
    )


def _measure(excerpt: Excerpt) -> Finding:
    viewing = excerpt.viewing
    if viewing.breakdown.is_still:
        return Finding.unknown("a still is not edited")
    shot = viewing.breakdown.shots[excerpt.shots[0]]
    # A stray frame just before a cut spoils the entry of the shot that follows.
    last_s = excerpt.end_s - (NEARBY_S if excerpt.end_s < viewing.shots[-1].end_s else 0)
    slips = [
        slip
        for slip in viewing.once(editing_of).slips
        if (excerpt.start_s - NEARBY_S <= slip.time_s < last_s and slip.kind == "flash-frame")
        or (excerpt.start_s <= slip.time_s < excerpt.end_s and slip.kind != "flash-frame")
    ]
    entry, sureness = _entry(shot, excerpt)
    support = {entry: sureness}
    for slip in slips:
        support[slip.kind] = max(slip.confidence, support.get(slip.kind, 0.0))
    length_s = excerpt.end_s - excerpt.start_s
    measured: dict[str, JsonValue] = {
        "length_s": round(length_s, 3),
        "entry": {} if entry == "uncut" else dict(shot.measured),
        "slips": [slip.model_dump(mode="json") for slip in slips],
    }
    opening = {"opening": "opens the film", "uncut": "runs on"}.get(entry, f"enters on a {entry}")
    return Finding(
        labels=list(support),
        confidence=min(support.values()),
        summary="; ".join([f"{opening}, and lasts {length_s:.1f} s", *map(str, slips)]),
        measured=measured,
        support=support,
    )


def _entry(shot: FoundShot, excerpt: Excerpt) -> tuple[str, float]:
    if shot.seamless or excerpt.start_s > shot.start_s:
        return "uncut", 1.0
    return shot.transition or "opening", shot.confidence or 1.0


OPERATOR = Operator(
    "editing",
    _measure,
    "frame differences, and figures followed across cuts",
    networks=NETWORKS,
    watches=(TRACKS,),
)
