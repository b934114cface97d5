"""How often a study's intervals hold the truth and its tests cry wolf, and two published fits.

python benchmarks/study_intervals.py coverage|false-alarms|extremes [TRIALS]
python benchmarks/study_intervals.py published FOLDER     (it holds salad/ and nascar/)
"""

import csv
import json
import subprocess
import sys
import time
from collections import defaultdict
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy.special import stdtrit

from cinegauge.analysis.study.duels import duels
from cinegauge.analysis.study.outcomes import outcome_of
from cinegauge.analysis.study.placings import figures_of
from cinegauge.analysis.study.polls import Poll
from cinegauge.stats.friedman import friedman
from cinegauge.stats.plackett_luce import plackett_luce

MODELS = list("abcdef")
MERITS = np.linspace(1, -1, len(MODELS))
DESIGNS = [(1, 20, 1), (3, 6, 3), (3, 20, 3), (3, 50, 3), (10, 6, 10), (10, 20, 10), (10, 50, 3)]
DESIGNS += [(30, 3, 30), (30, 20, 6), (30, 50, 10)]
"""Stories, raters, and the stories that each rater gets."""
SCATTERS = [(1.0, 0.5), (0.2, 0.2), (0.3, 1.0)]
"""Of a model's merit, from story to story and from rater to rater. The noise's is 1.28."""
EXTREMES = {"stories decide": (4.0, 0.5), "raters decide": (0.5, 4.0)}
NASCAR = {
    "PJ Jones": (4.15, 3.20),
    "Scott Pruett": (3.62, 2.77),
    "Mark Martin": (2.08, 1.91),
    "Dave Marcis": (0.03, 0.02),
    "Dick Trickle": (-0.31, -0.38),
    "Joe Varde": (-0.15, -0.12),
}


def simulated(rng, design, scatter, merits, models=MODELS):
    """A ranking and a grading by the same people. One story stands for itself alone."""
    stories, raters, each = design
    rater, story = np.repeat(np.arange(raters), each), np.arange(raters * each) % stories
    shape = len(rater), len(models)
    liking = merits + rng.gumbel(size=shape) + rng.normal(0, scatter[1], (raters, shape[1]))[rater]
    liking += rng.normal(0, scatter[0] * (stories > 1), (stories, shape[1]))[story]
    leniency = rng.normal(0, 0.7, (raters, 1))[rater]
    grades = np.clip(np.round(3 + (liking + leniency) / 1.5), 1, 5)
    rows = [(f"r{r}", f"s{s}") for r, s in zip(rater, story, strict=True)]
    shown = rng.permuted(np.tile(np.arange(1.0, shape[1] + 1), (shape[0], 1)), axis=1)
    return [Poll("", "m", v is liking, models, rows, v, shown) for v in (liking, grades)]


def figures(ranking, grading):
    found = figures_of(ranking, plackett_luce(ranking.ranks))
    mean, count = found["mean_rank"][0], len(ranking.rows)
    reach = stdtrit(count - 1, 0.975) * ranking.ranks.std(axis=0, ddof=1) / np.sqrt(count)
    naive = np.array([mean, mean - reach, mean + reach])
    return found | {"mean": figures_of(grading, None)["mean"], "independent rankings": naive}


def coverage(rng, design, scatter, trials):
    everyone = 20_000 if design[0] > 1 else 1, 20_000, 1
    truth = figures(*simulated(rng, everyone, scatter, MERITS))
    for _ in range(trials):
        found = figures(*simulated(rng, design, scatter, MERITS))
        yield {
            name: np.mean((low <= truth[name][0]) & (truth[name][0] <= high))
            for name, (_, low, high) in found.items()
        }


def false_alarms(rng, design, scatter, trials):
    for _ in range(trials):
        ranking, grading = simulated(rng, design, scatter, 0.0)
        outcome = outcome_of(ranking)
        yield {
            "Friedman": outcome.survey.friedman_p < 0.05,
            "any pair": any_clear(ranking),
            "any pair of grades": any_clear(grading),
            "position": outcome.survey.position_bias.p < 0.05,
            "Friedman over all rankings": friedman(ranking.ranks).p < 0.05,
        }


