"""What a rendered film shows, as plain data. It is also the truth that tests compare against."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Literal, get_args

Transition = Literal["cut", "dissolve", "fade", "none"]
Size = tuple[int, int]
"""Width and height in pixels."""

TRANSITION_S = 0.5
"""Length of a dissolve or a fade through black. It is centred on the boundary."""


@dataclass(frozen=True)
class Placement:
    """One character or prop, as seen at the take's widest zoom before any pan."""

    figure: str
    x: float = 0.5
    """Where its head (a prop's middle) is: 0 is the frame's left edge, 1 the right."""
    size: float = 0.8
    """Its height in frame heights. It stands on the bottom edge; from about 1 the head stays
    in frame and the body leaves it, so 2 is a close-up."""
    walk: float = 0.0
    """Frame widths that it moves to the right over the take."""
    costume_hue: float = 0.0
    """Degrees by which the hue of the clothes, or of a whole prop, is turned."""
    mirrored: bool = False

    def __post_init__(self) -> None:
        if self.size <= 0:
            raise ValueError(f"size must be above 0, not {self.size}")


@dataclass(frozen=True)
class Take:
    """One run of the camera. Later figures stand in front of earlier ones."""

    set: str
    figures: tuple[Placement, ...] = ()
    duration_s: float = 1.5
    zoom: tuple[float, float] = (1.0, 1.0)
    """Magnification of the set at the start and at the end. Figures follow the change."""
    pan: tuple[float, float] = (0.0, 0.0)
    """How far the camera turns over the take: frame widths right, and frame heights up."""
    view: float = 0.0
    """Which part of the set is seen: -1 is centred on its left edge, 1 on its right."""
    blur: float = 0.0
    """Gaussian sigma as a share of the frame's height."""
    set_blur: tuple[float, float] = (0.0, 0.0)
    figure_blur: tuple[float, float] = (0.0, 0.0)
    """The same for the set or the figures alone, at the start and at the end."""
    exposure: float = 1.0
    warmth: float = 0.0
    """From -1, cool, to 1, warm."""
    saturation: float = 1.0
    transition: Transition = "cut"
    """How the take is entered; the first take's is ignored. With "none" this take is never
    seen or heard: the one before runs on in its place, its moves spread over the longer time."""
    tone_hz: float | None = None

    def __post_init__(self) -> None:
        if self.duration_s <= 0:
            raise ValueError(f"duration_s must be above 0, not {self.duration_s}")
        if min(self.zoom) <= 0:
            raise ValueError(f"zoom must be above 0 at both ends, not {self.zoom}")
        if self.transition not in get_args(Transition):
            known = ", ".join(get_args(Transition))
            raise ValueError(f"unknown transition {self.transition!r}; use one of {known}")


def screened(takes: Sequence[Take]) -> list[Take]:
    """The takes that reach the screen, one per shot, each with the time that it stays there."""
    shots: list[Take] = []
    for take in takes:
        if shots and take.transition == "none":
            shots[-1] = replace(shots[-1], duration_s=shots[-1].duration_s + take.duration_s)
        else:
            shots.append(take)
    return shots


def cut_times(takes: Sequence[Take]) -> list[float]:
    """The boundaries between shots, in seconds. A gradual transition's is its midpoint."""
    return list(accumulate(shot.duration_s for shot in screened(takes)[:-1]))
