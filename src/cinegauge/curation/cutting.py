"""The `cuts` stage: what breaks a take, and the unbroken stretches between."""

from cinegauge.curation.records import Reading, Span
from cinegauge.operators.breakdown import Breakdown
from cinegauge.protocols.mev.breaks import breaks_in
from cinegauge.protocols.quality.formulas import transition_s


def cuts_of(breakdown: Breakdown) -> Reading:
    """Cuts, dissolves, fades, jump cuts and flash frames, as MEV-Eval counts them."""
    breaks = breaks_in(breakdown)
    if not breaks:
        return Reading(value=0)
    return Reading(
        value=len(breaks),
        at_s=breaks[0].time_s,
        note=f"{breaks[0]}" + ", and more" * (len(breaks) > 1),
    )


def long_shots(breakdown: Breakdown, shortest_s: float) -> list[Span]:
    """Without the frames of any transition. Where none is long enough, the longest."""
    gaps = [_gap(shot.start_s, transition_s(shot)) for shot in breakdown.shots[1:]]
    gaps += [(s.time_s, s.time_s + s.measured.get("length_s", 0.0)) for s in breakdown.slips]
    shots, start_s = [], 0.0
    for before_s, after_s in [*sorted(gaps), (breakdown.duration_s, breakdown.duration_s)]:
        if before_s > start_s:
            shots.append((round(start_s, 3), round(before_s, 3)))
        start_s = max(start_s, after_s)
    long = [shot for shot in shots if round(shot[1] - shot[0], 3) >= shortest_s]
    return long or [max(shots, key=lambda shot: shot[1] - shot[0], default=(0.0, start_s))]


def _gap(cut_s: float, transition: Span) -> Span:
    return transition if transition[1] > transition[0] else (cut_s, cut_s)
