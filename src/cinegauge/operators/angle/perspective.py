"""The camera's pitch and roll, from a picture's vanishing points.

Built places have an upright direction and two level ones at right angles, after Coughlan and
Yuille's "Manhattan world". The lines do not say which of the three is up, so several attitudes
are offered, each with its evidence. Pitch is positive upward, and roll clockwise.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np
from pydantic import BaseModel

from cinegauge.operators import lines as line_finding
from cinegauge.operators.lines import BROAD, FINE, Floats, Lines, lines
from cinegauge.operators.picture import Box, Picture
from cinegauge.store.memo import Memo

VERSION = 2
FOCAL = 1.0
"""A 36 mm lens on a full frame, in lengths of the longer side. The lines may say otherwise."""
PLUMB_DEG = 70.0
"""Beyond this pitch the camera looks straight down or up, and its picture has no way up."""
_FOCAL_SPREAD = 0.4  # In logs: two spreads reach from 16 to 80 mm.
_PITCHES, _ROLLS = np.radians(np.arange(-80, 81, 2.0)), np.radians(np.arange(-45, 46, 1.5))
_YAWS, _FOCALS = np.radians(np.arange(0, 90, 2.0)), np.log([0.6, 0.8, 1.05, 1.4, 2.0])
_CANDIDATES = 3
_MODEST = np.radians(35)
_MOST_ROLL_DEG, _SAME_DEG = 45.0, 4.0
_OUT_OF_TRUE = np.radians(0.8)  # Of buildings and lenses.
_END_ERROR_PX = 0.6
_FULL_VOTE = 0.12  # The length at which a line counts as one observation.
_CELLS, _SLANT_STEP_DEG, _CELL_VOTES = 6, 20, 1.0
_SHARE = 1 / 6  # Of lines along each direction. The other half are clutter.
_STEPS = 6


class Attitude(BaseModel):
    pitch_deg: float
    roll_deg: float
    pitch_error_deg: float
    roll_error_deg: float
    focal: float
    size: tuple[float, float]
    """Of the picture, in the unit of `focal`."""
    evidence: float
    """The log of how much likelier the lines are under it than at random."""

    @property
    def up(self) -> Floats:
        """The world's up, along the picture's right, its down and the line of sight."""
        camera = np.radians([self.pitch_deg, self.roll_deg, 0, 0])
        return np.asarray(_vanishing_points(camera)[0])


@dataclass(frozen=True)
class _Votes:
    lines: Lines
    errors: Floats
    weights: Floats

    def odds(self, points: Floats) -> Floats:
        """How much likelier each line's direction is if it runs to each point."""
        misses = np.minimum((self.lines.misses(points) / self.errors) ** 2, 50)
        return np.asarray(np.sqrt(np.pi / 2) / self.errors * np.exp(-misses / 2))

    def evidence(self, cameras: Floats) -> Floats:
        odds = _SHARE * self.odds(_vanishing_points(cameras)).sum(axis=-2)
        lens = (cameras[..., 3] - np.log(FOCAL)) / _FOCAL_SPREAD
        return np.asarray(np.log(1 - 3 * _SHARE + odds) @ self.weights - lens**2 / 2)


def attitudes(memo: Memo, picture: Picture, figures: list[Box]) -> list[Attitude]:
    """Lines within `figures` are left out: a collar or an arm says nothing of what is up."""

    def compute() -> list[Attitude]:
        votes = _votes(memo, picture, figures)
        if not len(votes.weights):
            return []
        fitted = [_refined(votes, _turned(votes, *tilt)) for tilt in _tilts(votes)]
        return _distinct([_attitude(votes, way) for camera in fitted for way in _ways_up(camera)])

    key = ("attitudes", VERSION, line_finding.VERSION, picture.digest, figures)
    return memo.recall(key, list[Attitude], compute)


def _votes(memo: Memo, picture: Picture, figures: list[Box]) -> _Votes:
    fine, broad = lines(memo, picture, FINE), lines(memo, picture, BROAD)
    both = Lines(np.concatenate([fine.ends, broad.ends]), fine.size)
    sides = np.repeat([FINE, BROAD], [len(fine.ends), len(broad.ends)])
    kept = ~both.within(figures) & (both.lengths * sides >= 14)
    lengths = both.lengths[kept]
    errors = np.hypot(_OUT_OF_TRUE, _END_ERROR_PX / (lengths * sides[kept]))
    return _Votes(both.where(kept), errors, _weights(both.where(kept)))


