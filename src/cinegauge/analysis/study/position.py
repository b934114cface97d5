"""Whether a video does better for where it was shown."""

import numpy as np

from cinegauge.analysis.study.polls import Poll
from cinegauge.analysis.study.records import PositionBias, figure
from cinegauge.stats.bootstrap import NOISE, Floats, mean_of
from cinegauge.stats.crossed import spread_of
from cinegauge.stats.resampling import Codes, totals

_SWEEPS = 200
_LEAST_VARIATION = 1e-4


def position_bias(poll: Poll) -> PositionBias | None:
    """The slope on position, within each model's video of a story and within each rater's row.

    So only raters who saw one video in different places bear on it. The stories' own differences
    are gone, which leaves the raters as the unit.
    """
    merits = -poll.ranks if poll.ranked else poll.values
    held = ~np.isnan(merits) & ~np.isnan(poll.positions)
    if not held.any() or (last := poll.positions[held].max()) == 1:
        return None
    earliness, merits = (
        _residuals(np.where(held, table, np.nan), poll.stories)
        for table in ((last - poll.positions) / (last - 1), merits)
    )
    weights = (earliness**2).sum(axis=1, keepdims=True)
    if weights.sum() < _LEAST_VARIATION:
        return None
    advantage = float((earliness * merits).sum() / weights.sum())
    advantage *= abs(advantage) > NOISE
    # A video's mean is made of its raters' own answers, which hides a share of their scatter.
    raters = totals(poll.stories, held.astype(float))[poll.stories]
    misfits = (merits - advantage * earliness) * np.sqrt(raters / np.maximum(raters - 1, 1))
    influence = (earliness * misfits).sum(axis=1, keepdims=True) / weights.sum()
    spread = spread_of(influence, weights > NOISE, [poll.raters])
    reach, [p] = figure(spread.reach()[0]), spread.p(np.array([advantage]))
    if not reach:  # Too few answers fit any slope exactly.
        return PositionBias(advantage, None, None)
    return PositionBias(advantage, (advantage - reach, advantage + reach), figure(p))


def _residuals(table: Floats, stories: Codes) -> Floats:
    """Less a term for each row, and one for each story's model. 0 where there is no answer."""
    counts = np.maximum(totals(stories, (~np.isnan(table)).astype(float)), 1)
    for _ in range(_SWEEPS):
        table = table - mean_of(table, axis=1)[:, None]
        videos = totals(stories, np.nan_to_num(table)) / counts
        table = table - videos[stories]
        if abs(videos).max() < NOISE:
            break
    return np.nan_to_num(table)
