"""One metric's clips, each with what people and the machine said of it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import fmean
from typing import Literal, NamedTuple

import numpy as np

from cinegauge.analysis.agreement.ratings import Rating
from cinegauge.analysis.agreement.scores import Score
from cinegauge.errors import InputError
from cinegauge.evaluation.curves import Unit
from cinegauge.stats.bootstrap import Floats
from cinegauge.stats.correlation import positions
from cinegauge.stats.resampling import Codes, codes_of, settled

Kind = Literal["metric", "component", "axis", "overall"]


class Clip(NamedTuple):
    """A video, or one part of it. With no sample, it stands for all the samples."""

    model: str
    script: str
    sample: int | None
    part: int | None


@dataclass(frozen=True)
class Case:
    clip: Clip
    by_rater: dict[str, float]
    mean: float
    score: Score


@dataclass(frozen=True)
class Comparison:
    protocol: str
    metric: str
    unit: Unit
    cases: list[Case]
    ranked: bool
    """People ranked, and each rank has become a position within its ranking, from 0 to 1."""
    kind: Kind = "metric"
    derived: bool = False
    unmatched: Counter[str] = field(default_factory=Counter)
    notes: Sequence[str] = ()

    @cached_property
    def means(self) -> Floats:
        """People's, unrounded, for further means to be taken from."""
        return np.array([case.mean for case in self.cases])

    @cached_property
    def people(self) -> Floats:
        return settled(self.means)

    @cached_property
    def reading(self) -> Literal["raw", "value"]:
        """One or the other throughout, since they are on different scales."""
        if all(case.score.raw is not None for case in self.cases):
            return "raw"
        if self.values is None:
            raise InputError(f"Some scores of {self.metric} have only raw, and others only value.")
        return "value"

    @cached_property
    def machine(self) -> Floats:
        return np.array([getattr(case.score, self.reading) for case in self.cases])

    @cached_property
    def values(self) -> Floats | None:
        values = np.array([case.score.value for case in self.cases], dtype=float)
        return None if np.isnan(values).any() else values

    @cached_property
    def scripts(self) -> Codes:
        return codes_of([case.clip.script for case in self.cases])

    @cached_property
    def models(self) -> Codes:
        return codes_of([case.clip.model for case in self.cases])

    @cached_property
    def heats(self) -> Codes:
        """The clips that answer one request: a script, or one part of a script."""
        parts = np.array([case.clip.part or 0 for case in self.cases])
        return joint(self.scripts, parts)

    @property
    def within_only(self) -> bool:
        """A rank says nothing of a clip beside those of another script."""
        return self.ranked or any(case.score.is_rank for case in self.cases)

    @property
    def is_yes_or_no(self) -> bool:
        given = {value for case in self.cases for value in case.by_rater.values()}
        return not self.ranked and bool(given) and given <= {0, 1}


def joint(first: Codes, second: Codes) -> Codes:
    return codes_of(first * (int(second.max()) + 1) + second)


def cases_of(entries: Iterable[tuple[Clip, Rating, Score]]) -> list[Case]:
    """In an order of their own, so that no figure depends on that of a file's rows."""
    given: dict[Clip, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    scores: dict[Clip, Score] = {}
    for clip, rating, score in entries:
        given[clip][rating.rater].append(rating.value)
        scores[clip] = score
    cases = []
    for clip in sorted(given, key=lambda c: (c.script, c.model, c.sample or 0, c.part or 0)):
        by_rater = {rater: fmean(values) for rater, values in sorted(given[clip].items())}
        cases.append(Case(clip, by_rater, fmean(by_rater.values()), scores[clip]))
    return cases


def higher_better(ratings: Sequence[Rating]) -> list[Rating]:
    """One metric's ratings. A ranking of one clip says nothing, and is dropped."""
    if not any(rating.is_rank for rating in ratings):
        return list(ratings)
    if not all(rating.is_rank for rating in ratings):
        raise InputError(f"{ratings[0].item.metric} has both values and ranks. Keep one kind.")
    rankings = codes_of([repr((r.rater, r.item.script, r.item.part)) for r in ratings])
    places = positions(-np.array([rating.value for rating in ratings]), rankings)
    rivals = np.bincount(rankings)[rankings] > 1
    found = zip(ratings, places.tolist(), rivals, strict=True)
    return [replace(rating, value=place) for rating, place, has_rival in found if has_rival]
