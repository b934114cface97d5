"""Measure the cut detector against labelled videos.

    python benchmarks/cuts.py LABELS.csv

The CSV has the columns `file` (relative to the CSV) and `cut_times_s` (separated by spaces).
"""

import argparse
import csv
import time
from collections.abc import Sequence
from pathlib import Path

from cinegauge.media.reader import read_frames
from cinegauge.operators.cuts import scan


def unmatched(
    found_s: Sequence[float], labelled_s: Sequence[float], tolerance_s: float
) -> tuple[list[float], list[float]]:
    """The false and the missed boundaries. On a line, pairing in order pairs the most."""
    false, missed = [], sorted(labelled_s)
    for time_s in sorted(found_s):
        match = next((label for label in missed if abs(label - time_s) <= tolerance_s), None)
        if match is None:
            false.append(round(time_s, 3))
        else:
            missed.remove(match)
    return false, missed


def measure(path: Path) -> tuple[list[float], float, float]:
    """The boundaries' times, then the processor seconds for decoding without and with detection."""
    start_s = time.process_time()
    for _ in read_frames([path]):
        pass
    decoded_s = time.process_time()
    found_s = [boundary.time_s for boundary in scan(read_frames([path])).boundaries]
    return found_s, decoded_s - start_s, time.process_time() - decoded_s


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the cut detector.")
    parser.add_argument("labels", type=Path)
    parser.add_argument("--tolerance-s", type=float, default=0.15)
    options = parser.parse_args()
    rows = list(csv.DictReader(options.labels.read_text(encoding="utf-8-sig").splitlines()))
    hits = found = labelled = 0
    decoding_s = detecting_s = 0.0
    for row in rows:
        labelled_s = [float(text) for text in row["cut_times_s"].split()]
        found_s, alone_s, both_s = measure(options.labels.parent / row["file"])
        false, missed = unmatched(found_s, labelled_s, options.tolerance_s)
        if false or missed:
            print(f"{row['file']}: false {false}, missed {missed}")
        hits += len(found_s) - len(false)
        found += len(found_s)
        labelled += len(labelled_s)
        decoding_s += alone_s
        detecting_s += both_s
    print(f"videos     {len(rows)}")
    print(f"precision  {hits / max(found, 1):.3f} ({hits} of {found} found)")
    print(f"recall     {hits / max(labelled, 1):.3f} ({hits} of {labelled} labelled)")
    print(f"F1         {2 * hits / max(found + labelled, 1):.3f} within {options.tolerance_s} s")
    print(f"time       {detecting_s / max(decoding_s, 1e-9):.2f} x decoding ({decoding_s:.1f} s)")


if __name__ == "__main__":
    main()
