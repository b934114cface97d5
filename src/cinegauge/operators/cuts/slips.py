"""Slips of the edit that only consecutive frames show: jump cuts and flash frames."""

from typing import Literal

from pydantic import BaseModel

from cinegauge.operators.cuts import hard
from cinegauge.operators.cuts.span import (
    ANOTHER_PICTURE,
    NEARBY_S,
    SAME_EDGES,
    Span,
    confidence_of,
    rounded,
)
from cinegauge.operators.cuts.window import Moment, Window
from cinegauge.operators.likeness import (
    Thumbnail,
    edges_in_place,
    shared_detail,
    unexplained,
)

_LEAST_JUMP = 0.08
_JUMP_ALLOWANCE = 2.5  # A small jump exceeds the steps around it this many times.
_VIEW_KEPT = 0.5  # Planted cuts to another view, or in by a shot size, keep 0.38 at most.
_GLARE_LEVEL = 200


class Slip(BaseModel):
    kind: Literal["jump-cut", "flash-frame", "direction-break"]
    time_s: float
    confidence: float
    measured: dict[str, float]

    def __str__(self) -> str:
        name = "break of screen direction" if self.kind == "direction-break" else self.kind
        return f"{name.replace('-', ' ')} at {self.time_s:.2f} s"


def jump_across(cut: Span, a: Thumbnail, b: Thumbnail) -> Slip | None:
    """A break in the picture is a jump cut if the view stays much the same."""
    kept = max(edges_in_place(a, b), shared_detail(a, b))
    if kept < _VIEW_KEPT:
        return None
    return Slip(
        kind="jump-cut",
        time_s=round(cut.start_s, 3),
        confidence=confidence_of(min(cut.margin, (kept / _VIEW_KEPT) ** 2)),
        measured=rounded({"difference": cut.strength, "view_kept": kept}),
    )


def small_break(window: Window) -> Span | None:
    """A step too small to start a new shot, as when only a figure jumps."""
    now = window.now
    if now.step < _LEAST_JUMP:
        return None
    least = max(_LEAST_JUMP, _LEAST_JUMP / 2 + _JUMP_ALLOWANCE * hard.movement(window))
    if now.step < least or hard.is_subtitle(window):
        return None
    if hard.is_undone(window) or hard.is_relit(window):
        return None
    return Span(now.time_s, now.time_s, strength=now.step, margin=now.step / least)


class FlashFrames:
    """Finds stray pictures: two breaks close together, or one close to an end of the file."""

    def __init__(self) -> None:
        self._found: list[Slip] = []
        self._entry: Moment | None = None
        self._margin = float("inf")

    def see(self, window: Window) -> None:
        now = window.now
        if self._entry is None:
            self._entry = now
        elif now.step >= ANOTHER_PICTURE and (margin := _break_margin(window)) >= 1:
            self._close(now.previous, now.time_s, now.picture, margin)
            self._entry, self._margin = now, margin

    def finish(self, last: Moment) -> list[Slip]:
        if self._entry and self._entry.step:
            self._close(last.picture, last.end_s, None, self._margin)
        return self._found

    def _close(self, stray: Thumbnail, end_s: float, then: Thumbnail | None, margin: float) -> None:
        assert self._entry is not None
        entry, length_s = self._entry, end_s - self._entry.time_s
        if length_s > NEARBY_S or _is_light(stray, at_an_end=then is None or not entry.step):
            return
        sides = [entry.unexplained_step] if entry.step else []
        sides += [unexplained(stray, then)] if then else []
        self._found.append(
            Slip(
                kind="flash-frame",
                time_s=round(entry.time_s, 3),
                confidence=confidence_of(min(margin, self._margin)),
                measured=rounded({"length_s": length_s, "difference": min(sides)}),
            )
        )


def _break_margin(window: Window) -> float:
    """How clearly this frame shows something else than the last, even if that comes back."""
    now, margin = window.now, hard.step_margin(window)
    if margin < 1 or edges_in_place(now.previous, now.picture) >= SAME_EDGES:
        return 0.0
    return min(margin, now.unexplained_step / ANOTHER_PICTURE)


def _is_light(stray: Thumbnail, at_an_end: bool) -> bool:
    """A burnt-out frame may be a flash in the scene, and many files open or close on black."""
    return stray.level >= _GLARE_LEVEL or (at_an_end and stray.is_black_or_white)
