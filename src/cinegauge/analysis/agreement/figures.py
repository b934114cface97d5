"""How the machine's order matches people's: of models, of clips, and within a script."""

from functools import partial

import numpy as np

from cinegauge.analysis.agreement.comparison import Comparison, joint
from cinegauge.stats import classification
from cinegauge.stats.bootstrap import MIN_VALUES, Flags, Floats
from cinegauge.stats.correlation import (
    Orderings,
    by_group,
    by_row,
    kendall,
    mean_of_others,
    positions,
    spearman,
)
from cinegauge.stats.resampling import Codes, Estimate, estimates, mean, settled, totals

Figures = dict[str, Estimate]

# Two models can only agree or disagree outright.
FEWEST_MODELS = 3


def model_figures(c: Comparison, seed: int) -> Figures:
    """Each model's mean is over the clips that both sides have, with a script's averaged first."""
    sides = [c.machine, c.means]
    if c.within_only:
        sides = [
            side - (np.bincount(c.heats, side) / np.bincount(c.heats))[c.heats] for side in sides
        ]
    videos = joint(c.models, c.scripts)
    shares = 1 / np.bincount(videos)[videos, None]

    def statistics(weights: Floats) -> dict[str, Floats]:
        weights = weights * shares
        means = (totals(c.models, weights * s[:, None]) / totals(c.models, weights) for s in sides)
        return _correlations("model", by_row(*(settled(each.T) for each in means)))

    fewest = MIN_VALUES if c.models.max() + 1 >= FEWEST_MODELS else len(c.cases) + 1
    return estimates(statistics, c.scripts, seed, fewest)


def clip_figures(c: Comparison, seed: int) -> Figures:
    x, y, scripts = c.machine, c.people, c.scripts
    if c.within_only:
        rivalled = np.bincount(c.heats)[c.heats] > 1
        x, y = (positions(side, c.heats)[rivalled] for side in (x, y))
        scripts = scripts[rivalled]

    def statistics(weights: Floats) -> dict[str, Floats]:
        tau_b, tau_c = kendall(x, y, weights)
        rho = spearman(x, y, weights)
        return {"clip_spearman": rho, "clip_kendall": tau_b, "clip_kendall_c": tau_c}

    return estimates(statistics, scripts, seed)


def within_figures(c: Comparison, seed: int) -> tuple[Figures, int]:
    """And the number of pairs. A script whose clips the machine all ties counts as 0."""
    found = by_group(c.machine, c.people, c.heats)
    told = found.pairs > 0
    each = {name: np.nan_to_num(v[told]) for name, v in _correlations("within", found).items()}

    def statistics(weights: Floats) -> dict[str, Floats]:
        share = found.in_order[told] @ weights / (found.pairs[told] @ weights)
        return {name: mean(v, weights) for name, v in each.items()} | {"pairs_in_order": share}

    return estimates(statistics, labels_of(c.heats, c.scripts)[told], seed), int(found.pairs.sum())


def blind_figures(c: Comparison, seed: int) -> Figures:
    """What is had without looking at a video, from how people rated its script's others."""
    if c.within_only:
        return {}
    guesses = mean_of_others(c.means, c.heats)
    kept = np.isfinite(guesses)
    rho = partial(spearman, guesses[kept], c.people[kept])
    figures = estimates(lambda weights: {"blind_spearman": rho(weights)}, c.scripts[kept], seed)
    if c.is_yes_or_no:
        kept &= c.people != 0.5
        auc = partial(classification.auc, guesses[kept], c.people[kept] > 0.5)
        figures |= estimates(lambda weights: {"blind_auc": auc(weights)}, c.scripts[kept], seed)
    return figures


def yes_or_no_figures(c: Comparison, top: float | None, seed: int) -> Figures:
    """The truth is what most raters said. The machine says yes above half of `top`."""
    if not c.is_yes_or_no or c.within_only:
        return {}
    kept = c.people != 0.5
    truth, scores, calls = c.people[kept] > 0.5, c.machine[kept], calls_of(c, top)

    def statistics(weights: Floats) -> dict[str, Floats]:
        found = {
            "auc": classification.auc(scores, truth, weights),
            "majority_accuracy": classification.majority_accuracy(truth, weights),
        }
        if calls is not None:
            found["accuracy"] = classification.accuracy(calls[kept], truth, weights)
            found["balanced_accuracy"] = classification.balanced_accuracy(
                calls[kept], truth, weights
            )
        return found

    return estimates(statistics, c.scripts[kept], seed)


def calls_of(c: Comparison, top: float | None) -> Flags | None:
    """None where the scale of the values, and so its middle, is unknown."""
    values, top = (c.machine, 1) if c.values is None else (c.values, top or 1)
    return values > top / 2 if values.min() >= 0 and values.max() <= top else None


def labels_of(groups: Codes, labels: Codes) -> Codes:
    """For each group, the label that its members share."""
    return labels[np.unique(groups, return_index=True)[1]]


def _correlations(level: str, found: Orderings) -> dict[str, Floats]:
    return {
        f"{level}_spearman": found.spearman,
        f"{level}_kendall": found.tau_b,
        f"{level}_kendall_c": found.tau_c,
    }
