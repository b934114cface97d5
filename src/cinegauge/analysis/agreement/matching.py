"""Finding the machine's score for each rating, or the reason that it has none."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from cinegauge.analysis.agreement.cells import Item
from cinegauge.analysis.agreement.comparison import Clip, Comparison, cases_of, higher_better
from cinegauge.analysis.agreement.hierarchy import kind_of, with_means
from cinegauge.analysis.agreement.naming import metrics_meant, no_such_metric, respellings, some
from cinegauge.analysis.agreement.ratings import Rating
from cinegauge.analysis.agreement.scores import (
    MetricKey,
    MetricScores,
    Score,
    Scoresheet,
    mean_score,
)
from cinegauge.errors import InputError
from cinegauge.evaluation.curves import Unit

log = logging.getLogger(__name__)

_STATUSES = {
    "na": "the script does not ask for it",
    "unmeasured": "the machine did not measure it",
    "failed": "the machine failed on it",
}


class _NoScoreError(Exception):
    """The message says why."""


def match(
    sheet: Scoresheet, ratings: Sequence[Rating], renamed: Mapping[str, str]
) -> list[Comparison]:
    """For each rated metric, one comparison of whole videos and one of parts, where there are."""
    rated = dict.fromkeys((rating.item.protocol, rating.item.metric) for rating in ratings)
    scored = with_means(sheet)
    meant = metrics_meant(rated, scored, renamed)
    by_metric: dict[MetricKey, list[Rating]] = defaultdict(list)
    unscored: Counter[MetricKey] = Counter()
    for rating in _respelt(ratings, sheet):
        if key := meant[rating.item.protocol, rating.item.metric]:
            by_metric[key].append(rating)
        else:
            unscored[rating.item.protocol, rating.item.metric] += 1
    lost: dict[str, Counter[str]] = defaultdict(Counter)
    for (protocol, metric), count in unscored.items():
        lost[metric][no_such_metric((protocol, metric), renamed, scored)] += count
    found = [
        replace(comparison, kind=kind_of(key, sheet.taxonomy))
        for key in scored
        if key in by_metric
        for comparison in _Matcher(key, scored[key](), by_metric[key]).comparisons()
    ]
    for comparison in found:
        lost[comparison.metric] += comparison.unmatched
    return _reported(found, lost, len(ratings), sheet)


def _reported(
    found: list[Comparison], lost: dict[str, Counter[str]], ratings: int, sheet: Scoresheet
) -> list[Comparison]:
    lines = [f"  {metric}, {n}: {why}" for metric in lost for why, n in lost[metric].most_common()]
    if not any(comparison.cases for comparison in found):
        raise InputError("\n".join([f"No rating has a score in {sheet.source}.", *lines]))
    if total := sum(count.total() for count in lost.values()):
        told = f"{total} of the {ratings} ratings have no score, and are left out."
        log.warning("%s", "\n".join([told, *lines]))
    return [comparison for comparison in found if comparison.cases]


def _respelt(ratings: Sequence[Rating], sheet: Scoresheet) -> Sequence[Rating]:
    videos = {video for scores in sheet.metrics.values() for video in scores}
    models = respellings({r.item.model for r in ratings}, {model for model, _ in videos})
    scripts = respellings({r.item.script for r in ratings}, {script for _, script in videos})
    if not models and not scripts:
        return ratings
    given, known = zip(*sorted((models | scripts).items()), strict=True)
    log.warning("In the ratings, %s are taken for %s.", some(given), some(known))

    def respelt(item: Item) -> Item:
        model, script = models.get(item.model, item.model), scripts.get(item.script, item.script)
        return item._replace(model=model, script=script)

    return [replace(rating, item=respelt(rating.item)) for rating in ratings]


class _Matcher:
    """One metric's ratings against its scores."""

    def __init__(self, key: MetricKey, scores: MetricScores, ratings: list[Rating]) -> None:
        self._key, self._scores, self._ratings = key, scores, ratings
        self._notes: dict[str, None] = {}
        has_parts = any(any(parts) for video in scores.values() for parts in video.values())
        self._folds_parts = not has_parts and all(rating.item.part for rating in ratings)
        self._no_model = _strangers(
            "model", (r.item.model for r in ratings), (m for m, _ in scores)
        )
        self._no_script = _strangers(
            "script", (r.item.script for r in ratings), (s for _, s in scores)
        )

    def comparisons(self) -> Iterator[Comparison]:
        by_unit: dict[Unit, list[Rating]] = {"video": [], "part": []}
        for rating in self._ratings:
            is_part = rating.item.part and not self._folds_parts
            by_unit["part" if is_part else "video"].append(rating)
        return (self._comparison(unit, ratings) for unit, ratings in by_unit.items() if ratings)

    def _comparison(self, unit: Unit, ratings: list[Rating]) -> Comparison:
        usable, entries, self._notes = higher_better(ratings), [], {}
        unmatched = Counter({"nothing is ranked beside it": len(ratings) - len(usable)})
        for rating in usable:
            try:
                clip, score = self._found(rating.item)
                entries.append((clip, rating, score))
            except _NoScoreError as error:
                unmatched[str(error)] += 1
        cases, ranked, notes = cases_of(entries), ratings[0].is_rank, list(self._notes)
        return Comparison(*self._key, unit, cases, ranked, unmatched=+unmatched, notes=notes)

    def _found(self, item: Item) -> tuple[Clip, Score]:
        samples = self._samples(item)
        part = None if self._folds_parts else item.part
        score = mean_score([self._part(parts, part) for parts in samples.values()])
        if score.status != "ok":
            raise _NoScoreError(_STATUSES.get(score.status, f"its score is {score.status}"))
        if self._folds_parts:
            self._notes["The machine scores no parts, so a rater's parts are averaged."] = None
        sample = next(iter(samples)) if len(samples) == 1 else None
        return Clip(item.model, item.script, sample, part), score

    def _samples(self, item: Item) -> dict[int | None, dict[int | None, Score]]:
        if (samples := self._scores.get((item.model, item.script))) is None:
            why = self._no_model.get(item.model) or self._no_script.get(item.script)
            raise _NoScoreError(why or "the machine has no score for the video")
        if item.sample in samples and (item.sample is not None or len(samples) == 1):
            return {item.sample: samples[item.sample]}
        if item.sample is None:
            if len(samples) > 1:
                self._notes["The ratings name no sample, so the machine's are averaged."] = None
            return samples
        if list(samples) != [None]:
            numbers = "samples are numbered as in scores.csv"
            raise _NoScoreError(f"the machine has no sample {item.sample} ({numbers})")
        self._notes["The scores name no sample, so a rater's samples are averaged."] = None
        return samples

    def _part(self, parts: dict[int | None, Score], part: int | None) -> Score:
        if part in parts:
            return parts[part]
        if part is None:
            self._notes["People rated whole videos, so the machine's parts are averaged."] = None
            return mean_score(list(parts.values()))
        if None in parts and parts[None].status != "ok":
            return parts[None]
        raise _NoScoreError("the machine has no score for that part")


def _strangers(noun: str, rated: Iterable[str], scored: Iterable[str]) -> dict[str, str]:
    """The rated models or scripts that have no score at all, each with the reason to give."""
    known = dict.fromkeys(scored)
    names = sorted(set(rated) - known.keys())
    return dict.fromkeys(names, f"the machine has no {noun} {some(names)}, but {some(known)}")
