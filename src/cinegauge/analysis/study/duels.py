"""Each pair of models, like for like: only where one rater judged both on one story."""

import numpy as np

from cinegauge.analysis.study.polls import Poll
from cinegauge.analysis.study.records import Duel, figure
from cinegauge.stats.bootstrap import NOISE, mean_of
from cinegauge.stats.crossed import spread_of_means
from cinegauge.stats.friedman import holm
from cinegauge.stats.resampling import totals


def duels(poll: Poll) -> dict[str, dict[str, Duel]]:
    """By model, then by rival. Two that never met have none."""
    held = poll.held.astype(float)
    firsts, seconds = np.nonzero(np.triu(held.T @ held, 1))
    merits = -poll.ranks if poll.ranked else poll.values
    leads = (merits[:, firsts] - merits[:, seconds]).round(9)
    wins, ties, losses = ((np.sign(leads) == sign).sum(axis=0) for sign in (1, 0, -1))
    gaps = np.where(abs(mean_of(leads)) < NOISE, 0, mean_of(leads))
    # Raters who all agree leave no variance, but a few can agree by luck: the sign test's least p.
    least = 0.5 ** (wins + losses - 1.0)
    alone = np.maximum(spread_of_means(leads, [poll.raters]).p(gaps), least)
    # What is in doubt on these stories is in doubt on others.
    everywhere = holm(np.maximum(spread_of_means(leads, poll.levels).p(gaps), alone))
    # Stories can agree by luck too, and where raters agree on each, t would not know it.
    telling = (abs(totals(poll.stories, np.nan_to_num(leads))) > NOISE).sum(axis=0)
    everywhere = np.maximum(everywhere, (0.5 ** (telling - 1.0)).clip(max=1))
    if not poll.stories.any():
        everywhere[:] = np.nan
    here = holm(alone) if poll.raters.any() else np.full(len(gaps), np.nan)
    found: dict[str, dict[str, Duel]] = {model: {} for model in poll.models}
    for pair, (first, second) in enumerate(zip(firsts, seconds, strict=True)):
        won, tied, lost = int(wins[pair]), int(ties[pair]), int(losses[pair])
        share, gap = (won + tied / 2) / (won + tied + lost), float(gaps[pair])
        chances = figure(everywhere[pair]), figure(here[pair])
        model, rival = poll.models[first], poll.models[second]
        found[model][rival] = Duel(won, tied, lost, share, gap, *chances)
        found[rival][model] = Duel(lost, tied, won, 1 - share, 0.0 - gap, *chances)
    return found