def _weights(found: Lines) -> Floats:
    """Like lines side by side, such as floorboards or the grain of a door, share their votes."""
    # Halved, since a strong edge is found at both sizes.
    weights = np.minimum(found.lengths / _FULL_VOTE, 2.0) / 2
    slants = np.round(found.slants_deg / _SLANT_STEP_DEG) % (180 // _SLANT_STEP_DEG)
    places = np.column_stack([np.floor(found.middles * _CELLS), slants])
    cell = np.unique(places, axis=0, return_inverse=True)[1].ravel()
    return weights / np.maximum(np.bincount(cell, weights)[cell] / _CELL_VOTES, 1.0)


def _vanishing_points(cameras: Floats) -> Floats:
    """Up, then the two level directions, for each pitch, roll, yaw and log focal length."""
    pitch, roll, yaw, log_focal = np.moveaxis(cameras, -1, 0)
    sin, cos = np.sin(pitch), np.cos(pitch)
    x = np.stack([np.zeros_like(yaw), np.cos(yaw), -np.sin(yaw)])
    y = np.stack([-cos, sin * np.sin(yaw), sin * np.cos(yaw)])
    z = np.stack([sin, cos * np.sin(yaw), cos * np.cos(yaw)])
    x, y = x * np.cos(roll) + y * np.sin(roll), y * np.cos(roll) - x * np.sin(roll)
    return np.moveaxis(np.stack([x, y, z / np.exp(log_focal)]), (0, 1), (-1, -2))


def _grid(*axes: Floats | float) -> Floats:
    return np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1).squeeze()


def _tilts(votes: _Votes) -> list[tuple[float, float]]:
    """The pitches and rolls at which most lines stand upright: any, modest ones, and unrolled."""
    cameras = _grid(_PITCHES, _ROLLS, 0.0, np.log(FOCAL))
    scores = np.log1p(0.3 * votes.odds(_vanishing_points(cameras)[..., 0, :])) @ votes.weights
    peaks = scores == cv2.dilate(scores, np.ones((7, 7)))
    modest = np.abs(cameras[..., 0]) < _MODEST
    unrolled = np.abs(cameras[..., 1]) < 1e-6
    pools = (peaks, _CANDIDATES), (peaks & modest, _CANDIDATES), (modest & unrolled, 1)
    best = np.vstack([cameras[pool][np.argsort(-scores[pool])[:count]] for pool, count in pools])
    return list(dict.fromkeys([*map(tuple, best[:, :2].tolist()), (0.0, 0.0)]))


def _turned(votes: _Votes, pitch: float, roll: float) -> Floats:
    """The yaw and lens that suit the other lines best, with the uprights left as they are."""
    cameras = _grid(pitch, roll, _YAWS, _FOCALS).reshape(-1, 4)
    cameras[:, 0] = np.arctan(np.tan(pitch) * np.exp(cameras[:, 3]) / FOCAL)
    return np.asarray(cameras[votes.evidence(cameras).argmax()])


def _refined(votes: _Votes, camera: Floats) -> Floats:
    for _ in range(_STEPS):
        camera = camera - _fit(votes, camera)[0]
    return camera


def _fit(votes: _Votes, camera: Floats) -> tuple[Floats, Floats]:
    """A Gauss-Newton step and its covariance. A line counts as far as it fits a direction."""
    nudge = 1e-5
    prior = np.array([1.0, 1.0, 1.0, _FOCAL_SPREAD**-2])
    points = _vanishing_points(camera + np.vstack([np.zeros(4), nudge * np.eye(4)]))
    odds = _SHARE * votes.odds(points[0])
    belonging = odds / (1 - 3 * _SHARE + odds.sum(axis=0)) * votes.weights
    misses = (votes.lines.misses(points) / votes.errors).reshape(5, -1)
    slopes = (misses[1:] - misses[0]) / nudge
    weighted = slopes * belonging.ravel()
    spread = np.linalg.inv(weighted @ slopes.T + np.diag(prior))
    pull = prior * (0, 0, 0, camera[3] - np.log(FOCAL))
    return spread @ (weighted @ misses[0] + pull), spread


def _ways_up(camera: Floats) -> Iterator[Floats]:
    """The same three directions, with each in turn taken for up: a floor may be a wall."""
    axes = _vanishing_points(camera * (1, 1, 1, 0))
    for index, sign in product(range(3), (1, -1)):
        x, y, z = sign * axes[index]
        pitch, roll = np.arcsin(np.clip(z, -1, 1)), np.arctan2(-x, -y)
        if abs(np.degrees(roll)) < _MOST_ROLL_DEG or abs(np.degrees(pitch)) > PLUMB_DEG:
            across, ahead = _vanishing_points(np.array([pitch, roll, 0, 0]))[1:] @ axes[index - 1]
            yield np.array([pitch, roll, np.arctan2(ahead, across), camera[3]])


def _attitude(votes: _Votes, camera: Floats) -> Attitude:
    errors = np.degrees(np.sqrt(np.diag(_fit(votes, camera)[1])))
    return Attitude(
        pitch_deg=np.degrees(camera[0]),
        roll_deg=np.degrees(camera[1]),
        pitch_error_deg=errors[0],
        roll_error_deg=errors[1],
        focal=np.exp(camera[3]),
        size=votes.lines.size,
        evidence=float(votes.evidence(camera)),
    )


def _distinct(offered: list[Attitude]) -> list[Attitude]:
    kept: list[Attitude] = []
    for attitude in sorted(offered, key=lambda attitude: -attitude.evidence):
        if all(attitude.up @ other.up < np.cos(np.radians(_SAME_DEG)) for other in kept):
            kept.append(attitude)
    return kept
