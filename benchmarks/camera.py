"""Hold the camera operator against rendered shots, digital moves, labelled clips and prompts.

python benchmarks/camera.py DATA [FIRST_SEED]
"""

import csv
import sys
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from camera_crops import Crop, photograph, tripod_takes
from camera_peer import global_motion
from camera_shots import Shot
from figures import Figure, share, show
from footage import prompted_shots

from cinegauge.media.reader import read_frames
from cinegauge.operators.camera import OPERATOR
from cinegauge.operators.camera.finding import finding
from cinegauge.operators.camera.tracking import Tracker
from cinegauge.operators.interface import Finding

_UNSEEN = 10_000  # Thresholds were set on the seeds below 1000.
_DEEP, _FLAT, _PHOTOGRAPHS, _TAKES = 184, 20, 45, 27
_TWINS = {"truck": "pan", "pedestal": "tilt", "dolly": "zoom"}


@dataclass(frozen=True)
class Case:
    spans: dict[str, tuple[float, float]]
    """When each true label holds."""
    found: Finding
    peer: list[str]

    @property
    def exact(self) -> bool:
        return set(self.found.labels) == set(self.spans)

    @property
    def accepted(self) -> bool:
        """Exact, once a label may be exchanged for the twin that the finding itself offers."""
        offered = {*self.found.labels, *self.found.alternatives}
        return len(self.found.labels) == len(self.spans) and set(self.spans) <= offered


def read(path: Path) -> Finding:
    """The whole file as one shot, so that the cut detector's errors stay out of these figures."""
    tracker = Tracker()
    deque(map(tracker.see, read_frames([path])), maxlen=0)
    return finding(tracker.result(), [0, np.inf])


def cases(shots: Sequence[Shot | Crop]) -> list[Case]:
    with TemporaryDirectory() as folder:
        films = ((shot.spans, shot.film(Path(folder))) for shot in shots)
        return [Case(spans, read(path), global_motion(path)) for spans, path in films]


def _as_turns(labels: Sequence[str]) -> set[str]:
    return {
        _TWINS.get(kind, kind) + dash + way
        for kind, dash, way in (s.partition("-") for s in labels)
    }


def _exact(what: str, some: Sequence[Case]) -> Figure:
    peer = np.mean([set(case.peer) == set(case.spans) for case in some])
    majority = max(Counter(frozenset(case.spans) for case in some).values()) / len(some)
    beside = f"global motion {peer:.2f}; majority {majority:.2f}"
    return Figure(what, len(some), share([case.exact for case in some]), beside)


def _accepted(what: str, some: Sequence[Case]) -> Figure:
    peer = np.mean([set(case.peer) == _as_turns([*case.spans]) for case in some])
    beside = f"global motion, with every twin accepted, {peer:.2f}"
    return Figure(what, len(some), share([case.accepted for case in some]), beside)


def rendered(first_seed: int) -> Iterator[Figure]:
    shots = [Shot(first_seed + index) for index in range(_DEEP)]
    deep = cases(shots)

    def where(wanted: Callable[[Shot], bool]) -> list[Case]:
        return [case for shot, case in zip(shots, deep, strict=True) if wanted(shot)]

    yield _exact("Exact label set, rendered 3D shots", deep)
    yield _accepted("the same, with the offered twin accepted", deep)
    yield _exact(
        "exact, with a subject of 20 to 50% of the frame", where(lambda s: s.subject == "large")
    )
    yield _exact("exact, for two moves at once or in turn", where(lambda s: len(s.moves) > 1))
    yield _exact(
        "exact, for follow, arc and dynamic",
        where(lambda s: s.kind in ("follow", "arc", "dynamic")),
    )
    sure, unsure = (
        [c.exact for c in deep if (c.found.confidence >= 0.8) == s] for s in (True, False)
    )
    beside = f"below that {np.mean(unsure):.2f} (n {len(unsure)})"
    yield Figure("exact, at confidence 0.8 or more", len(sure), share(sure), beside)
    yield _timing(where(lambda s: s.kind == "successive"))
    flat = cases([Shot(first_seed + index, flat=True) for index in range(_FLAT)])
    yield _accepted("Before a flat wall, with the offered twin accepted", flat)


