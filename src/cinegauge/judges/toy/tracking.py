"""Where the toy's disc is in each frame, and which of its actions it is doing."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np

from cinegauge.synthetic.darkroom import Pixels
from cinegauge.synthetic.discs import ACTIONS, COLOURS, DURATION_S, GROUND

_NAMES, _CHANGES = list(ACTIONS), np.array(list(ACTIONS.values()))
_LIFTS = np.subtract(list(COLOURS.values()), GROUND)
_FAINT = 0.2  # Of the disc's brightness. Fainter pixels are the ground's noise.
_LEAST_RADIUS = 0.05
_MOST_SPREAD = 1.5  # Against a disc of the same area. Beyond it lies a smear, or two discs.
_WINDOW = 0.3 / DURATION_S  # The share of the take to either side over which a change is read.
_IDLE = 0.25  # Of the pace at which an action would fill the whole take.
_ENOUGH = 0.5  # Of an action's whole change.
_JUMP = 0.5  # Of a deed's change, made from one frame to the next.


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    colour: str | None
    """None where the picture shows no one disc."""


class Deed(NamedTuple):
    """An unbroken stretch of one action, by a disc of one colour."""

    colour: str
    action: str
    start_s: float
    end_s: float
    progress: float
    """1 is the action's whole change."""


def disc_in(picture: Pixels) -> Disc:
    lifts = picture - np.array(GROUND, float)
    covers = lifts @ _LIFTS.T / (_LIFTS**2).sum(axis=1)
    colour = int((covers.clip(0) ** 2).sum(axis=(0, 1)).argmax())
    cover = np.clip((covers[..., colour] - _FAINT) / (1 - 2 * _FAINT), 0, 1)
    radius = float(np.sqrt(cover.mean() / np.pi))
    if radius < _LEAST_RADIUS:
        return Disc(0.5, 0.5, 0.0, None)
    ys, xs = (np.indices(cover.shape) + 0.5) / np.array(cover.shape)[:, None, None]
    x, y = (float(np.average(axis, weights=cover)) for axis in (xs, ys))
    spread = np.average((xs - x) ** 2 + (ys - y) ** 2, weights=cover) / (radius**2 / 2)
    return Disc(x, y, radius, list(COLOURS)[colour] if spread < _MOST_SPREAD else None)


def progress_between(before: Disc, after: Disc) -> dict[str, float]:
    shares = _CHANGES @ np.subtract(after[:3], before[:3]) / (_CHANGES**2).sum(axis=1)
    return dict(zip(_NAMES, shares.tolist(), strict=True))


@dataclass(frozen=True)
class Track:
    times_s: Sequence[float]
    """Of each frame's middle."""
    discs: Sequence[Disc]
    duration_s: float

    def deeds(self) -> list[Deed]:
        """In order. A jump is none, nor is a stretch with under half of an action's change."""
        deeds, steps = [], range(len(self.discs) - 1)
        for doing, run in groupby(steps, self._doing):
            first, last = (own := list(run))[0], own[-1] + 1
            if doing is None:
                continue
            gains = [progress_between(*self.discs[step : step + 2])[doing[1]] for step in own]
            if (progress := sum(gains)) >= _ENOUGH and max(gains) <= _JUMP * progress:
                deeds.append(Deed(*doing, self.times_s[first], self.times_s[last], progress))
        return deeds

    def _doing(self, step: int) -> tuple[str, str] | None:
        """The colour, and the action that gains most, around the step to the next frame."""
        reach = int(_WINDOW * len(self.discs))
        first, last = max(step - reach, 0), min(step + 1 + reach, len(self.discs) - 1)
        colours = {disc.colour for disc in self.discs[first : last + 1]}
        if len(colours) > 1 or (colour := colours.pop()) is None:
            return None
        gains = progress_between(self.discs[first], self.discs[last])
        action = max(gains, key=gains.__getitem__)
        return (
            (colour, action) if gains[action] > _IDLE * (last - first) / len(self.discs) else None
        )
