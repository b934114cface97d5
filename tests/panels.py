"""Simulated raters' ratings, with a known order of merit."""

import numpy as np
from studies import MODELS

from cinegauge.analysis.agreement.cells import Item
from cinegauge.analysis.agreement.ratings import Rating


def rating(rater, model, script, value, is_rank=True, position=None, **item):
    usual = {"sample": None, "protocol": "", "metric": "look", "part": None}
    return Rating(rater, Item(model, script, **usual | item), value, is_rank, position)


def rankings(*orders, script="s"):
    """A rater for each order, such as "abc", best first."""
    return [
        rating(f"r{number}", model, script, place)
        for number, order in enumerate(orders)
        for place, model in enumerate(order, start=1)
    ]


def likings(raters=12, stories=10, gap=1.0, primacy=0.0, scatter=0.3, seed=0):
    """Each rater and story, with the models as shown and how well each was liked.

    `MODELS` is the true order. `scatter` is of a model's merit from story to story.
    """
    rng, size = np.random.default_rng(seed), len(MODELS)
    merits = gap * (size / 2 - np.arange(size)) + rng.normal(0, scatter, (stories, size))
    for rater in range(raters):
        for story in range(stories):
            shown = rng.permutation(size)
            liked = merits[story, shown] + np.linspace(primacy, 0, size) + rng.gumbel(size=size)
            yield f"r{rater:02}", f"s{story:02}", [MODELS[i] for i in shown], liked


def ranked(metric="look", protocol="", **design):
    return [
        rating(rater, shown[i], story, rank, True, int(i) + 1, metric=metric, protocol=protocol)
        for rater, story, shown, liked in likings(**design)
        for rank, i in enumerate(np.argsort(-liked), start=1)
    ]


def graded(metric="sharpness", protocol="filmbench", part=None, scale=(1, 5), **design):
    item = {"metric": metric, "protocol": protocol, "part": part}
    return [
        rating(rater, shown[place], story, float(grade), False, place + 1, **item)
        for rater, story, shown, liked in likings(**design)
        for place, grade in enumerate(np.clip(np.round(np.mean(scale) + liked / 2.5), *scale))
    ]