def extremes(trials):
    """Equal models, where raters nearly all agree on each story, or each keeps to a favourite."""
    rng = np.random.default_rng(0)
    designs = (3, 20, 3), (6, 20, 6), (10, 6, 10), (30, 3, 30)
    for design, (name, scatter) in product(designs, EXTREMES.items()):
        rates = []
        for count in (2, 3, 6):
            polls = (simulated(rng, design, scatter, 0.0, MODELS[:count]) for _ in range(trials))
            alarms = [list(map(any_clear, pair)) for pair in polls]
            rates.append("{} models {:.1f}/{:.1f}%".format(count, *100 * np.mean(alarms, axis=0)))
        print(
            "{} stories, {} raters,".format(*design), f"{name}, ranks/grades:", *rates, flush=True
        )


def any_clear(poll):
    found = (duel for rivals in duels(poll).values() for duel in rivals.values())
    return any(duel.clear if poll.stories.any() else duel.clear_on_these for duel in found)


def tabulate(experiment, trials):
    """The least and the most, over the three scatters."""
    rng = np.random.default_rng(0)
    for design in DESIGNS:
        rates = defaultdict(list)
        for scatter in SCATTERS:
            found = list(experiment(rng, design, scatter, trials))
            for name in found[0]:
                rates[name].append(100 * np.mean([trial[name] for trial in found]))
        told = ", ".join(f"{name} {min(own):.1f}-{max(own):.1f}%" for name, own in rates.items())
        print("{} stories, {} raters, {} each:".format(*design), told, flush=True)


def analysed(rows):
    """Through the command, with its page and exports."""
    with TemporaryDirectory() as folder:
        table = Path(folder) / "ranks.csv"
        with table.open("w", newline="") as file:
            csv.writer(file).writerows([("rater", "model", "script", "metric", "rank"), *rows])
        command = ["study", "analyze", table, "--json", "--out", Path(folder) / "results"]
        start = time.perf_counter()
        text = subprocess.check_output([sys.executable, "-m", "cinegauge", *command])
    lines = {line["model"]: line for line in map(json.loads, text.splitlines())}
    survey = next(iter(lines.values()))["dimension"]
    took = time.perf_counter() - start
    print(
        f"  {len(lines)} models, {survey['fit']}, deviance {survey['deviance']:.2f}, {took:.0f} s"
    )
    return {model: line["log_worth"] for model, line in lines.items()}


def table_in(path):
    return list(csv.reader(path.read_text("utf-8").splitlines()))


def salad(folder):
    names, *ranks = table_in(folder / "salad.csv")
    print("Salad. Published: 2.7299, 1.5615, 1.0268; SE 0.4481, 0.3965, 0.3771; deviance 152.83")
    worths = analysed(
        (rater, name, "salad", "tartness", rank)
        for rater, row in enumerate(ranks)
        for name, rank in zip(names, row, strict=True)
    )
    covariance = plackett_luce(np.array(ranks, dtype=float)).covariance
    errors = np.sqrt(covariance.diagonal() + covariance[0, 0] - 2 * covariance[0])
    for name, error in zip(names[1:], errors[1:], strict=True):
        print(f"  {name} {worths[name] - worths['A']:.4f}, SE {error:.4f}")


def nascar(folder):
    drivers = dict(table_in(folder / "drivers.csv")[1:])
    for column, last_id in enumerate((83, 87)):
        for races_are_raters in (False, True):
            print(f"NASCAR, each race as a {'rater' if races_are_raters else 'script'}")
            worths = analysed(
                (rater, drivers[id], script, "finish", place)
                for race, *ids in table_in(folder / "orderings.csv")[1:]
                for rater, script in [(race, "season") if races_are_raters else ("season", race)]
                for place, id in enumerate(ids, start=1)
                if int(id) <= last_id
            )
            for name, known in NASCAR.items():
                own = worths[name] - worths[drivers["1"]]
                print(f"  {name} {own:.2f}, published {known[column]:.2f}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["published", folder]:
            salad(Path(folder) / "salad")
            nascar(Path(folder) / "nascar")
        case ["coverage" | "false-alarms" as name, *trials]:
            tabulate(coverage if name == "coverage" else false_alarms, int(*trials or [500]))
        case ["extremes", *trials]:
            extremes(int(*trials or [500]))
        case _:
            sys.exit(__doc__)
