"""Random shots whose camera movement is known, one for each seed."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from cinegauge.operators.camera.labels import DIRECTIONS
from cinegauge.synthetic import surfaces
from cinegauge.synthetic.locations import card, location, standing
from cinegauge.synthetic.pinhole import GATE_MM, Panel, Pose, photograph
from cinegauge.synthetic.rig import MARK_M, Move, pose_at, shaken, shoot

SIZE = (384, 216)
DURATION_S = 3.0
_KINDS = [*DIRECTIONS] * 2 + ["static", "compound", "successive"] * 2 + ["follow", "arc", "dynamic"]
_AXES = [("pan", "truck"), ("tilt", "pedestal"), ("zoom", "dolly"), ("roll",)]


@dataclass
class Shot:
    seed: int
    flat: bool = False

    def __post_init__(self) -> None:
        rng = self.rng = np.random.default_rng([self.seed, self.flat])
        kinds = _KINDS[:-3] if self.flat else _KINDS
        self.kind = kinds[self.seed % len(kinds)]
        self.place = "mural" if self.flat else rng.choice(["room", "street", "field", "stage"])
        self.start = Pose(
            height=rng.uniform(1.2, 1.8),
            yaw_deg=0 if self.flat else rng.uniform(-12, 12),
            pitch_deg=0 if self.flat else rng.uniform(-8, 3),
            focal_mm=np.exp(rng.uniform(np.log(22), np.log(70))),
        )
        self.moves = self._moves()
        self.shake_deg = self.view_deg * rng.uniform(0.006, 0.02) * (self.kind == "dynamic")
        self.subject = rng.choice(["none", "walker", "large"])
        if self.kind in ("static", "follow", "arc"):
            self.subject = rng.choice(["walker", "large"])
        self.area = rng.uniform(0.2, 0.35 if self.kind in ("follow", "arc") else 0.5)
        self.looks = rng.choice(["astronaut", "photographer"]), rng.choice(surfaces.PHOTOGRAPHS[:4])
        self.offset = rng.uniform(-0.2, 0.2)
        self.gait = rng.choice([-1, 1]) * rng.uniform(0.04, 0.2), rng.uniform(-0.3, 0.3)
        self.bob = rng.choice([0, 0.004])
        self.noise, self.blur = rng.uniform(0, 4), rng.uniform(0.3, 1.2)
        self.bars, self.caption = rng.random(2) < 0.15

    @property
    def view_deg(self) -> float:
        return float(np.degrees(GATE_MM / self.start.focal_mm))

    @property
    def spans(self) -> dict[str, tuple[float, float]]:
        """When each label holds."""
        if self.kind in ("static", "follow", "arc", "dynamic"):
            return {self.kind: (0, DURATION_S)}
        return {DIRECTIONS[m.kind][int(m.amount > 0)]: (m.start_s, m.end_s) for m in self.moves}

    def film(self, folder: Path) -> Path:
        path = folder / f"{'flat' if self.flat else 'deep'}-{self.seed}.mp4"
        return shoot(self._view, path, DURATION_S, frame_rate=(8, 10, 12)[self.seed % 3])

    def _moves(self) -> list[Move]:
        rng, pace = self.rng, self.rng.random()
        first, second = (rng.choice(_AXES[axis]) for axis in rng.permutation(4)[:2])
        if self.kind == "compound":
            pace = rng.uniform(0.3, 0.8)
            return [self._move(kind, pace + rng.uniform(-0.1, 0.1)) for kind in (first, second)]
        if self.kind == "successive":
            turn_s, pace = rng.uniform(1.2, 1.8), rng.uniform(0.4, 1)
            return [self._move(first, pace, end_s=turn_s), self._move(second, pace, turn_s)]
        if self.kind == "follow":
            return [self._move(rng.choice(["pan", "truck", "truck", "dolly"]), 0.5 + pace / 2)]
        if self.kind in ("static", "dynamic"):
            return []
        if self.kind != "arc" and rng.random() < 0.3:
            span_s = rng.uniform(0, 1), rng.uniform(2.2, DURATION_S)
            return [self._move(self.kind, 0.3 + 0.7 * pace, *span_s)]
        return [self._move(self.kind, pace)]

    def _move(self, kind: str, pace: float, start_s: float = 0, end_s: float = DURATION_S) -> Move:
        """A pace of 0 is a creep and 1 is brisk, evenly on a log scale."""
        slow, fast = {
            "pan": (0.015 * self.view_deg, 0.25 * self.view_deg),
            "tilt": (0.012 * self.view_deg, 0.12 * self.view_deg),
            "roll": (1.5, 15),
            "truck": (0.1, 1.1),
            "pedestal": (0.08, 0.5),
            "dolly": (0.15, 1.0),
            "zoom": (0.015, 0.2),
            "arc": (3, 12),
        }[kind]
        amount = self.rng.choice([-1, 1]) * slow * (fast / slow) ** pace * (end_s - start_s)
        return Move(str(kind), amount, start_s, end_s, eased=self.rng.random() < 0.5)

    def _pose(self, time_s: float) -> Pose:
        """The set-up is reached halfway, so that no move ends up facing the sky or the floor."""
        halves = [replace(move, amount=-move.amount / 2) for move in reversed(self.moves)]
        return pose_at(pose_at(self.start, halves, DURATION_S), self.moves, time_s)

    def _subject(self, time_s: float) -> Panel:
        width = MARK_M * GATE_MM / self.start.focal_mm
        pose = self._pose(time_s) if self.kind == "follow" else self.start
        right, _, ahead = pose.axes
        spot = (pose.x, pose.height, pose.z) + MARK_M * ahead
        if self.kind not in ("follow", "arc"):
            # It crosses against the camera, since one that kept pace would be followed.
            leads = [move.amount for move in self.moves if move.kind in ("pan", "truck")]
            across = -np.sign(leads[0]) * abs(self.gait[0]) if leads else self.gait[0]
            since_s = time_s - DURATION_S / 2
            spot += right * width * (self.offset + across * since_s)
            spot += ahead * self.gait[1] * since_s
        bob = self.bob * width * np.sin(11 * time_s) * (self.kind != "arc")
        if self.subject == "walker":
            return standing(self.looks[0], spot[0], spot[2], 1.75 + bob)
        height = 0.85 * width * SIZE[1] / SIZE[0]
        lift = spot[1] - 0.55 * height + bob
        texture = surfaces.photo(self.looks[1])
        return card(texture, (spot[0], spot[2]), width * self.area / 0.85, height, lift)

    @cached_property
    def _set(self) -> list[Panel]:
        return location(self.place, self.seed)

    @cached_property
    def _grain(self) -> np.ndarray:
        return self.rng.normal(0, self.noise, (2 * SIZE[1], SIZE[0], 1)).astype(np.float32)

    def _view(self, time_s: float) -> np.ndarray:
        # A subject before a mural would lend it depth, so there only a camera at rest has one.
        alone = self.subject == "none" or (self.flat and self.kind != "static")
        panels = self._set if alone else [*self._set, self._subject(time_s)]
        pose = shaken(self._pose(time_s), self.shake_deg, time_s, self.seed)
        picture = cv2.GaussianBlur(photograph(panels, pose, SIZE), (0, 0), self.blur)
        row = self.rng.integers(SIZE[1])
        picture = (picture + self._grain[row : row + SIZE[1]]).clip(0, 255).astype(np.uint8)
        if self.bars:
            picture[:26] = picture[-26:] = 0
        if self.caption:
            for text, corner in (("Where were you last night?", (80, 184)), ("TV 5", (330, 44))):
                cv2.putText(picture, text, corner, cv2.FONT_HERSHEY_SIMPLEX, 0.5, (255,) * 3)
        return picture
