"""Who does what, and when, in a rendered long take. It is also the truth about its events.

Lengths are in frame heights, from the middle of the frame's bottom edge. Right and up are positive.
"""

import math
from dataclasses import astuple, dataclass

import numpy as np


@dataclass(frozen=True)
class Pose:
    x: float = 0.0
    size: float = 0.5
    lift: float = 0.0
    """In the figure's own heights. Below 0 it has sunk under the frame's edge."""
    lean: float = 0.0
    """Degrees."""


@dataclass(frozen=True)
class Swing:
    """A movement on the spot that repeats: a gait, a rocking, a hop."""

    hz: float = 0.0
    x: float = 0.0
    lift: float = 0.0
    lean: float = 0.0


@dataclass(frozen=True)
class Beat:
    """One event: a figure goes from where it was to `pose`."""

    start_s: float
    end_s: float
    figure: str
    action: str
    caption: str
    pose: Pose
    swing: Swing = Swing()


@dataclass(frozen=True)
class Conditions:
    """All that changes the picture, and is no event."""

    ease_s: float = 0.0
    """How long a movement takes to start, and to stop."""
    drift: float = 0.0
    """Heights a second that the camera pans at most, as it wanders from side to side."""
    reframing: float = 0.0
    """Heights by which the camera now and then pans and zooms, from rest to rest."""
    following: float = 0.0
    """The share of the first figure's walk that the camera goes along with."""
    shake: float = 0.0
    shake_hz: float = 1.0
    """Heights, as a standard deviation, and the highest frequency in it."""
    ripple: float = 0.0
    """Heights by which the set wavers, like water or leaves."""
    grain: float = 0.0
    """Levels of 255, as a standard deviation."""
    exposure: float = 1.0
    flicker: float = 0.0
    """The share by which the light wanders."""
    bystander: bool = False
    """A prop rocks at the side throughout."""


@dataclass(frozen=True)
class LongTake:
    set: str
    cast: dict[str, Pose]
    """Where each figure starts. Later ones stand in front."""
    events: tuple[Beat, ...]
    """End to end, from 0."""
    conditions: Conditions = Conditions()
    seed: int = 0
    """Of the conditions' randomness, the costumes and the part of the set that is seen."""

    @property
    def duration_s(self) -> float:
        return self.events[-1].end_s

    @property
    def spans(self) -> list[tuple[float, float]]:
        return [(beat.start_s, beat.end_s) for beat in self.events]

    def pose_at(self, figure: str, time_s: float) -> Pose:
        pose = self.cast[figure]
        for beat in (beat for beat in self.events if beat.figure == figure):
            if time_s < beat.end_s:
                return _during(beat, pose, time_s, self.conditions.ease_s)
            pose = beat.pose
        return pose


def _during(beat: Beat, before: Pose, time_s: float, ease_s: float) -> Pose:
    length_s, gone_s = beat.end_s - beat.start_s, max(time_s - beat.start_s, 0.0)
    share = _eased(gone_s, length_s, min(ease_s, length_s / 2))
    x, size, lift, lean = (1 - share) * np.array(astuple(before)) + share * np.array(
        astuple(beat.pose)
    )
    # Whole cycles, so that the next event starts from rest.
    swing = beat.swing
    phase = 2 * math.pi * max(round(swing.hz * length_s), 1) * gone_s / length_s
    to_and_fro, up = math.sin(phase), (1 - math.cos(phase)) / 2
    return Pose(
        x + swing.x * to_and_fro, size, lift + swing.lift * up, lean + swing.lean * to_and_fro
    )


def _eased(gone_s: float, length_s: float, ease_s: float) -> float:
    """The share of the way that is covered, with even acceleration at both ends."""
    if not ease_s:
        return gone_s / length_s
    starting, stopping = min(gone_s, ease_s), max(gone_s - length_s + ease_s, 0.0)
    lost_s = starting - starting**2 / (2 * ease_s) + stopping**2 / (2 * ease_s)
    return (gone_s - lost_s) / (length_s - ease_s)
