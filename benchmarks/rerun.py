"""Time `cinegauge eval` with an empty cache, then again.

python benchmarks/rerun.py SUITE VIDEOS
"""

import os
import subprocess
import sys
import time
from tempfile import TemporaryDirectory


def main() -> None:
    times_s = []
    with TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "cinegauge", "eval", *sys.argv[1:], "--out", scratch]
        environment = os.environ | {"CINEGAUGE_CACHE": f"{scratch}/cache"}
        for _ in range(2):
            start_s = time.perf_counter()
            subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL)
            times_s.append(time.perf_counter() - start_s)
    first_s, second_s = times_s
    print(f"first {first_s:.1f} s, second {second_s:.1f} s: {first_s / second_s:.0f} times faster")


if __name__ == "__main__":
    main()
