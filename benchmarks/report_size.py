"""Times `cinegauge report --no-previews` on a simulated run of the paper's size, and its page.

python benchmarks/report_size.py FOLDER
"""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from playwright.sync_api import sync_playwright
from simulated import simulate


def time_report(run, *flags):
    started = time.perf_counter()
    command = [sys.executable, "-m", "cinegauge", "report", str(run), "--no-previews", *flags]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    assert status == 0
    taken = time.perf_counter() - started
    print(f"report {' '.join(flags)}: {taken:.1f} s, {usage.ru_maxrss / 1024:.0f} MiB at most")


def time_page(run):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        steps = {
            "open": (lambda: page.goto((run / "report.html").as_uri()), "#script-list .card"),
            "worst videos": (lambda: page.click(".weakest a"), "#view .card p span"),
            "evidence": (lambda: page.click("#view .card"), ".evidence dl"),
            "side by side": (lambda: page.click("#view .title a"), ".screens"),
        }
        for name, (step, shown) in steps.items():
            started = time.perf_counter()
            step()
            page.wait_for_selector(shown)
            print(f"{name}: {time.perf_counter() - started:.2f} s")


if __name__ == "__main__":
    folder = Path(sys.argv[1]).absolute()
    if not folder.exists():
        print(f"Simulated {simulate(folder):,} videos.")
    print(f"The store holds {(folder / 'store.sqlite').stat().st_size / 1e6:.0f} MB.")
    shutil.rmtree(folder / "exports", ignore_errors=True)
    time_report(folder, "--no-exports")
    time_report(folder)
    time_page(folder)
