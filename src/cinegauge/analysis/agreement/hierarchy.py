"""FilmBench's components, axes and `overall`, where one side has only what lies under them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import fmean

from cinegauge.analysis.agreement.comparison import Case, Clip, Comparison, Kind
from cinegauge.analysis.agreement.scores import (
    MetricKey,
    MetricScores,
    Score,
    Scoresheet,
    mean_score,
)
from cinegauge.protocols.filmbench.taxonomy import OVERALL, PROTOCOL, Taxonomy

# A table with no protocol column may still use FilmBench's ids.
_PROTOCOLS = (PROTOCOL, "")


def kind_of(key: MetricKey, taxonomy: Taxonomy) -> Kind:
    protocol, metric = key
    if protocol in _PROTOCOLS and metric in taxonomy.headline:
        return "overall" if metric == OVERALL else "axis"
    return "component" if protocol in _PROTOCOLS and metric in taxonomy.components else "metric"


def _members(taxonomy: Taxonomy) -> dict[str, list[str]]:
    """What each mean is over, the lower first."""
    return taxonomy.members | {OVERALL: [axis.id for axis in taxonomy.axes]}


def with_means(sheet: Scoresheet) -> dict[MetricKey, Callable[[], MetricScores]]:
    """The machine's metrics, and the means that it lacks. Only those that were rated are taken."""
    scored: dict[MetricKey, Callable[[], MetricScores]]
    scored = {key: scores.copy for key, scores in sheet.metrics.items()}
    for protocol in _PROTOCOLS:
        for id, members in _members(sheet.taxonomy).items():
            if below := [scored[protocol, m] for m in members if (protocol, m) in scored]:
                scored.setdefault((protocol, id), partial(_mean_scores, below))
    return scored


def _mean_scores(members: Sequence[Callable[[], MetricScores]]) -> MetricScores:
    gathered: dict[Clip, list[Score]] = defaultdict(list)
    for video, samples in (entry for member in members for entry in member().items()):
        for sample, parts in samples.items():
            whole = parts.get(None) or mean_score(list(parts.values()))
            for part, score in (parts | {None: whole}).items():
                gathered[Clip(*video, sample, part)].append(score)
    means: MetricScores = defaultdict(lambda: defaultdict(dict))
    for (model, script, sample, part), scores in gathered.items():
        means[model, script][sample][part] = mean_score(scores)
    return means


def derived(comparisons: Sequence[Comparison], taxonomy: Taxonomy) -> Iterator[Comparison]:
    """The means that nobody rated, over the sub-metrics that both sides have for each video."""
    rated = {(c.protocol, c.metric) for c in comparisons}
    ids = {metric.id for metric in taxonomy.metrics}
    for protocol in _PROTOCOLS:
        own = [c for c in comparisons if c.protocol == protocol and c.metric in ids]
        # Ranks and ratings share no scale. A whole video's rating goes before those of its parts.
        ranked = all(c.ranked for c in own)
        own = sorted((c for c in own if c.ranked == ranked), key=lambda c: c.unit == "video")
        cases = {c.metric: _by_video(c.cases) for c in own}
        if len(cases) < 2:
            continue
        for id, members in _members(taxonomy).items():
            if below := [member for member in members if member in cases]:
                cases[id] = _by_video([case for member in below for case in cases[member]])
            if below and (protocol, id) not in rated:
                kind, note = kind_of((protocol, id), taxonomy), f"Derived from {', '.join(below)}."
                yield Comparison(protocol, id, "video", cases[id], ranked, kind, True, notes=[note])


def _by_video(cases: Sequence[Case]) -> list[Case]:
    videos: dict[Clip, list[Case]] = defaultdict(list)
    for case in cases:
        videos[case.clip._replace(part=None)].append(case)
    return [_mean_case(clip, group) for clip, group in videos.items()]


def _mean_case(clip: Clip, cases: list[Case]) -> Case:
    """A rater who skipped some of them counts in the mean, but is not held against the others."""
    raters = [rater for rater in cases[0].by_rater if all(rater in c.by_rater for c in cases)]
    by_rater = {rater: fmean([case.by_rater[rater] for case in cases]) for rater in raters}
    score = mean_score([case.score for case in cases])
    return Case(clip, by_rater, fmean([case.mean for case in cases]), score)
