"""Find the boundaries between shots: hard cuts, dissolves and fades.

One streaming pass over a few seconds of thumbnails. Every window is in seconds, so that the
frame rate and repeated frames do not matter. A cut's time is the first frame of the new shot,
and a gradual transition's is its midpoint.
"""

from collections.abc import Iterable
from itertools import groupby

from pydantic import BaseModel, ConfigDict

from cinegauge.media.frame import Frame
from cinegauge.operators.cuts.dissolves import REACHES_S, Dissolves
from cinegauge.operators.cuts.fades import BlankRuns
from cinegauge.operators.cuts.hard import hard_cut
from cinegauge.operators.cuts.slips import FlashFrames, Slip, jump_across, small_break
from cinegauge.operators.cuts.span import (
    MIN_CUT,
    SHORTEST_SHOT_S,
    Span,
    Transition,
    confidence_of,
    rounded,
)
from cinegauge.operators.cuts.window import Moment, slide
from cinegauge.operators.likeness import difference

__all__ = ["MIN_CUT", "VERSION", "Boundary", "Scan", "Slip", "Transition", "scan"]

VERSION = 6


class Boundary(BaseModel):
    """Where one shot gives way to the next."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    time_s: float
    transition: Transition
    strength: float
    """From 0 to 1: how unlike the two sides are. 1 for a fade."""
    confidence: float
    measured: dict[str, float]


class Scan(BaseModel):
    """What one pass over a film finds, in order of time."""

    boundaries: list[Boundary] = []
    slips: list[Slip] = []


def scan(frames: Iterable[Frame]) -> Scan:
    """Each new file of a film starts with a cut."""
    whole = Scan()
    before: Moment | None = None
    for _, part in groupby(frames, lambda frame: frame.part):
        first, last, inner = _scan_file(part)
        for found in (_join(before, first), inner) if before else (inner,):
            whole.boundaries += found.boundaries
            whole.slips += found.slips
        before = last
    return whole


def _join(last: Moment, first: Moment) -> Scan:
    step, time_s = difference(last.picture, first.picture), first.time_s
    cut = Span(time_s, time_s, "cut", step, float("inf"), {"difference": step})
    jump = jump_across(cut, last.picture, first.picture) if step >= MIN_CUT else None
    return Scan(boundaries=[_boundary(cut)], slips=[jump] if jump else [])


def _scan_file(frames: Iterable[Frame]) -> tuple[Moment, Moment, Scan]:
    """One file's first and last frames, and what lies inside it."""
    blanks, dissolves, flashes = BlankRuns(), Dissolves(), FlashFrames()
    cuts: list[Span] = []
    jumps: list[Slip] = []
    ends: list[Moment] = []
    for window in slide(frames, max(REACHES_S)):
        ends = [ends[0] if ends else window.now, window.now]
        for finder in (blanks, dissolves, flashes):
            finder.see(window)
        cut = hard_cut(window)
        cuts += filter(None, [cut])
        if found := cut or small_break(window):
            jumps += filter(None, [jump_across(found, window.now.previous, window.now.picture)])
    first, last = ends

    def is_inside(time_s: float) -> bool:
        return min(time_s - first.time_s, last.end_s - time_s) >= SHORTEST_SHOT_S

    cuts.sort(key=lambda cut: -cut.strength)
    runs = blanks.finish()
    certain = [run for run in runs if not run.transition]
    certain += _settle([], [run for run in runs if run.transition])
    spans = _settle(certain, [*cuts, *dissolves.finish()])
    boundaries = [_boundary(s) for s in spans if s.transition and is_inside(s.middle_s)]
    edges_s = [first.time_s, *(boundary.time_s for boundary in boundaries), last.end_s]
    slips = [flash for flash in flashes.finish(last) if not _is_a_shot(flash, edges_s)]
    slips += [jump for jump in jumps if is_inside(jump.time_s)]
    return first, last, Scan(boundaries=boundaries, slips=sorted(slips, key=lambda s: s.time_s))


def _is_a_shot(flash: Slip, edges_s: list[float]) -> bool:
    """Whether it lasts long enough to have a boundary at each end."""
    ends_s = flash.time_s, flash.time_s + flash.measured["length_s"]
    return all(any(abs(end_s - edge_s) < 0.005 for edge_s in edges_s) for end_s in ends_s)


def _settle(certain: list[Span], claims: list[Span]) -> list[Span]:
    """One transition is often seen several times. The first claim on its time stands."""
    kept = list(certain)
    for claim in claims:
        if all(claim.gap_s(span) >= SHORTEST_SHOT_S for span in kept):
            kept.append(claim)
    return sorted(kept, key=lambda span: span.middle_s)


def _boundary(span: Span) -> Boundary:
    assert span.transition is not None
    return Boundary(
        time_s=span.middle_s,
        transition=span.transition,
        strength=min(1.0, span.strength),
        confidence=confidence_of(span.margin),
        measured=rounded(span.measured),
    )
