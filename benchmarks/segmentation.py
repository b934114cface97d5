"""Boundary proposals against rendered takes' true events, and against LongLive's requested times.

    python benchmarks/segmentation.py [DATA] [--count N]

The method was developed on seeds below 100 of the familiar kinds, and never on the held-out kinds.
The real takes were looked at meanwhile, so they are not held out.
A row is a `Segmenter`, listed in `SEGMENTERS`.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from footage import viewings

from cinegauge.analysis.segmentation import Mean, means
from cinegauge.curation.changes import SHORTEST_S, proposals
from cinegauge.curation.cues import look_cues, motion_cues
from cinegauge.operators.activity import ACTIVITY
from cinegauge.operators.embeddings import looks
from cinegauge.operators.keyframes import even_times_s
from cinegauge.operators.picture import WHOLE
from cinegauge.script import read_suite
from cinegauge.stats.bootstrap import mean_of
from cinegauge.stats.segmentation import Span, equal_slices, events_between, scores
from cinegauge.synthetic.improvising import draw_long_take
from cinegauge.synthetic.long_takes import render_long_take

FAMILIAR = ("plain", "eased", "drifting", "handheld", "reframed", "followed")
HELD_OUT = ("bystander", "rippling", "dim", "rough")
FIRST_SEED = 1000
USUAL_EVENT_S = 3.6  # The mean of the rendered ones, so this baseline is told that much.
RANDOM_DRAWS = 200
LONE_LOOK_GAIN = 4  # At its weight beside motion it proposes next to nothing. This did best.
# Model-labelled from frames 0.5 s apart, before any proposals were made: each of six people comes
# in, reaches the table, turns to go, and is gone.
ONE_BY_ONE_S = (
    *(5.9, 8.2, 18.0, 19.8, 22.6, 24.6, 43.1, 45.1, 50.2, 52.5, 68.0, 69.8),
    *(74.4, 76.7, 84.8, 87.1, 92.1, 94.4, 117.7, 119.7, 123.4, 125.9, 134.0, 135.8),
)


@dataclass(frozen=True)
class Case:
    kind: str
    file: Path
    events: list[Span]

    @property
    def end_s(self) -> float:
        return self.events[-1][1]


Segmenter = Callable[[Sequence[Case]], list[list[Span]]]
"""The events of each case. It gets a whole set at once, so that it may run on their folder."""


def proposed(cases: Sequence[Case], motion: bool = True, look: bool = True) -> list[list[Span]]:
    found = []
    for viewing, case in zip(viewings([c.file for c in cases], [ACTIVITY]), cases, strict=True):
        end_s = viewing.breakdown.duration_s
        samples = viewing.watched(ACTIVITY).between(0, end_s)
        cues = [motion_cues(samples)] if motion else []
        if look:
            times_s = even_times_s(0, end_s, round(2 * end_s))
            regions = [(frame.picture, WHOLE) for frame in viewing.frames_at(times_s)]
            seen = look_cues(samples, times_s, looks(viewing.memo, regions))
            cues.append(seen if motion else seen._replace(trends=LONE_LOOK_GAIN * seen.trends))
        cuts_s = [each.time_s for each in proposals(samples, cues, 0, end_s, SHORTEST_S)]
        found.append(events_between(0, [t for t in cuts_s if t < case.end_s], case.end_s))
    return found


def sliced(count: Callable[[Case], int]) -> Segmenter:
    return lambda cases: [equal_slices(0, case.end_s, max(count(case), 1)) for case in cases]


SEGMENTERS: dict[str, Segmenter] = {
    "Proposals": proposed,
    "Motion alone": partial(proposed, look=False),
    "Embeddings alone": partial(proposed, motion=False),
    "Equal slices, true count": sliced(lambda case: len(case.events)),
    f"Equal slices of {USUAL_EVENT_S} s": sliced(lambda case: round(case.end_s / USUAL_EVENT_S)),
}


def rendered(kinds: Sequence[str], count: int, folder: Path, **drawing: object) -> list[Case]:
    folder.mkdir()
    cases = []
    for number in range(count * len(kinds)):
        kind = kinds[number % len(kinds)]
        take = draw_long_take(FIRST_SEED + number, conditions=kind, **drawing)
        cases.append(Case(kind, folder / f"{kind}-{number}.mp4", take.spans))
        render_long_take(take, cases[-1].file)
    return cases


def requested(folder: Path) -> list[Case]:
    return [
        Case(f"{file.parent.name}/{script.id}", file, [(e.start_s, e.end_s) for e in script.events])
        for script in read_suite(folder / "suite.jsonl")
        for file in sorted(folder.glob(f"videos/*/{script.id}.mp4"))
    ]


def at_random(case: Case) -> np.ndarray:
    """The mean scores of as many boundaries as there truly are, put anywhere."""
    draws = np.random.default_rng(0).uniform(0, case.end_s, (RANDOM_DRAWS, len(case.events) - 1))
    guesses = (events_between(0, cuts_s, case.end_s) for cuts_s in draws)
    return mean_of(np.array([scores(guess, case.events) for guess in guesses]))


def table(cases: Sequence[Case], found: Sequence[list[Span]]) -> np.ndarray:
    return np.array([scores(ours, case.events) for ours, case in zip(found, cases, strict=True)])


def report(title: str, cases: Sequence[Case]) -> Iterator[str]:
    yield f"\n{title}: {len(cases)} takes, {sum(len(c.events) - 1 for c in cases)} boundaries\n"
    yield "| | Count error | Relative | Precision | Recall | Boundary F1 | Segment F1 |"
    yield "|---" * 7 + "|"
    found = {name: segmenter(cases) for name, segmenter in SEGMENTERS.items()}
    ours = found["Proposals"]
    found["Equal slices, found count"] = [
        equal_slices(0, case.end_s, len(events)) for case, events in zip(cases, ours, strict=True)
    ]
    tables = {name: table(cases, events) for name, events in found.items()}
    tables["Random, true count"] = np.array([at_random(case) for case in cases])
    for name, rows in tables.items():
        yield line(name, means(rows))
    gain = tables["Proposals"] - tables["Equal slices, true count"]
    yield line("Proposals less true-count slices", means(gain, are_scores=False))
    yield "\n" + by_kind(cases, ours)
    yield placing(cases, ours)


def line(name: str, found: dict[str, Mean]) -> str:
    cells = [
        "-"
        if value.mean is None
        else f"{value.mean:.2f}"
        if value.low is None or not measure.endswith("f1")
        else f"{value.mean:.2f} ({value.low:.2f} to {value.high:.2f})"
        for measure, value in found.items()
    ]
    return f"| {' | '.join([name, *cells])} |"


def by_kind(cases: Sequence[Case], found: Sequence[list[Span]]) -> str:
    parts = []
    for kind in dict.fromkeys(case.kind for case in cases):
        own = [pair for pair in zip(found, cases, strict=True) if pair[1].kind == kind]
        f1 = np.mean([scores(ours, case.events).f1 for ours, case in own])
        counts = sum(len(ours) for ours, _ in own), sum(len(case.events) for _, case in own)
        parts.append("{} {:.2f} ({} events for {})".format(kind, f1, *counts))
    return "Boundary F1 by kind: " + "; ".join(parts)


def placing(cases: Sequence[Case], found: Sequence[list[Span]]) -> str:
    errors_s = [
        min((abs(start_s - true_s) for start_s, _ in ours[1:]), default=np.inf)
        for ours, case in zip(found, cases, strict=True)
        for true_s, _ in case.events[1:]
    ]
    within = (f"{s} s: {sum(error <= s for error in errors_s)}" for s in (0.25, 0.5, 1, 2))
    return "True boundaries with a proposal within " + "; ".join(within)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?")
    parser.add_argument("--count", type=int, default=5, help="Takes of each rendered kind.")
    given = parser.parse_args()
    with TemporaryDirectory() as name:
        folder = Path(name)
        sets = {
            "Rendered, familiar kinds": rendered(FAMILIAR, given.count, folder / "familiar"),
            "Rendered, held-out kinds": rendered(HELD_OUT, given.count, folder / "held-out"),
            "Rendered, one event": rendered(
                FAMILIAR + HELD_OUT, 2, folder / "steady", events=1, lengths_s=(4, 7)
            ),
        }
        if given.data:
            file = given.data / "footage/one_by_one_person.mp4"
            sets["LongLive's requested times"] = requested(given.data / "longlive")
            sets["A real take, model-labelled"] = [
                Case(file.stem, file, events_between(0, ONE_BY_ONE_S, 139.4))
            ]
        for title, cases in sets.items():
            print("\n".join(report(title, cases)), flush=True)


if __name__ == "__main__":
    main()
