"""How often the leaderboard's intervals hold the truth, and how often it claims a false gap.

python benchmarks/intervals.py [TRIALS]
"""

import sys
from itertools import combinations

import numpy as np

from cinegauge.stats.bootstrap import difference_intervals, mean_intervals
from cinegauge.stats.gaps import differences

GRADES = np.arange(5) * 25.0
MODELS = 9
PAIRS = list(combinations(range(MODELS), 2))


def graded(*shares):
    return lambda rng, size: rng.choice(GRADES, size, p=shares), GRADES @ shares


def three_samples(rng, size):
    """A script's samples share its difficulty."""
    return (rng.normal(70, 8, size) + rng.normal(0, 6, (3, *size))).mean(axis=0)


SCORES = {
    "normal, as an overall is": (lambda rng, size: rng.normal(70, 8, size), 70),
    "three samples a script": (three_samples, 70),
    "grades 1 to 5": graded(0.05, 0.1, 0.2, 0.35, 0.3),
    "grades, three quarters at the top": graded(0.03, 0.02, 0.05, 0.15, 0.75),
    "skewed, as a consistency is": (lambda rng, size: 100 * rng.beta(12, 0.6, size), 1200 / 12.6),
    "yes or no, half yes": graded(0.5, 0, 0, 0, 0.5),
    "yes or no, a tenth yes": graded(0.9, 0, 0, 0, 0.1),
}


def coverage(draw, truth, scripts, trials, rng):
    low, high = mean_intervals(draw(rng, (scripts, trials)), top=100)
    return np.mean((low <= truth + 1e-9) & (truth - 1e-9 <= high))


def change_coverage(scripts, trials, rng):
    draw, _ = SCORES["grades 1 to 5"]
    low, high = difference_intervals(draw(rng, (scripts, trials)), draw(rng, (4 * scripts, trials)))
    return np.mean((low <= 0) & (high >= 0))


def false_gaps(scripts, trials, rng, grades=False, lacking=0.0):
    """The share of tables in which any of nine equal models is told from another."""
    wrong = 0
    for _ in range(trials):
        scores = rng.normal(70, 15, (scripts, 1)) + rng.normal(0, 12, (scripts, MODELS))
        if grades:
            scores = np.clip(np.round(scores / 25) * 25, 0, 100)
        scores[rng.random(scores.shape) < lacking] = np.nan
        found = differences(np.array([scores[:, a] - scores[:, b] for a, b in PAIRS]).T)
        wrong += any(each.reach is not None and abs(each.mean) > each.reach for each in found)
    return wrong / trials


def rare_failures(scripts, trials, rng):
    """Two equal models, of which one is mostly 3 ahead, and on one script in 20 is 57 behind."""
    leads = rng.normal(3, 5, (trials, scripts, 1)) - 60 * (rng.random((trials, scripts, 1)) < 0.05)
    return np.mean([abs(each.mean) <= each.reach for own in leads for each in differences(own)])


def power(trials, rng, scripts=50):
    """With the scripts added that the estimate asks for, how often the gap is then clear."""
    noise = rng.normal(size=(scripts, 1))
    (first,) = differences(2 + 10 * (noise - noise.mean()) / noise.std(ddof=1))
    later = (differences(rng.normal(2, 10, (scripts + first.more, 1)))[0] for _ in range(trials))
    return first.more, np.mean([each.mean > each.reach for each in later])


if __name__ == "__main__":
    trials, rng = int(sys.argv[1]) if sys.argv[1:] else 4000, np.random.default_rng(0)
    sizes = (10, 50, 200)

    def show(name, figure):
        print(f"| {name} | " + " | ".join(f"{figure(n):.1%}" for n in sizes) + " |")

    print(f"Scripts: {sizes}. Trials: {trials}.")
    for name, (draw, truth) in SCORES.items():
        show(name, lambda n, d=draw, t=truth: coverage(d, t, n, trials, rng))
    show("the change between two groups", lambda n: change_coverage(n, trials, rng))
    show("all 36 gaps at once", lambda n: 1 - false_gaps(n, trials, rng))
    show("the same, on grades", lambda n: 1 - false_gaps(n, trials, rng, grades=True))
    show("the same, a tenth missing", lambda n: 1 - false_gaps(n, trials, rng, lacking=0.1))
    show("one gap, where a model now and then fails badly", lambda n: rare_failures(n, trials, rng))
    print(
        "With the {} more scripts asked for, a gap was clear in {:.1%}.".format(*power(trials, rng))
    )
