"""How `curate` scales, and what each stage costs.

    python benchmarks/curation.py scale WORK [COUNT...]
    python benchmarks/curation.py stages WORK VIDEOS

`scale` renders short clips and curates them up to `motion`, cold and then with a new threshold.
`stages` runs real videos one stage further each time, on one cache. Run nothing else meanwhile.
"""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import psutil

import cinegauge
from cinegauge.curation.records import STAGES
from cinegauge.synthetic.improvising import CONDITIONS, draw_long_take
from cinegauge.synthetic.long_takes import render_long_take

SMALL = ["--limit", "min_lines=0"]


def render(path):
    seed = int(path.stem)
    conditions = list(CONDITIONS)[seed % len(CONDITIONS)]
    take = draw_long_take(seed, events=2, lengths_s=(2.0, 2.5), conditions=conditions)
    render_long_take(take, path, size=(192, 108), frame_rate=8)


def timed(videos, work, *flags):
    """Seconds, and the most memory in MB that the driver and its worker each held."""
    command = [sys.executable, "-m", "cinegauge", "curate", videos, "--out", work / "set", *flags]
    environment = os.environ | {"CINEGAUGE_CACHE": str(work / "cache")}
    start, peaks = time.perf_counter(), [0.0, 0.0]
    driver = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL)
    while driver.poll() is None:
        try:
            for process in [driver, *driver.children()]:
                own = process is not driver
                peaks[own] = max(peaks[own], process.memory_info().rss / 1e6)
        except psutil.NoSuchProcess:
            pass
        time.sleep(0.05)
    assert driver.returncode == 0
    return time.perf_counter() - start, *peaks


def fresh(folder):
    shutil.rmtree(folder, ignore_errors=True)
    return folder


def scale(work, *counts):
    rows = []
    for count in map(int, counts or (200, 2000)):
        paths = [Path(work, str(count), f"{seed}.mp4") for seed in range(count)]
        with ProcessPoolExecutor() as pool:
            list(pool.map(render, [path for path in paths if not path.exists()]))
        own, flags = fresh(Path(work, f"{count} run")), [*SMALL, "--until", "motion"]
        cold_s, driver, worker = timed(paths[0].parent, own, *flags)
        again_s, *_ = timed(paths[0].parent, own, *flags, "--limit", "min_progress=20")
        rows.append(
            f"| {count} | {cold_s:.0f} s | {1000 * cold_s / count:.0f} ms | {driver:.0f} MB "
            f"| {worker:.0f} MB | {again_s:.1f} s |"
        )
    print(
        "| Clips | Cold | A clip | Driver | Worker | A new threshold |", "|---" * 6 + "|", sep="\n"
    )
    print(*rows, sep="\n")


def stages(work, videos):
    own, rows = fresh(Path(work, "stages run")), []
    for until in STAGES[2:]:
        took_s, driver, worker = timed(videos, own, "--until", until)
        first = "statistics" if until == "motion" else until
        found = cinegauge.open_dataset(own / "set").candidates()
        entered = [each for each in found if STAGES.index(each.stage) >= STAGES.index(first)]
        footage_s = sum(each.info.duration_s for each in entered)
        rows.append(
            f"| to {until} | {len(entered)} | {footage_s:.0f} s | {took_s:.0f} s "
            f"| {took_s / footage_s:.2f} | {driver + worker:.0f} MB |"
        )
    print(
        "| Stage | Videos | Footage | Took | For each second | Memory |", "|---" * 6 + "|", sep="\n"
    )
    print(*rows, sep="\n")


if __name__ == "__main__":
    {"scale": scale, "stages": stages}[sys.argv[1]](*sys.argv[2:])
