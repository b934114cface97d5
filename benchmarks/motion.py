"""The `motion` stage's default thresholds, on planted faults and on real single shots.

    python benchmarks/motion.py [DATA] [--count N]

The thresholds were set on seeds below 100. Every real shot that is dropped is listed.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from figures import share
from footage import viewings

from cinegauge.curation.motion import MAX_CHAOS, MIN_PROGRESS, MIN_SPEED, motion_of
from cinegauge.curation.records import Reading
from cinegauge.media.layout import VIDEO_SUFFIXES
from cinegauge.media.reader import read_frames
from cinegauge.operators.activity import ACTIVITY
from cinegauge.synthetic.idling import MOTION_FAULTS, draw_motion_take
from cinegauge.synthetic.long_takes import render_long_take

FIRST_SEED = 1000
LENGTHS_S = (4, 7, 12)
FRAME_RATES = (8, 12, 15, 25)
SETS = ("longlive", "footage", "shotverse", "storyeval")
SHORTEST_S = 4.0

Readings = dict[str, Reading]


def fault(found: Readings) -> str | None:
    """The first measure that drops the take."""
    failed = {
        "speed": found["speed"].value < MIN_SPEED,
        "chaos": found["chaos"].value > MAX_CHAOS,
        "progress": found["progress"].value < MIN_PROGRESS,
    }
    return next((measure for measure, fails in failed.items() if fails), None)


def planted(kind: str, count: int, folder: Path) -> Iterator[Readings]:
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        take, path = draw_motion_take(kind, seed, LENGTHS_S[seed % 3]), folder / "take.mp4"
        render_long_take(take, path, frame_rate=FRAME_RATES[seed % 4])
        for viewing in viewings([path], [ACTIVITY]):
            yield motion_of(viewing, 0, take.duration_s)


def real(folder: Path) -> Iterator[tuple[str, Readings]]:
    files = sorted(path for path in folder.rglob("*") if path.suffix in VIDEO_SUFFIXES)
    for viewing, file in zip(viewings(files, [ACTIVITY]), files, strict=True):
        for shot in (shot for shot in viewing.shots if shot.end_s - shot.start_s >= SHORTEST_S):
            name = f"{file.relative_to(folder.parent)} from {shot.start_s:g} s"
            yield name, motion_of(viewing, shot.start_s, shot.end_s)


def row(name: str, wanted: str | None, found: list[Readings]) -> str:
    faults = [fault(each) for each in found]
    dropped = ", ".join(f"{n} by {by}" for by, n in Counter(filter(None, faults)).items())
    ranges = (
        "{:.{digits}f} to {:.{digits}f}".format(*np.percentile(values, [0, 100]), digits=digits)
        for measure, digits in (("speed", 2), ("chaos", 2), ("progress", 0))
        for values in [[each[measure].value for each in found]]
    )
    right = share([bool(each) == bool(wanted) for each in faults])
    cells = name, "dropped" if wanted else "kept", str(len(found)), right, dropped, *ranges
    return f"| {' | '.join(cells)} |"


def cost(file: Path) -> str:
    watcher, spent_s, length_s = ACTIVITY.start(), 0.0, 0.0
    began_s = time.process_time()
    for frame in read_frames([file]):
        before_s = time.thread_time()
        watcher.see(frame)
        spent_s, length_s = spent_s + time.thread_time() - before_s, frame.time_s
    decoding_s = time.process_time() - began_s - spent_s
    size = len(watcher.result().model_dump_json())
    return (
        f"For each second of {file.name}: {1000 * spent_s / length_s:.0f} ms of processor time, "
        f"{1000 * decoding_s / length_s:.0f} ms to decode, and {size / length_s:.0f} bytes."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?")
    parser.add_argument("--count", type=int, default=8, help="Takes of each planted kind.")
    given = parser.parse_args()
    print("| Kind | Should be | n | Right | Dropped | `speed` | `chaos` | `progress` |")
    print("|---" * 8 + "|")
    with TemporaryDirectory() as folder:
        for kind, wanted in MOTION_FAULTS.items():
            print(row(kind, wanted, list(planted(kind, given.count, Path(folder)))), flush=True)
    if given.data:
        shots = {}
        for name in SETS:
            shots |= (found := dict(real(given.data / name)))
            print(row(f"`{name}`", None, list(found.values())), flush=True)
        for name, readings in shots.items():
            if by := fault(readings):
                print(f"{name}: {by} {readings[by].value:g} {readings[by].note}")
        print(cost(given.data / "longlive/videos/longlive/ballet.mp4"))


if __name__ == "__main__":
    main()
