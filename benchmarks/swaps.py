"""Put each shot's claims to the next shot of the same real film, and see whether they read lower.

    python benchmarks/swaps.py SUITE VIDEOS [SUITE VIDEOS ...]

English goes to the default judge and Chinese to the embeddings, as in `eval`. A shot is taken to
show its own claims and not the next one's. Where that is untrue, the figures read low.
"""

import sys
from collections import defaultdict

from arithmetic import ARITHMETIC
from figures import separation
from footage import well_cut_films

from cinegauge.judges import judge_from
from cinegauge.protocols.filmbench.asking import shows
from cinegauge.script import claims


def main() -> None:
    pairs = defaultdict(lambda: defaultdict(list))
    with well_cut_films(sys.argv[1:]) as films:
        for film in films:
            if any(match.status != "found" for match in film.alignment.matches):
                continue
            film.judge, count = judge_from("local", ARITHMETIC), len(film.script.shots)
            for own in range(count):
                other = (own + 1) % count
                for kind in ("action", "emotion", "setting"):
                    asked = {c.text for c in claims(film.script, own) if c.kind == kind}
                    if texts := sorted(asked - {c.text for c in claims(film.script, other)}):
                        pairs[kind][film].append([shows(film, i, texts).raw for i in (own, other)])
    for kind, by_film in pairs.items():
        print(f"{kind}, {len(by_film)} films: {separation(list(by_film.values()))}")


if __name__ == "__main__":
    main()
