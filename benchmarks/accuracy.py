"""Every operator's accuracy, with its n and beside its peers or a blind baseline.

    python benchmarks/accuracy.py DATA [NAME ...]

docs/figures.md says how DATA is laid out. Each NAME is a benchmark that also runs alone.
"""

import sys
from importlib import import_module
from pathlib import Path

from figures import show

NAMES = (
    *("cuts", "camera", "scale", "angle", "composition", "colour", "focus", "layout"),
    *("identity", "sound", "editing", "describe"),
)


def main() -> None:
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(NAMES):
        sys.exit(f"{__doc__}\nThe names are {', '.join(NAMES)}.")
    for name in sys.argv[2:] or NAMES:
        print(f"\n## {name}\n", flush=True)
        show(import_module(name).measure(Path(sys.argv[1])))


if __name__ == "__main__":
    main()
