"""How closely one run's readings keep to another's, such as int8's to float32's.

python benchmarks/precision.py PLAIN_RUN FAST_RUN
"""

import sys
from collections import defaultdict

import numpy as np
from scipy.stats import spearmanr

import cinegauge

_QUESTIONS = "the judge's log-odds"


def readings(folder: str) -> dict[tuple, tuple[float, float]]:
    """`raw` and `value`, by metric, film and part. A film's own, where it has no parts."""
    found = {}
    for film in cinegauge.open_run(folder).films:
        scored = [verdict for verdict in film.verdicts if verdict.status == "ok"]
        parted = {(verdict.protocol, verdict.metric) for verdict in scored if verdict.part}
        for v in scored:
            if v.part or (v.protocol, v.metric) not in parted:
                found[f"{v.protocol} `{v.metric}`", film.name, v.part] = v.raw, v.value
            for exchange in v.evidence.exchanges if v.evidence else ():
                if "log-odds" in exchange.reply:
                    odds = float(exchange.reply.rpartition(" ")[2].rstrip(")"))
                    place = exchange.question, *v.evidence.frames_s
                    found[_QUESTIONS, film.name, place] = odds, odds > 0
    return found


def main(plain_run: str, fast_run: str) -> None:
    plain, fast, pairs = readings(plain_run), readings(fast_run), defaultdict(list)
    for key in plain.keys() & fast.keys():
        pairs[key[0]].append((*plain[key], *fast[key]))
    print("| Reading | n | Spearman | Mean gap | Widest | Same value |\n|---|---|---|---|---|---|")
    for name, rows in sorted(pairs.items()):
        raw, value, fast_raw, fast_value = np.array(rows, float).T
        gaps = np.abs(raw - fast_raw)
        alike = f"{spearmanr(raw, fast_raw).statistic:.3f}" if gaps.any() else "identical"
        same = np.isclose(value, fast_value).mean()
        figures = f"{alike} | {gaps.mean():.3f} | {gaps.max():.3f} | {same:.0%}"
        print(f"| {name} | {len(rows)} | {figures} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
