"""Measure the angle operator on rendered frames, rotated stills and what prompts ask for.

python benchmarks/angle.py DATA
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from figures import Figure, auc, share, show, with_interval
from frames import SIZE, findings, prompted, rate, unseen_stills
from PIL import Image

from cinegauge.operators.angle import OPERATOR
from cinegauge.operators.angle.look import HEIGHTS
from cinegauge.operators.interface import Finding
from cinegauge.synthetic.locations import location, standing
from cinegauge.synthetic.pinhole import Pose, photograph

SEEDS = range(1008, 1062)
PITCHES_DEG = {
    "birds-eye": (-89, -78),
    "extreme-high": (-62, -48),
    "high": (-33, -17),
    "eye-level": (-4, 4),
    "low": (17, 33),
    "extreme-low": (48, 62),
}
CANTS_DEG = (10, 25)
SURE = 0.7


def measure(data: Path) -> Iterator[Figure]:
    yield from _on_renders()
    yield from _on_stills(data)
    yield from _on_prompts(data)


def _on_renders() -> Iterator[Figure]:
    images, heights, poses = zip(*map(rendered, SEEDS), strict=True)
    cases = list(zip(findings(OPERATOR, images), heights, poses, strict=True))
    blind = f"always eye-level: {share([height == 'eye-level' for height in heights])}"
    yield rate("Rendered: the height, of 6", [f.labels[0] == h for f, h, _ in cases], blind)
    sides = [_side(f.labels[0]) == _side(h) for f, h, _ in cases]
    blind = f"always from above: {share([_side(height) == 'above' for height in heights])}"
    yield rate("Rendered: from above, level or from below", sides, blind)
    sure = [f.labels[0] == h for f, h, _ in cases if f.confidence >= SURE]
    rest = [f.labels[0] == h for f, h, _ in cases if f.confidence < SURE]
    yield rate(f"Rendered: the height, at confidence {SURE} or more", sure, f"below: {share(rest)}")
    given = [(f.measured, pose) for f, _, pose in cases if "pitch_deg" in f.measured]
    near = [abs(measured["pitch_deg"] - pose.pitch_deg) < 5 for measured, pose in given]
    blind = f"always 0°: {share([abs(pose.pitch_deg) < 5 for _, pose in given])}"
    yield rate("Rendered: pitch within 5°, where it is given", near, blind)
    canted = [f for f, _, pose in cases if abs(pose.roll_deg) >= CANTS_DEG[0]]
    level = [f for f, _, pose in cases if abs(pose.roll_deg) < CANTS_DEG[0]]
    yield rate("Rendered: canted frames called dutch", _dutch(canted), _if_level(level))


def _on_stills(data: Path) -> Iterator[Figure]:
    stills, rng = unseen_stills(data), np.random.default_rng(SEEDS[0])
    level = findings(OPERATOR, stills)
    canted = findings(OPERATOR, [rolled(still, _cant_deg(rng)) for still in stills])
    yield rate("Stills rolled by 10° to 25°, called dutch", _dutch(canted), _if_level(level))
    pairs = [
        (a.support.get("dutch", 0), b.support.get("dutch", 0))
        for a, b in zip(canted, level, strict=True)
    ]
    area = with_interval(lambda cases: auc(*zip(*cases, strict=True)), [[pair] for pair in pairs])
    yield Figure(
        "Stills: support for dutch, rolled against not, AUC", len(pairs), area, "chance: 0.50"
    )
    usual = [found.labels == ["eye-level"] for found in level]
    yield rate("Stills called eye-level and not dutch", usual, "no labels; most of them are")


def _on_prompts(data: Path) -> Iterator[Figure]:
    cases = [(shot.angle[0], found) for shot, found in prompted(OPERATOR, data)]
    blind = f"always eye-level: {share([asked == 'eye-level' for asked, _ in cases])}"
    yield rate("ShotDirector: the angle asked for", [a in f.labels for a, f in cases], blind)
    level = [asked in found.labels for asked, found in cases if asked == "eye-level"]
    yield rate("ShotDirector: where eye-level is asked for", level, "always eye-level: 1.00")
    others = [asked in found.labels for asked, found in cases if asked != "eye-level"]
    yield rate("ShotDirector: where another is asked for", others, "always eye-level: 0.00")


def _side(label: str) -> str:
    if label not in HEIGHTS or label == "eye-level":
        return label
    return "below" if label.endswith("low") else "above"


def _dutch(found: list[Finding]) -> list[bool]:
    return ["dutch" in finding.labels for finding in found]


def _if_level(found: list[Finding]) -> str:
    return f"of {len(found)} not rolled: {share(_dutch(found))}"


def rendered(seed: int) -> tuple[Image.Image, str, Pose]:
    """Each height in turn, in a room, a street and a field. Some frames are canted."""
    rng = np.random.default_rng(seed)
    height, place = HEIGHTS[seed % 6], ("room", "street", "field")[seed // 6 % 3]
    pitch, yaw = rng.uniform(*PITCHES_DEG[height]), rng.uniform(-35, 35)
    roll = _cant_deg(rng) if seed // 18 % 4 == 0 and height != "birds-eye" else rng.normal(0, 1)
    # The lens is aimed at a head, and stays between the floor and the ceiling.
    rise = np.sin(np.radians(pitch))
    distance = min(rng.uniform(2.5, 4.5), (1.4 if place == "room" or rise > 0 else 9) / abs(rise))
    reach = distance * np.cos(np.radians(pitch))
    x, z = -reach * np.sin(np.radians(yaw)), 4 - reach * np.cos(np.radians(yaw))
    pose = Pose(x, 1.55 - distance * rise, z, yaw, pitch, roll, rng.uniform(22, 50))
    panels = [*location(place, seed), standing("astronaut", rng.uniform(-0.3, 0.3), 4)]
    return Image.fromarray(photograph(panels, pose, SIZE)), height, pose


def rolled(still: Image.Image, roll_deg: float) -> Image.Image:
    """As a camera rolled clockwise would see it, cropped so that no blank corner shows."""
    (width, height), turn = still.size, np.radians(abs(roll_deg))
    kept = 1 / (np.cos(turn) + np.sin(turn) * max(width / height, height / width))
    x, y = width * (1 - kept) / 2, height * (1 - kept) / 2
    turned = still.rotate(roll_deg, Image.Resampling.BICUBIC)
    return turned.resize(still.size, Image.Resampling.BICUBIC, (x, y, width - x, height - y))


def _cant_deg(rng: np.random.Generator) -> float:
    return float(rng.uniform(*CANTS_DEG) * rng.choice([-1, 1]))


def main() -> None:
    show(measure(Path(sys.argv[1])))


if __name__ == "__main__":
    main()
