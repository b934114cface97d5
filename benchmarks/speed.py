"""Each job's time against the plain way of doing it, measured in one run from an empty cache.

SET holds suite.jsonl and videos/. Run it on an idle machine, after `cinegauge fetch`.
The two baselines that would take hours are timed on an even sample, and multiplied up.
"""

import argparse
import os
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp
from unittest.mock import patch

import lengths
import plain
from PIL import Image
from scipy.stats import spearmanr
from stopwatch import Cost, cost_of

import cinegauge
from cinegauge.media.reader import read_frames
from cinegauge.operators.catalogue import BUILT_IN
from cinegauge.operators.keyframes import spread
from cinegauge.protocols.consulting import Consultation

_PICTURE_OPERATORS = ",".join(name for name in BUILT_IN if name != "sound")
_TRIES = 3  # Of the jobs that take only seconds. The median is given.


@dataclass(frozen=True)
class Row:
    job: str
    ours: str
    against: str
    ratio: str
    target: str


@dataclass(frozen=True)
class Bench:
    folder: Path
    scratch: Path
    sample: int
    tuned: bool

    @property
    def files(self) -> list[Path]:
        return sorted((self.folder / "videos").glob("*/*.*"))

    def inspect(self, *files: Path, only: str = _PICTURE_OPERATORS) -> Cost:
        empty = Path(mkdtemp(dir=self.scratch))
        return cost_of("inspect", *files, "--only", only, "--json", cache_folder=empty)

    def evaluate(self, name: str, protocols: str) -> Cost:
        inputs, out = (self.folder / "suite.jsonl", self.folder / "videos"), self.scratch / name
        cache = self.scratch / f"{name}-cache"
        return cost_of("eval", *inputs, "--out", out, "--protocol", protocols, cache_folder=cache)

    def answers(self, name: str) -> dict[tuple[tuple[bytes, ...], str], float]:
        """Every distinct question of a FilmBench run, found by repeating it from its cache."""
        found, ask = {}, Consultation.ask

        def listen(self, memo, reel, footage, questions):
            answers = ask(self, memo, reel, footage, questions)
            for question, answer in zip(questions, answers, strict=True):
                found[footage.frames, question.text] = answer.probability
            return answers

        cache = {"CINEGAUGE_CACHE": str(self.scratch / f"{name}-cache")}
        with patch.object(Consultation, "ask", listen), patch.dict(os.environ, cache):
            inputs = self.folder / "suite.jsonl", self.folder / "videos"
            cinegauge.evaluate(*inputs, self.scratch / name, protocols="filmbench")
        return found


def cuts(bench: Bench) -> Iterator[Row]:
    tries = [
        (bench.inspect(*bench.files, only="cuts").seconds, plain.decoding(bench.files)[1])
        for _ in range(_TRIES)
    ]
    ours_s, plain_s = map(median, zip(*tries, strict=True))
    against, ratio = f"Decoding alone: {plain_s:.1f} s", f"{ours_s / plain_s:.2f}× its time"
    yield Row("`inspect --only cuts`", f"{ours_s:.1f} s", against, ratio, "1.3× or less")


def operators(bench: Bench) -> Iterator[Row]:
    ours, (frames, _) = bench.inspect(*bench.files), plain.decoding(bench.files)
    firsts = (frame for file in bench.files for frame in islice(read_frames([file]), bench.sample))
    pictures = [Image.fromarray(f.rgb()) for f in spread(list(firsts), 4 * bench.sample)]
    plain_s = frames * plain.embedding_s(pictures, bench.tuned)
    against = f"{frames:,} frames through two encoders: {plain_s:,.0f} s"
    yield Row("`inspect`, all picture operators", _told(ours), against, *_faster(ours, plain_s, 10))


def protocols(bench: Bench) -> Iterator[Row]:
    first = bench.evaluate("filmbench", "filmbench")
    again_s = median(bench.evaluate("filmbench", "filmbench").seconds for _ in range(_TRIES))
    every = bench.evaluate("all", "filmbench,mev,story,quality")
    answers = bench.answers("filmbench")
    calls = spread(list(answers), bench.sample)
    chances, call_s = plain.asking(calls, bench.tuned)
    alike = spearmanr(chances, [answers[call] for call in calls]).statistic
    plain_s = call_s * len(answers)
    ours = f"{_told(first)}; {first.seconds / len(bench.files):.1f} s a video"
    against = f"{len(answers)} plain calls: {plain_s:,.0f} s (Spearman {alike:.3f} on {len(calls)})"
    yield Row("FilmBench", ours, against, *_faster(first, plain_s, 10))
    ratio = f"{every.seconds / first.seconds:.2f}× its time"
    yield Row("All four protocols", _told(every), "FilmBench alone", ratio, "1.5× or less")
    again = Cost(again_s, 0)
    yield Row(
        "FilmBench again", f"{again_s:.1f} s", "The first", *_faster(again, first.seconds, 50)
    )


def length(bench: Bench) -> Iterator[Row]:
    for name, make in (("an edited film", lengths.edited), ("one take", lengths.long_take)):
        short, long = (
            bench.inspect(make(bench.files, seconds, bench.scratch / "film.mp4"))
            for seconds in (60, 600)
        )
        time, memory = long.seconds / short.seconds, long.gigabytes / short.gigabytes
        ratio, against = (
            f"{time:.1f}× its time, {memory:.2f}× its memory",
            f"1 minute: {_told(short)}",
        )
        yield Row(f"`inspect`, 10 minutes of {name}", _told(long), against, ratio, "11×, 1.2×")


def size(bench: Bench) -> Iterator[Row]:
    small, large = (
        bench.inspect(lengths.edited(bench.files, 10, bench.scratch / "film.mp4", size))
        for size in (lengths.SMALL, lengths.UHD)
    )
    added = f"{large.gigabytes - small.gigabytes:+.2f} GB"
    yield Row("`inspect`, 10 s of 4K", _told(large), f"360p: {_told(small)}", added, "Under 2 GB")


def _told(cost: Cost) -> str:
    return f"{cost.seconds:.0f} s, {cost.gigabytes:.1f} GB"


def _faster(ours: Cost, plain_s: float, target: int) -> tuple[str, str]:
    return f"{plain_s / ours.seconds:.1f}× faster", f"{target}×"


PARTS = {part.__name__: part for part in (cuts, operators, protocols, length, size)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", metavar="SET", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--sample", type=int, default=24, help="plain calls, and 4 frames for each")
    parser.add_argument("--keep", type=Path, help="a new folder, in which to leave the runs")
    parser.add_argument("--tuned", action="store_true", help="give the plain ways oneDNN too")
    given = parser.parse_args()
    if given.keep:
        given.keep.mkdir(parents=True)
    print("| Job | cinegauge | Against | Ratio | Target |\n|---|---|---|---|---|", flush=True)
    with TemporaryDirectory() as scratch:
        bench = Bench(given.set, given.keep or Path(scratch), given.sample, given.tuned)
        for row in (row for name in given.only for row in PARTS[name](bench)):
            print(f"| {' | '.join(vars(row).values())} |", flush=True)


if __name__ == "__main__":
    main()
