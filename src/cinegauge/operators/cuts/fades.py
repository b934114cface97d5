"""Fades, and whatever else passes through plain black or white."""

from dataclasses import dataclass

import numpy as np

from cinegauge.operators.cuts.blend import fit_blend
from cinegauge.operators.cuts.span import ANOTHER_PICTURE, MIN_CUT, NEARBY_S, Span
from cinegauge.operators.cuts.window import Moment, Window, peak_contrast
from cinegauge.operators.likeness import Thumbnail, unexplained

_LONGEST_PAUSE_S = 0.5  # Black that lasts longer between two hard cuts is a shot of its own.
_ABRUPT_S = 0.1  # A picture that goes or comes faster than this is not fading.
_RAMP_S = 0.5
_MOST_MISFIT = 0.3  # Something that covers half of the picture leaves about 0.5.


@dataclass(frozen=True)
class _Edge:
    """What lies beyond one end of a run of blank frames."""

    picture: Thumbnail | None
    """None at the start or the end of the file."""
    is_gradual: bool
    misfit: float = 0.0
    """How far a gradual edge is from a dimming of the whole picture at once."""


@dataclass(frozen=True)
class _Run:
    before: list[Moment]
    """Its first moment, and those that lead back from it."""
    after: list[Moment]
    """Its last moment, and those that follow."""


class BlankRuns:
    """Follows runs of plain black or white, which can outlast the window."""

    def __init__(self) -> None:
        self._spans: list[Span] = []
        self._run: _Run | None = None

    def see(self, window: Window) -> None:
        now = window.now
        is_blank = _is_blank(window)
        from_black_to_white = now.previous.is_blank and now.step > 1 - MIN_CUT
        if not is_blank or from_black_to_white:
            self.finish()
        if is_blank:
            before = self._run.before if self._run else window.between(-np.inf, 0)[::-1]
            self._run = _Run(before, window.between(0, np.inf))

    def finish(self) -> list[Span]:
        """End the current run, and give the spans of all runs so far."""
        if self._run:
            self._spans += _judge_blank(self._run)
        self._run = None
        return self._spans


def _is_blank(window: Window) -> bool:
    """Plain black or white, or nearly so: the very bottom of a fade may fall between frames."""
    picture = window.now.picture
    if not picture.is_black_or_white:
        return False
    sides = min(
        peak_contrast(window.between(-_RAMP_S, 0)), peak_contrast(window.between(0, _RAMP_S))
    )
    return picture.is_blank or picture.contrast < 0.2 * sides


def _edge(outward: list[Moment]) -> _Edge:
    """Describe the moments that lead away from a blank one, which comes first."""
    blank, *rest = outward
    if not rest:
        return _Edge(None, is_gradual=False)

    def within(reach_s: float) -> list[Moment]:
        return [m for m in rest if abs(m.time_s - blank.time_s) <= reach_s] or rest[:1]

    if peak_contrast(within(_ABRUPT_S)) >= 0.75 * peak_contrast(within(_RAMP_S)):
        return _Edge(rest[0].picture, is_gradual=False)
    ramp = [moment.picture for moment in within(NEARBY_S)]
    half = min(
        ramp, key=lambda picture: abs(2 * picture.level - blank.picture.level - ramp[-1].level)
    )
    return _Edge(ramp[-1], True, fit_blend(blank.picture, half, ramp[-1]).broad_misfit)


def _judge_blank(run: _Run) -> list[Span]:
    """A run of blank frames is a shot of its own, a flash, a pause, a fade, or nothing."""
    start_s, last = run.before[0].time_s, run.after[0]
    before, after = _edge(run.before), _edge(run.after)
    length_s = last.end_s - start_s
    any_gradual = before.is_gradual or after.is_gradual
    if length_s > _LONGEST_PAUSE_S and not any_gradual:
        return []
    if before.picture is None or after.picture is None:
        return [Span(start_s, last.end_s)]
    change = unexplained(before.picture, after.picture)
    is_sudden = length_s <= NEARBY_S and not (before.is_gradual and after.is_gradual)
    if is_sudden and change < ANOTHER_PICTURE:
        return [Span(start_s, last.end_s)]
    measured = {"difference": change, "blank_s": length_s}
    if any_gradual:
        misfit = min(edge.misfit for edge in (before, after) if edge.is_gradual)
        is_brief = before.is_gradual and after.is_gradual and length_s <= _LONGEST_PAUSE_S
        if misfit > _MOST_MISFIT and (is_brief or change < ANOTHER_PICTURE):
            # Something has passed the lens.
            return [Span(start_s, last.end_s)]
        margin = _MOST_MISFIT / (misfit + 1e-3)
        return [Span(start_s, last.time_s, "fade", 1.0, margin, measured | {"misfit": misfit})]
    cut = Span(last.end_s, last.end_s, "cut", change, change / MIN_CUT, measured)
    return [Span(start_s, last.end_s), cut]
