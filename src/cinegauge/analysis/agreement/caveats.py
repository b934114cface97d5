"""Why a figure is absent, or means less than it seems to."""

import math
from collections.abc import Iterator

import numpy as np

from cinegauge.analysis.agreement.comparison import Comparison
from cinegauge.analysis.agreement.figures import FEWEST_MODELS, Figures, calls_of
from cinegauge.stats.bootstrap import MIN_VALUES

# With fewer, a perfect order of the models comes by chance too often to show much.
_ENOUGH_MODELS = 5


def rater_caveats(c: Comparison) -> Iterator[str]:
    if (scripts := c.scripts.max() + 1) < MIN_VALUES:
        yield f"No intervals: they take {MIN_VALUES} scripts, and this has {scripts}."
    if all(len(case.by_rater) < 2 for case in c.cases):
        yield "No clip has two raters, so there is no alpha and no ceiling."
    if len(c.cases) > 1 and not np.ptp(c.people):
        yield "People rated every clip alike, so there is no order to match."


def caveats(c: Comparison, figures: Figures, top: float | None) -> Iterator[str]:
    yield from rater_caveats(c)
    yield from _on_models(int(c.models.max()) + 1)
    if c.within_only:
        yield "Ranks compare only within a script, so clips are pooled by their places in it."
    if len(c.cases) > 1 and not np.ptp(c.machine):
        yield "The machine scored every clip alike."
    if c.reading == "value" and any(case.score.raw is not None for case in c.cases):
        yield "Some scores lack raw, so value is used for all."
    if np.bincount(c.heats).max() < 2:
        yield "No script has two clips, so there is no figure within a script and no blind one."
    if c.is_yes_or_no and not c.within_only:
        yield from _on_yes_or_no(c, top)
    clip, blind = (figures.get(name) for name in ("clip_spearman", "blind_spearman"))
    if clip and blind and clip.value is not None and 0 < (blind.value or 0) >= clip.value:
        yield "Over clips it does no better than the script alone. Read it within a script."
    if c.scripts.max() + 1 >= MIN_VALUES and _lacks_intervals(c, figures):
        yield "A figure with no interval rests on too few scripts for one."


def _on_models(count: int) -> Iterator[str]:
    if count < 2:
        yield "There is one model, so there is no model-level figure."
    elif count < _ENOUGH_MODELS:
        chance = f"{count} models fall in people's order by chance once in {math.factorial(count)}"
        yield chance + (", so that figure has no interval." if count < FEWEST_MODELS else ".")


def _on_yes_or_no(c: Comparison, top: float | None) -> Iterator[str]:
    if split := int((c.people == 0.5).sum()):
        yield f"Clips on which the raters split evenly are left out of accuracy and AUC: {split}."
    if calls_of(c, top) is None:
        yield "No accuracy: the machine's values are not from 0 to 1, so its yes is unknown."


def _lacks_intervals(c: Comparison, figures: Figures) -> bool:
    never = ("alpha_", "model_") if c.models.max() + 1 < FEWEST_MODELS else ("alpha_",)
    taken = (each for name, each in figures.items() if not name.startswith(never))
    return any(each.value is not None and each.interval is None for each in taken)
