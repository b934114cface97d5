"""Times `cinegauge report --no-previews` on a simulated run of the paper's size, and its page.

python benchmarks/report_size.py FOLDER
"""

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
    process, peak = subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True), 0
    while process.poll() is None:
        sizes = subprocess.run(["ps", "-o", "rss=", "-s", str(process.pid)], capture_output=True)
        peak = max(peak, sum(map(int, sizes.stdout.split())))
        time.sleep(0.25)
    assert process.returncode == 0
    taken = time.perf_counter() - started
    print(f"report {' '.join(flags)}: {taken:.1f} s, {peak * 1.024 / 1000:.0f} MB in all")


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
    for flags in (["--no-exports"], []):
        for written in ("evidence", "exports"):
            shutil.rmtree(folder / written, ignore_errors=True)
        time_report(folder, *flags)
    time_page(folder)
