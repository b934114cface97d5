"""For each control and metric: how often a fault was caught, or a harmless change was felt."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from cinegauge.evaluation.trial import Case, Kind, Trial
from cinegauge.protocols.scorecard import Scorecard

NOTICEABLE = 0.02
"""The share of its range by which a harmless change must move a score to count."""
_ROUNDING = 1e-6


@dataclass(frozen=True)
class Tally:
    """One row of `controls.csv`."""

    control: str
    kind: Kind
    protocol: str
    metric: str
    n: int
    """The videos that have a score before and after. For a fault, one that could fall."""
    raw: int
    """Those in which a fault lowered `raw`, or a harmless change moved it noticeably."""
    value: int
    rose: int
    """Those in which `value` went up at all."""
    raw_change: float | None
    """The mean change. For a harmless one, its mean size."""
    value_change: float | None
    blind: float | None
    """For a fault, the share of harmless changes that lowered `raw` too."""
    at_floor: int
    """Left out of `n`, since the original's `raw` was already 0."""
    unscored: int
    """Left out of `n`, since either video has no score."""
    wrong: tuple[str, ...]
    """The videos in which `raw` missed a fault, or moved for a harmless change."""

    @property
    def name(self) -> str:
        return f"{self.protocol}.{self.metric}"

    @property
    def left_out(self) -> str:
        counts = {"already lowest": self.at_floor, "unscored": self.unscored}
        return ", ".join(f"{count} {why}" for why, count in counts.items() if count)


def tallies(trials: Sequence[Trial], cards: Sequence[Scorecard]) -> list[Tally]:
    calm: dict[tuple[str, str], list[bool]] = defaultdict(list)
    # Another container holds the very same frames, and would only flatter the baseline.
    altering = [t for t in trials if t.kind == "harmless" and t.control != "container"]
    for case in (case for trial in altering for case in trial.cases):
        if case.before and case.after and case.before.raw > 0:
            calm[case.protocol, case.metric].append(_fell(case.before.raw, case.after.raw))
    return [
        _tally(trial, card, cases, calm[card.protocol, metric])
        for trial in trials
        for card in cards
        for metric in card.ids
        if (cases := [c for c in trial.cases if (c.protocol, c.metric) == (card.protocol, metric)])
    ]


def _tally(trial: Trial, card: Scorecard, cases: list[Case], calm: list[bool]) -> Tally:
    is_fault = trial.kind == "fault"
    scored = [(c.video, c.before, c.after) for c in cases if c.before and c.after]
    counted = [case for case in scored if not is_fault or case[1].raw > 0]
    raws = [after.raw - before.raw for _, before, after in counted]
    values = [after.value - before.value for _, before, after in counted]

    def counts(change: float, top: float) -> bool:
        return _fell(0, change) if is_fault else abs(change) > NOTICEABLE * top

    def mean(changes: list[float]) -> float | None:
        return fmean(changes if is_fault else map(abs, changes)) if changes else None

    hits = [counts(change, 1) for change in raws]
    return Tally(
        control=trial.control,
        kind=trial.kind,
        protocol=card.protocol,
        metric=cases[0].metric,
        n=len(counted),
        raw=sum(hits),
        value=sum(counts(change, card.top) for change in values),
        rose=sum(_fell(after.value, before.value) for _, before, after in scored),
        raw_change=mean(raws),
        value_change=mean(values),
        blind=fmean(calm) if is_fault and calm else None,
        at_floor=len(scored) - len(counted),
        unscored=len(cases) - len(scored),
        wrong=tuple(case[0] for case, hit in zip(counted, hits, strict=True) if hit != is_fault),
    )


def _fell(before: float, after: float) -> bool:
    return after < before - _ROUNDING
