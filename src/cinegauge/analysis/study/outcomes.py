"""All that is worked out for one dimension."""

import numpy as np

from cinegauge.analysis.study.accord import kendall_w, reliability
from cinegauge.analysis.study.placings import in_order, placings
from cinegauge.analysis.study.polls import Poll
from cinegauge.analysis.study.position import position_bias
from cinegauge.analysis.study.records import OrderedBy, Outcome, Placing, Survey
from cinegauge.stats.friedman import Friedman, friedman, jointly
from cinegauge.stats.plackett_luce import groups_compared, plackett_luce
from cinegauge.stats.resampling import Codes


def outcome_of(poll: Poll, seed: int = 0) -> Outcome:
    groups = _groups(poll)
    fit = plackett_luce(poll.ranks) if poll.ranked and not groups else None
    rows = placings(poll, fit)
    by = None if groups else _ordered_by(poll, rows[0])
    by_rater, by_story = (_friedman(poll, codes) for codes in poll.levels)
    # A difference must show among the raters and among the stories, where there are several.
    tests = [test for test, c in ((by_rater, poll.raters), (by_story, poll.stories)) if c.any()]
    (w, chance), alpha = kendall_w(poll) or (None, None), reliability(poll, seed)
    survey = Survey(
        ranked=poll.ranked,
        derived=poll.derived,
        raters=int(poll.raters.max()) + 1,
        stories=int(poll.stories.max()) + 1,
        ordered_by=by,
        fit=("ghost" if fit.ghost else "mle") if fit else None,
        deviance=fit.deviance if fit else None,
        groups=groups,
        friedman_p=jointly(tests),
        friedman_raters=by_rater,
        friedman_stories=by_story,
        kendall_w=w,
        kendall_w_chance=chance,
        alpha=alpha.value,
        alpha_interval=alpha.interval,
        position_bias=position_bias(poll),
    )
    if by is None:
        rows.sort(key=lambda row: ([row.model not in group for group in groups], row.mean_rank))
    return Outcome(poll.protocol, poll.metric, in_order(rows, by) if by else rows, survey)


def _groups(poll: Poll) -> list[list[str]]:
    """Grades share a scale, but ranks say nothing of models that never met."""
    labels = groups_compared(poll.ranks)
    if not poll.ranked or not labels.any():
        return []
    return [[poll.models[i] for i in np.flatnonzero(labels == own)] for own in np.unique(labels)]


def _ordered_by(poll: Poll, any_row: Placing) -> OrderedBy:
    """Where rankings are partial, only the worth allows for the rivals that a model met."""
    if not poll.ranked:
        return "mean" if any_row.matched_mean is None else "matched_mean"
    return "mean_rank" if poll.held.all() else "log_worth"


def _friedman(poll: Poll, blocks: Codes) -> Friedman | None:
    """Each block is one rater, or one story, and holds the models' mean ranks there."""
    sums, counts = poll.ranks_by(blocks)
    return friedman(sums / np.where(counts > 0, counts, np.nan)) if blocks.any() else None