def _timing(some: Sequence[Case]) -> Figure:
    pairs = [
        (case.spans[move["label"]], (move["start_s"], move["end_s"]))
        for case in some
        for move in case.found.measured.get("moves", [])
        if move["label"] in case.spans
    ]
    hits = [np.abs(np.subtract(*pair)).max() <= 0.3 for pair in pairs]
    return Figure("Start and end within 0.3 s, for moves in turn", len(hits), share(hits))


def digital(data: Path, first_seed: int) -> Iterator[Figure]:
    stills, takes = sorted((data / "stills").iterdir()), tripod_takes(data / "footage")
    seeds = range(first_seed, first_seed + _PHOTOGRAPHS)
    crops = [Crop(seed, photograph(stills[seed % len(stills)])) for seed in seeds]
    yield _exact(
        "Digital moves over photographs, 8 to 60 fps, 7 sizes, some with bars", cases(crops)
    )
    crops = [Crop(seed, takes[seed % len(takes)]) for seed in seeds[:_TAKES]]
    yield _exact("Digital moves over tripod footage of people moving", cases(crops))
    held = [Crop(first_seed + index, take, still=True) for index, take in enumerate(takes)]
    yield _exact("`static` on that footage as it is", cases(held))


def labelled(data: Path) -> Iterator[Figure]:
    rows = csv.DictReader((data / "camera.csv").read_text(encoding="utf-8-sig").splitlines())
    clips = [(data / row["file"], row["any_of"].split("|")) for row in rows]
    found = [(truth, read(path).labels, global_motion(path)) for path, truth in clips]
    for what, most in (
        ("Direction on `camera.csv`, by the first label", 99),
        ("the same, and no other label", 1),
    ):
        ours, peer = (
            [row[side][0] in row[0] and len(row[side]) <= most for row in found] for side in (1, 2)
        )
        yield Figure(what, len(ours), share(ours), f"global motion {np.mean(peer):.2f}")


def against_prompts(data: Path) -> Iterator[Figure]:
    prompted = prompted_shots(data, OPERATOR.watches)
    shots = [(shot.camera, OPERATOR.measure(seen)) for shot, seen in prompted if shot.camera]
    # A camera that holds and then moves is found by its move.
    asked = [_as_turns([m for m in moves if m != "static"]) or {"static"} for moves, _ in shots]
    found = [_as_turns(made.labels) for _, made in shots]
    hits = [wanted <= made for wanted, made in zip(asked, found, strict=True)]
    majority = max(Counter(map(frozenset, asked)).values()) / len(asked)
    yield Figure(
        "The move that the prompt asks for is found",
        len(hits),
        share(hits),
        f"majority {majority:.2f}",
    )


def cost(data: Path) -> Iterator[Figure]:
    paths = sorted((data / "cuts").iterdir())
    seconds = np.zeros(3)
    for path in paths:
        for index, work in enumerate(
            (lambda p: deque(read_frames([p]), maxlen=0), read, global_motion)
        ):
            start_s = time.process_time()
            work(path)
            seconds[index] += time.process_time() - start_s
    _, ours, peer = seconds / seconds[0]
    yield Figure(
        "CPU time with decoding, over decoding alone",
        len(paths),
        f"{ours:.1f}×",
        f"global motion {peer:.1f}×",
    )


def measure(data: Path, first_seed: int = _UNSEEN) -> Iterator[Figure]:
    yield from rendered(first_seed)
    yield from digital(data, first_seed)
    yield from labelled(data)
    yield from against_prompts(data)
    yield from cost(data)


if __name__ == "__main__":
    show(measure(Path(sys.argv[1]), *map(int, sys.argv[2:])))
