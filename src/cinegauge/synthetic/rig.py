"""Move a pinhole camera through a location, and film what it sees."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

import numpy as np

from cinegauge.synthetic.assets import find
from cinegauge.synthetic.darkroom import Pixels
from cinegauge.synthetic.encoding import encode
from cinegauge.synthetic.pinhole import Pose


def _travel(pose: Pose, right: float, ahead: float) -> Pose:
    """Along the ground, as a dolly runs, whatever the camera's pitch."""
    sin, cos = np.sin(np.radians(pose.yaw_deg)), np.cos(np.radians(pose.yaw_deg))
    return replace(pose, x=pose.x + right * cos + ahead * sin, z=pose.z + ahead * cos - right * sin)


def _arc(pose: Pose, degrees: float) -> Pose:
    """To the right, around the point that lies as far ahead as the mark is from home."""
    centre = _travel(pose, 0, MARK_M)
    return _travel(replace(centre, yaw_deg=pose.yaw_deg - degrees), 0, -MARK_M)


MARK_M = 4.0
_MOVES: dict[str, Callable[[Pose, float], Pose]] = {
    "pan": lambda pose, degrees: replace(pose, yaw_deg=pose.yaw_deg + degrees),
    "tilt": lambda pose, degrees: replace(pose, pitch_deg=pose.pitch_deg + degrees),
    "roll": lambda pose, degrees: replace(pose, roll_deg=pose.roll_deg + degrees),
    "truck": lambda pose, metres: _travel(pose, metres, 0),
    "pedestal": lambda pose, metres: replace(pose, height=pose.height + metres),
    "dolly": lambda pose, metres: _travel(pose, 0, metres),
    "zoom": lambda pose, log_ratio: replace(pose, focal_mm=pose.focal_mm * np.exp(log_ratio)),
    "arc": _arc,
}


@dataclass(frozen=True)
class Move:
    kind: str
    """`pan`, `tilt`, `roll`, `truck`, `pedestal`, `dolly`, `zoom` or `arc`."""
    amount: float
    """Degrees, metres, or a zoom's log ratio. Positive is right, up, clockwise or in."""
    start_s: float
    end_s: float
    eased: bool = False

    def done(self, time_s: float) -> float:
        """How much of the amount has been covered."""
        share = min(max((time_s - self.start_s) / (self.end_s - self.start_s), 0.0), 1.0)
        return self.amount * (share * share * (3 - 2 * share) if self.eased else share)


def pose_at(start: Pose, moves: Sequence[Move], time_s: float) -> Pose:
    pose = start
    for move in moves:
        pose = find(move.kind, _MOVES)(pose, move.done(time_s))
    return pose


def shaken(pose: Pose, degrees: float, time_s: float, seed: int) -> Pose:
    """The pose in unsteady hands, which stray by about this angle at 0.7 to 4 Hz."""
    rng = np.random.default_rng(seed)
    hertz, phase = rng.uniform(0.7, 4, (3, 6)), rng.uniform(0, 2 * np.pi, (3, 6))
    yaw, pitch, roll = degrees * (np.sin(2 * np.pi * hertz * time_s + phase) / hertz).sum(axis=1)
    return replace(
        pose,
        yaw_deg=pose.yaw_deg + yaw,
        pitch_deg=pose.pitch_deg + pitch,
        roll_deg=pose.roll_deg + roll / 2,
    )


def shoot(
    view: Callable[[float], Pixels], path: Path, duration_s: float, frame_rate: int = 12
) -> Path:
    """Encode the picture that `view` gives for each time, in the format that the suffix names."""
    height, width = view(0.0).shape[:2]
    pictures = (view(index / frame_rate) for index in range(round(duration_s * frame_rate)))
    encode(pictures, None, path, (width, height), Fraction(frame_rate))
    return path
