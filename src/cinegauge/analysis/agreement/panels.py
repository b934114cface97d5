"""The raters on their own: mean opinion scores, and who agrees with whom."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

import numpy as np

from cinegauge.analysis.agreement.caveats import rater_caveats
from cinegauge.analysis.agreement.ceiling import FEWEST_CLIPS, Ballots, rater_figures
from cinegauge.analysis.agreement.comparison import Case, Clip, Comparison, cases_of, higher_better
from cinegauge.analysis.agreement.ratings import Rating
from cinegauge.analysis.agreement.records import Opinion, Panel, RaterRecord, facts_of, fields_of
from cinegauge.analysis.agreement.scores import Score
from cinegauge.errors import InputError
from cinegauge.evaluation.curves import Unit
from cinegauge.stats.correlation import spearman


def panels(ratings: Sequence[Rating], seed: int = 0) -> list[Panel]:
    groups: dict[tuple[str, str, Unit], list[Rating]] = defaultdict(list)
    for rating in ratings:
        item = rating.item
        groups[item.protocol, item.metric, "part" if item.part else "video"].append(rating)
    comparisons = [Comparison(*key, _cases(own), own[0].is_rank) for key, own in groups.items()]
    if not any(comparison.cases for comparison in comparisons):
        raise InputError("No rater ranks two clips of one script, so the ranks say nothing.")
    return [_panel(comparison, seed) for comparison in comparisons if comparison.cases]


def _cases(ratings: list[Rating]) -> list[Case]:
    return cases_of(
        (Clip(r.item.model, r.item.script, r.item.sample, r.item.part), r, Score())
        for r in higher_better(ratings)
    )


def _panel(c: Comparison, seed: int) -> Panel:
    clips = list(map(_opinion, c.cases))
    errors = [clip.standard_error for clip in clips if clip.standard_error is not None]
    return Panel(
        **facts_of(c),
        **fields_of(rater_figures(c, seed)),
        mean=fmean(clip.mean for clip in clips),
        mean_standard_error=fmean(errors) if errors else None,
        by_rater=list(_raters(c)),
        clips=clips,
        notes=list(rater_caveats(c)),
    )


def _opinion(case: Case) -> Opinion:
    values = list(case.by_rater.values())
    error = np.std(values, ddof=1) / np.sqrt(len(values)) if len(values) > 1 else None
    return Opinion(**case.clip._asdict(), raters=len(values), mean=case.mean, standard_error=error)


def _raters(c: Comparison) -> Iterator[RaterRecord]:
    ballots = Ballots.of(c)
    if not ballots.names:
        return
    own, others = (ballots.compared(c, side) for side in (ballots.own, ballots.others))
    for name, stretch in zip(ballots.names, ballots.stretches, strict=True):
        count = len(own[stretch])
        with np.errstate(invalid="ignore"):
            [rho] = spearman(own[stretch], others[stretch], np.ones((count, 1)))
        yield RaterRecord(
            rater=name,
            n=count,
            spearman=rho if count >= FEWEST_CLIPS and np.isfinite(rho) else None,
            bias=None if c.ranked else np.mean(own[stretch] - others[stretch]),
        )
