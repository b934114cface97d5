"""FilmOps' operators in place of ours, with its labels put into our spelling.

Given several frames it describes only the first, so it is shown one at a time, and they vote.
"""

import logging
import tempfile
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from importlib.util import find_spec
from itertools import dropwhile, takewhile
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.media.reader import read_frames
from cinegauge.models.filmops import labels_of
from cinegauge.operators.interface import UNKNOWN, Finding, Operator
from cinegauge.operators.picture import Picture
from cinegauge.operators.viewing import Excerpt
from cinegauge.store.memo import digest
from cinegauge.synthetic.encoding import encode

log = logging.getLogger(__name__)

VERSION = 1
SOURCE = "FilmOps"

# Our name: FilmOps' name, and the files that it must have. Without the camera angle's, it would
# run on random weights and say nothing.
_OPERATORS = {
    "scale": ("shot_scale", ["dinov2_shot_scale.pth"]),
    "angle": ("camera_angle", ["shot_angle/pytorch_model.bin", "dutch_shot/pytorch_model.bin"]),
    "composition": ("composition", ["dinov3_composition.pth"]),
    "color": ("color_tone", ["resnet18_color_tone.pth"]),
    "layout": ("character_layout", ["character_layout_ckpt/config.json"]),
    "camera": ("camera_movement", ["camera_movement_ckpt/config.json"]),
}
_RENAMED = {
    "Rule of Thirds": "thirds",
    "Bird's Eye": "birds-eye",
    "Push In": "dolly-in",
    "Pull Out": "dolly-out",
    "Tracking": "truck",
}
_UPRIGHT_TWINS = {"pan": "tilt", "truck": "pedestal"}  # It has one class for each pair.
_CLIP_SIZE = (448, 448)  # It squashes every frame to one tile of this size.


def filmops_operators(checkpoints: Path) -> dict[str, Operator]:
    """Those whose weights are in the folder. The two 14B models are often left out."""
    if find_spec("filmops") is None:
        raise InputError("--filmops needs the filmops package, which is not installed.")
    operators = {}
    for ours, (theirs, files) in _OPERATORS.items():
        if not (checkpoints / theirs).is_dir():
            continue
        for file in (checkpoints / theirs / name for name in files):
            if not file.is_file():
                raise InputError(f"{file} is missing, and FilmOps' {theirs} needs it.")
        standin = _StandIn(checkpoints.resolve(), theirs, _fingerprint(checkpoints / theirs))
        operators[ours] = Operator(ours, standin.measure, SOURCE, standin.weights)
    if not operators:
        folders = ", ".join(theirs for theirs, _ in _OPERATORS.values())
        raise InputError(f"{checkpoints} holds none of FilmOps' weights. Expected: {folders}.")
    if lacking := [name for name in _OPERATORS if name not in operators]:
        log.warning("%s has no weights for %s, so ours are used.", checkpoints, ", ".join(lacking))
    return operators


def _fingerprint(folder: Path) -> str:
    # Hashing 28 GB on every run is too slow, and saving new weights always moves these.
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    listing = [(f.relative_to(folder), f.stat().st_size, f.stat().st_mtime_ns) for f in files]
    return digest(listing)[:40]


@dataclass(frozen=True)
class _StandIn:
    checkpoints: Path
    name: str
    weights: str

    def measure(self, excerpt: Excerpt) -> Finding:
        if self.name == "camera_movement":
            return self._movement(excerpt)
        if self.name == "character_layout":
            sentence = " ".join(self._of_picture(excerpt, excerpt.middle.picture))
            return Finding(labels=["described"], confidence=1.0, summary=sentence)
        said = [self._of_picture(excerpt, picture) for picture in excerpt.pictures]
        return _voted([self._spelled(labels) for labels in said])

    def _spelled(self, theirs: list[str]) -> list[str]:
        labels = [
            _RENAMED.get(label)
            or label.removesuffix(" Shot").removesuffix(" Angle").lower().replace(" ", "-")
            for label in theirs
        ]
        labels = [label for label in labels if label != UNKNOWN]
        # It never says medium saturation, but leaves out both high and low.
        if self.name == "color_tone" and not any("saturation" in label for label in labels):
            labels.append("medium-saturation")
        return labels

    def _of_picture(self, excerpt: Excerpt, picture: Picture) -> list[str]:
        def ask() -> list[str]:
            with tempfile.TemporaryDirectory() as folder:
                file = Path(folder, "frame.jpg")
                file.write_bytes(picture.jpeg)
                return labels_of(self.checkpoints, self.name, file)

        return excerpt.memo.recall(self._key(picture.digest), list[str], ask)

    def _movement(self, excerpt: Excerpt) -> Finding:
        film = excerpt.viewing
        if film.breakdown.is_still:
            return Finding.unknown("a still shows no movement")

        def ask() -> list[str]:
            # It finds no cuts, so it gets a file of this shot alone.
            frames = dropwhile(
                lambda f: f.time_s + f.duration_s / 2 < excerpt.start_s,
                read_frames(film.reel.paths),
            )
            frames_in = takewhile(lambda f: f.time_s + f.duration_s / 2 < excerpt.end_s, frames)
            with tempfile.TemporaryDirectory() as folder:
                file = Path(folder, "shot.mp4")
                pictures = (frame.thumbnail(*_CLIP_SIZE) for frame in frames_in)
                encode(pictures, None, file, _CLIP_SIZE, Fraction(24))
                return labels_of(self.checkpoints, self.name, file)

        key = self._key((film.reel.digest, excerpt.start_s, excerpt.end_s))
        finding = _voted([self._spelled(excerpt.memo.recall(key, list[str], ask))])
        finding.alternatives = [_UPRIGHT_TWINS[m] for m in finding.labels if m in _UPRIGHT_TWINS]
        return finding

    def _key(self, footage: object) -> object:
        return "filmops", VERSION, self.name, self.weights, footage


def _voted(ballots: list[list[str]]) -> Finding:
    """The labels that most frames carry, or else the middle frame's."""
    votes = Counter(label for ballot in ballots for label in ballot)
    support = {label: round(count / len(ballots), 2) for label, count in votes.most_common()}
    labels = [label for label in support if support[label] > 0.5] or ballots[len(ballots) // 2]
    if not labels:
        return Finding.unknown("FilmOps gives no label")
    return Finding(
        labels=labels,
        confidence=min(support[label] for label in labels),
        summary=f"FilmOps says: {'; '.join(', '.join(ballot) or UNKNOWN for ballot in ballots)}",
        support=support,
    )
