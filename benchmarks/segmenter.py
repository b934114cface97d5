"""`train segmenter` with SmolVLM2 on rendered takes, and then `curate --segmenter` with it.

    python benchmarks/segmenter.py WORK [--takes N] [--curated N] [--set NAME=VALUE]...

The pictures, the loss and the rate were chosen on seeds below 100, and these takes are others.
The same command goes on with a stopped run.
"""

import argparse
import csv
import logging
import os
import shutil
from functools import partial
from pathlib import Path

import numpy as np
from segmentation import FAMILIAR, line

import cinegauge
from cinegauge.analysis.segmentation import means
from cinegauge.cli.train_segmenter import show_results
from cinegauge.cli.training import settings_of
from cinegauge.runner import open_runner
from cinegauge.store.cache import open_cache
from cinegauge.synthetic.improvising import draw_long_take
from cinegauge.synthetic.long_takes import render_long_take
from cinegauge.training.segmenter.footage import read_footage
from cinegauge.training.segmenter.recipe import SegmenterRecipe
from cinegauge.training.segmenter.references import read_references
from cinegauge.training.segmenter.scoring import (
    Results,
    above,
    best_threshold,
    peaks_of,
    score_table,
)

FIRST_SEED = 2000
FEW_PIXELS = 50


def render(work: Path, count: int) -> None:
    with (work / "events.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["video", "start_s", "end_s"])
        for number in range(count):
            kind = FAMILIAR[number % len(FAMILIAR)]
            take = draw_long_take(FIRST_SEED + number, conditions=kind)
            if not (path := work / "videos" / f"{kind}-{number}.mp4").exists():
                render_long_take(take, path)
            table.writerows([path.name, *span] for span in take.spans)


def redness(moment) -> float:
    """The share of the tinted pixels that are red or magenta."""
    pixels = np.asarray(moment.window[len(moment.window) // 2].image())
    red, green = (pixels[..., :2] > 128).sum(axis=(0, 1))
    return float(red / (red + green + FEW_PIXELS))


def tint_alone(work: Path, training: cinegauge.Training, results: Results) -> None:
    """How much is in the pictures before any model reads them."""
    recipe = SegmenterRecipe.model_validate(training.recipe)
    references = read_references(work / "events.csv", work / "videos", training.folder, recipe)
    by_file = {take.file: take for take in references.takes}
    with open_cache() as cache, open_runner(cache) as runner:
        read = partial(read_footage, runner, references.root, recipe.prompt)
        validation = [read(by_file[file]) for file in results.split["validation"]]
        test = [read(by_file[take.file]) for take in results.takes]
    tuning, found = (
        [peaks_of(take, list(map(redness, take.moments))) for take in takes]
        for takes in (validation, test)
    )
    table = score_table(test, above(found, best_threshold(validation, tuning)))
    after = score_table(test, [take.boundaries_s["after"] for take in results.takes])
    print(line("The tint alone", means(table)))
    print(line("After less the tint alone", means(after - table, are_scores=False)))


def curated(work: Path, results: Results, count: int) -> None:
    shutil.rmtree(held_out := work / "held-out", ignore_errors=True)
    held_out.mkdir()
    scored = {take.file: take.boundaries_s["after"] for take in results.takes[:count]}
    for file in scored:
        shutil.copy(work / "videos" / file, held_out)
    dataset = cinegauge.curate(
        held_out,
        work / "dataset",
        until="events",
        judge="none",
        limits={"min_lines": None, "min_difference": None, "max_frozen": None},
        segmenter=work / "segmenter",
    )
    for found in dataset.candidates():
        proposed = [p.time_s for take in found.kept for p in take.proposals]
        print(f"{found.file}: {found.status}, with {proposed}. As scored: {scored[found.file]}")


def cpu_s() -> float:
    """With that of the workers that have ended."""
    return sum(os.times()[:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--takes", type=int, default=120)
    parser.add_argument("--curated", type=int, default=4, help="Test takes to run `curate` on.")
    parser.add_argument("--set", action="append", metavar="NAME=VALUE")
    given = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("cinegauge").setLevel(logging.INFO)
    (work := given.work).mkdir(parents=True, exist_ok=True)
    settings = settings_of(given.set, cinegauge.train_segmenter)
    render(work, given.takes)
    began_s = cpu_s()
    training = cinegauge.train_segmenter(
        work / "events.csv", work / "videos", out=work / "segmenter", **settings
    )
    print(f"{cpu_s() - began_s:.0f} CPU seconds, with {training.examples} boundaries to learn.")
    show_results(results := Results.model_validate(training.results))
    if training.recipe["view"] == "tinted":
        tint_alone(work, training, results)
    began_s = cpu_s()
    curated(work, results, given.curated)
    print(f"`curate` took {cpu_s() - began_s:.0f} CPU seconds.")


if __name__ == "__main__":
    main()
